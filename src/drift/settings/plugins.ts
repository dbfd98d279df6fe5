import type { Node } from 'jsonc-parser';
import { joinPath } from '../../repo/tree.ts';
import { field, itemsOf, type JsonFile, type SettingsFile, stringOf } from './files.ts';

/** A Claude Code plugin in this tree, as its own manifest or an entry of a marketplace declares it. */
export interface Plugin {
  file: JsonFile;
  declaration: Node;
  folder: string;
  /** Of an entry in a marketplace. */
  source?: Node;
}

function listedIn(file: SettingsFile): Plugin[] {
  const pluginRoot = stringOf(field(field(file.root, 'metadata'), 'pluginRoot'));
  return itemsOf(field(file.root, 'plugins')).flatMap((declaration) => {
    const source = field(declaration, 'source');
    const written = stringOf(source);
    if (written === undefined) return [];
    // Claude Code puts `pluginRoot` only before a bare name.
    const isBare = pluginRoot !== undefined && /^\w[\w.-]*$/.test(written);
    const folder =
      isBare || written.startsWith('.')
        ? joinPath(file.scope, isBare ? `${pluginRoot}/${written}` : written)
        : undefined;
    return folder === undefined ? [] : { file, declaration, folder, source };
  });
}

const nameIn = ({ declaration }: Plugin): string | undefined => stringOf(field(declaration, 'name'));

export function pluginsIn(files: readonly SettingsFile[]): Plugin[] {
  const listed = files.filter(({ place }) => place === '.claude-plugin/marketplace.json').flatMap(listedIn);
  const folders = new Set(listed.map(({ folder }) => folder));
  const names = new Set(listed.map(nameIn));
  const own = files
    .filter(({ place }) => place === '.claude-plugin/plugin.json')
    .map((file): Plugin => ({ file, declaration: file.root, folder: file.scope }))
    // A plugin that is installed from another folder is built from this one, and its paths hold only there.
    .filter((plugin) => folders.has(plugin.folder) || !names.has(nameIn(plugin)));
  return [...listed, ...own];
}

/** The paths that a plugin gives under `key`, from the root. Objects and web addresses may stand there too. */
export const declaredPaths = ({ declaration, folder }: Plugin, key: string): { node: Node; path: string }[] =>
  itemsOf(field(declaration, key)).flatMap((node) => {
    const written = stringOf(node) ?? '';
    const path = /^\.\/[^*$]*$/.test(written) ? joinPath(folder, written) : undefined;
    return path === undefined ? [] : { node, path };
  });
