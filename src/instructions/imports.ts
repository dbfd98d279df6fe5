import { folderOf, joinPath, type Tree } from '../repo/tree.ts';
import type { Document, Import } from './document.ts';
import { inlinesOf } from './inline.ts';

const IMPORT = /(?<=^|[\s*_(\u3000-\u303f\uff00-\uffef])@((?:\\ |[^\s\\#*()<>"'`|\u3000-\u303f\uff00-\uffef]){1,500})/g;
const TRAILING_PUNCTUATION = /[.,;:!?\]]{1,5}$/;

/**
 * Imports resolve from the importing file. Seen through a symlink that file has two places, and commands, skills and
 * rules also name files from the project's root, so each of those is tried.
 */
function basesOf({ path, names, kind, scope }: Document): string[] {
  const folders = [path, ...names].map(folderOf);
  return kind === 'memory' || kind === 'import' ? folders : [...folders, scope];
}

export function findImports(document: Document, tree: Tree): Import[] {
  if (!document.text.includes('@')) return [];
  const { markdown } = document;
  const bases = basesOf(document);
  return markdown.blocks
    .filter(
      ({ kind, line, endLine }) =>
        kind !== 'code' && markdown.lines.slice(line - 1, endLine).some((text) => text.includes('@')),
    )
    .flatMap((block) => inlinesOf(markdown, block))
    .filter((inline) => inline.kind === 'text')
    .flatMap((inline) =>
      [...inline.text.matchAll(IMPORT)].flatMap((match): Import[] => {
        const text = (match[1] ?? '').replace(TRAILING_PUNCTUATION, '');
        if (text === '') return [];
        const paths = text.startsWith('~') ? [] : bases.map((base) => joinPath(base, text.replaceAll('\\ ', ' ')));
        const found = paths.find((path) => path !== undefined && tree.kindOf(path) === 'file');
        const column = inline.column + match.index + 1;
        return [{ text, line: inline.line, column, path: found ?? paths[0], target: found && tree.real(found) }];
      }),
    );
}
