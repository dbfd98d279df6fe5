import type { Document } from '../../instructions/document.ts';
import type { Block } from '../../instructions/markdown.ts';
import { memoized } from '../../memoized.ts';
import { ancestry, folderOf, joinPath, pathIn, type Tree } from '../../repo/tree.ts';
import { referencesOf } from './extract.ts';
import { outlineOf } from './outline.ts';
import { bare, type Reference } from './reference.ts';

const MAX_CONTEXT_FOLDERS = 12;

/** The folders from which a document's paths may start, likeliest first. */
export interface Bases {
  /** Those of the document as a whole: its own folder, its skill's, its scope and the root. */
  home: string[];
  /** Those that the block, the items above it, its lead-in and its headings name. */
  around(block: Block | undefined): string[];
  of(reference: Reference): string[];
}

const unique = (folders: (string | undefined)[]): string[] => [...new Set(folders)].filter((f) => f !== undefined);

function findBases(document: Document, tree: Tree): Bases {
  const own = [document.path, ...document.names].map(folderOf);
  const holding = (name: string): string | undefined =>
    ancestry(folderOf(document.path)).find((folder) => tree.kindOf(pathIn(folder, name)) !== 'missing');
  const skill = holding('SKILL.md');
  // What lies in a tool's dot-folder serves the project, also where the project is a plugin.
  const plugin = [holding('.claude-plugin')].find((folder) => !document.path.startsWith(pathIn(folder ?? '', '.')));
  // A skill that was copied out of its plugin still has the plugin's layout above it.
  const plugins = plugin === undefined ? [] : [plugin, skill && folderOf(folderOf(skill))];
  const home = unique([...own, skill, document.scope, plugin, '']);
  const isFolder = (path: string | undefined): boolean => path !== undefined && tree.kindOf(path) === 'folder';
  const foldersAt = (bases: string[], path: string): string[] =>
    unique(bases.map((base) => joinPath(base, path)).filter(isFolder));

  const mentions = new Map<Block | undefined, Reference[]>();
  for (const reference of referencesOf(document)) {
    const others = mentions.get(reference.block) ?? [];
    if (reference.form !== 'entry' && others.length < MAX_CONTEXT_FOLDERS) others.push(reference);
    mentions.set(reference.block, others);
  }

  const named = memoized((block: Block): string[] => {
    const { lead, heading } = outlineOf(document).get(block.line) ?? {};
    const outer = lead ?? heading;
    const inherited = around(outer);
    const here = mentions
      .get(block)
      ?.map(({ path }) => foldersAt(outer ? outerOf(outer) : home, path.replace(/^\//, ''))[0]);
    return here ? unique([...here, ...inherited]).slice(0, MAX_CONTEXT_FOLDERS) : inherited;
  });
  const outerOf = memoized((block: Block): string[] => unique([...named(block), ...home]));
  const around = (block: Block | undefined): string[] => (block ? named(block) : []);

  function drawnIn([top = '', ...below]: string[], outer: string[]): string[] {
    const titled = below.findLastIndex((name) => name.startsWith('/'));
    if (titled >= 0) return foldersAt(outer, [bare(below[titled] ?? ''), ...below.slice(titled + 1)].join('/'));
    const tops = foldersAt(outer, top.replace(/^\//, ''));
    // The top line is often the name of the repository or of the document's folder, but never a path outside it.
    const isOwnName = /^[\p{L}\d][^/]*\/?$|^\/$/u.test(top);
    return unique([...tops, ...(isOwnName ? home : [])].flatMap((base) => foldersAt([base], below.join('/') || '.')));
  }

  function of({ form, path, anchor, parents, cwd, block }: Reference): string[] {
    if (form === 'import') return [''];
    if (anchor) return unique({ skill: [skill], plugin: plugins, project: [document.scope, '', ...own] }[anchor]);
    if (path.startsWith('/') && !parents?.length) return unique(['', document.scope]);
    if (form === 'link') return home;
    const outer = block ? outerOf(block) : home;
    if (parents?.length) return drawnIn(parents, outer);
    return cwd?.length ? unique([...cwd.flatMap((folder) => foldersAt(outer, folder)), ...outer]) : outer;
  }

  return { home, around, of };
}

export const basesOf = memoized((tree: Tree) => memoized((document: Document) => findBases(document, tree)));
