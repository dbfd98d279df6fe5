import type { Rule } from '../rule.ts';
import { absentAmong, type Needed } from '../settings/absent.ts';
import { settingsOf } from '../settings/files.ts';
import { declaredPaths, pluginsIn } from '../settings/plugins.ts';

const PARTS = {
  skills: 'skills',
  commands: 'commands',
  agents: 'agents',
  hooks: 'hooks',
  mcpServers: 'MCP servers',
  lspServers: 'language servers',
  outputStyles: 'output styles',
};

export const deadPluginPath: Rule = {
  id: 'dead-plugin-path',
  description: 'A Claude Code plugin or marketplace names a missing path.',
  beyondDocuments: true,
  async check(context) {
    const { setup, config } = context;
    const needed = pluginsIn(await settingsOf(setup, config)).flatMap((plugin): Needed[] => {
      const { file, folder, source } = plugin;
      if (source && setup.tree.kindOf(folder) === 'missing') {
        return [
          { file, node: source, text: source.value, path: folder, loss: 'Claude Code cannot install this plugin' },
        ];
      }
      return Object.entries(PARTS).flatMap(([key, parts]) =>
        declaredPaths(plugin, key).map(({ node, path }) => ({
          file,
          node,
          text: node.value,
          path,
          loss: `Claude Code loads no ${parts} from this path`,
        })),
      );
    });
    return absentAmong('dead-plugin-path', needed, context);
  },
};
