import { folderOf, joinPath, type Tree } from '../repo/tree.ts';
import type { Document, Import } from './document.ts';
import { inlinesOf } from './inline.ts';
import type { Markdown } from './markdown.ts';

const AT_WORD = /@((?:\\ |[^\s\\#*()<>"'`|\u3000-\u303f\uff00-\uffef]){1,500})/g;
const IMPORT = new RegExp(`(?<=^|[\\s*_(\u3000-\u303f\uff00-\uffef])${AT_WORD.source}`, 'g');
const TRAILING_PUNCTUATION = /[.,;:!?\]]{1,5}$/;

/**
 * Imports resolve from the importing file. Seen through a symlink that file has two places, and commands, skills and
 * rules also name files from the project's root, so each of those is tried.
 */
function basesOf({ path, names, kind, scope }: Document): string[] {
  const folders = [path, ...names].map(folderOf);
  return kind === 'memory' || kind === 'import' ? folders : [...folders, scope];
}

/** The `@paths` outside code, as written. */
export const importsWritten = (markdown: Markdown): Pick<Import, 'text' | 'line' | 'column'>[] =>
  markdown.blocks
    .filter(
      ({ kind, line, endLine }) =>
        kind !== 'code' && markdown.lines.slice(line - 1, endLine).some((text) => text.includes('@')),
    )
    .flatMap((block) => inlinesOf(markdown, block))
    .filter((inline) => inline.kind === 'text')
    .flatMap(({ text, line, column }) =>
      [...text.matchAll(IMPORT)].map((match) => ({
        text: (match[1] ?? '').replace(TRAILING_PUNCTUATION, ''),
        line,
        column: column + match.index + 1,
      })),
    )
    .filter(({ text }) => text !== '');

function resolve(text: string, bases: readonly string[], tree: Tree): Pick<Import, 'path' | 'target'> {
  const paths = text.startsWith('~') ? [] : bases.map((base) => joinPath(base, text.replaceAll('\\ ', ' ')));
  const found = paths.find((path) => path !== undefined && tree.kindOf(path) === 'file');
  return { path: found ?? paths[0], target: found && tree.real(found) };
}

export function findImports(document: Document, tree: Tree): Import[] {
  if (!document.text.includes('@')) return [];
  const bases = basesOf(document);
  return importsWritten(document.markdown).map((written) => ({ ...written, ...resolve(written.text, bases, tree) }));
}

export function findResolvedImports(document: Document, tree: Tree): Import[] {
  const bases = basesOf(document);
  const words = new Set(document.text.match(AT_WORD));
  const names = [...words].map((word) => word.slice(1).replace(TRAILING_PUNCTUATION, ''));
  return names.some((name) => resolve(name, bases, tree).target) ? document.imports.filter(({ target }) => target) : [];
}
