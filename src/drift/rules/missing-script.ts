import type { Node } from 'jsonc-parser';
import type { Setup } from '../../instructions/setup.ts';
import { ancestry, joinPath, pathIn } from '../../repo/tree.ts';
import type { Rule } from '../rule.ts';
import { absentAmong, type Needed } from '../settings/absent.ts';
import {
  field,
  itemsOf,
  type JsonFile,
  readJson,
  type SettingsFile,
  settingsOf,
  stringOf,
  valuesOf,
} from '../settings/files.ts';
import { declaredPaths, type Plugin, pluginsIn } from '../settings/plugins.ts';
import { scriptAmong, scriptOfLine } from '../settings/script.ts';

/** An object with a `command`. */
interface Entry {
  file: JsonFile;
  node: Node;
  kind: 'hook' | 'status line' | 'MCP server';
  agent: 'Claude Code' | 'Gemini CLI';
  /** Where relative paths start. Unknown for a plugin, which runs in anybody's project. */
  project?: string;
  plugin?: string;
}

const hooksIn = (holder: Node): Node[] =>
  valuesOf(field(holder, 'hooks') ?? holder)
    .flatMap(itemsOf)
    .flatMap((group) => itemsOf(field(group, 'hooks')));

const serversIn = (holder: Node): Node[] => valuesOf(field(holder, 'mcpServers') ?? holder);

function projectEntries(file: SettingsFile): Entry[] {
  const { place, root, scope } = file;
  const entries = (nodes: Node[], kind: Entry['kind'], agent: Entry['agent'] = 'Claude Code'): Entry[] =>
    nodes.map((node) => ({ file, node, kind, agent, project: scope }));
  if (place === '.mcp.json') return entries(serversIn(root), 'MCP server');
  if (place === '.gemini/settings.json') return entries(hooksIn(root), 'hook', 'Gemini CLI');
  if (!place.startsWith('.claude/')) return [];
  return [...entries(hooksIn(root), 'hook'), ...entries(itemsOf(field(root, 'statusLine')), 'status line')];
}

const PLUGIN_PARTS = [
  { key: 'hooks', usual: 'hooks/hooks.json', kind: 'hook', nodesIn: hooksIn },
  { key: 'mcpServers', usual: '.mcp.json', kind: 'MCP server', nodesIn: serversIn },
] as const;

async function pluginEntries(setup: Setup, plugins: readonly Plugin[]): Promise<Entry[]> {
  const parts = plugins.flatMap((plugin) =>
    PLUGIN_PARTS.map((part) => ({
      ...part,
      plugin,
      paths: [pathIn(plugin.folder, part.usual), ...declaredPaths(plugin, part.key).map(({ path }) => path)],
    })),
  );
  const files = await readJson(
    setup,
    parts.flatMap(({ paths }) => paths.filter((path) => path.endsWith('.json'))),
  );
  return parts.flatMap(({ plugin, paths, key, kind, nodesIn }) => {
    const inline = itemsOf(field(plugin.declaration, key)).map((root) => ({ ...plugin.file, root }));
    return [...inline, ...paths.flatMap((path) => files.get(path) ?? [])].flatMap((file) =>
      nodesIn(file.root).map((node): Entry => ({ file, node, kind, agent: 'Claude Code', plugin: plugin.folder })),
    );
  });
}

const FROM_FOLDER = /^\$\{?(?:(CLAUDE_PLUGIN_ROOT)|(?:CLAUDE|GEMINI)_PROJECT_DIR)(?::-\.)?\}?\//;
/** No other variable, pattern, home folder or address. */
const PLAIN_PATH = /^[\p{L}\p{N}_.@+/ -]+$/u;

async function neededBy(entry: Entry, { tree }: Setup): Promise<Needed[]> {
  const { file, kind, agent } = entry;
  const [command, args] = [field(entry.node, 'command'), field(entry.node, 'args')];
  if (command?.type !== 'string' || field(entry.node, 'cwd')) return [];
  const words = [command, ...itemsOf(args)];
  const isShell = !args && kind !== 'MCP server';
  const script = isShell ? await scriptOfLine(command.value) : scriptAmong(words.map((word) => stringOf(word) ?? ''));
  if (!script) return [];
  const [variable = '', ofPlugin] = FROM_FOLDER.exec(script) ?? [];
  const text = script.slice(variable.length);
  const base = ofPlugin ? entry.plugin : entry.project;
  if (base === undefined || !PLAIN_PATH.test(text) || (!variable && text.includes(' '))) return [];
  const path = joinPath(base, text);
  // The settings of a package may be written for an agent that starts in a folder above.
  const bases = ofPlugin ? [base] : ancestry(base);
  if (!path || bases.some((folder) => tree.kindOf(joinPath(folder, text) ?? path) !== 'missing')) return [];
  const node = words.find(({ value }) => value === script) ?? command;
  return [{ file, node, text, path, loss: `${agent} cannot run this ${kind}` }];
}

export const missingScript: Rule = {
  id: 'missing-script',
  description: 'A hook, status line or MCP server runs a missing script.',
  beyondDocuments: true,
  async check(context) {
    const { setup, config } = context;
    const files = await settingsOf(setup, config);
    const plugins = pluginsIn(files);
    const folders = new Set(plugins.map(({ folder }) => folder));
    // Below the root, the `.mcp.json` in a plugin's folder is no project's.
    const ofProjects = files.filter(({ place, scope }) => place !== '.mcp.json' || scope === '' || !folders.has(scope));
    const entries = [...ofProjects.flatMap(projectEntries), ...(await pluginEntries(setup, plugins))];
    const needed = await Promise.all(entries.map((entry) => neededBy(entry, setup)));
    return absentAmong('missing-script', needed.flat(), context);
  },
};
