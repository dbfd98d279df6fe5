import type { Document } from '../../instructions/document.ts';
import { type Inline, inlinesOf } from '../../instructions/inline.ts';
import type { Block, Markdown } from '../../instructions/markdown.ts';
import { memoized } from '../../memoized.ts';
import { isDrawing, readDrawing } from './drawing.ts';
import { hasExtension, type Reference, type Span } from './reference.ts';
import { linkTarget, pathWords, SIGN_OF_PATH, spell } from './words.ts';

const SHELLS = new Set(['sh', 'bash', 'zsh', 'fish', 'shell', 'console', 'shell-session', 'powershell', 'pwsh']);
const PLAIN = new Set(['', 'text', 'txt', 'plain', 'plaintext', 'tree']);
const CD = /(?:^|[\s(;&])(?:cd|pushd|-C|--cwd|--dir|--prefix)[ =]["']?([^\s"';&|)]+)/g;

export const isShell = (block: Block): boolean => SHELLS.has(block.language ?? '');

/** Other code blocks hold source, whose paths are relative to a file that we do not know. */
export const isShellOrPlain = (block: Block): boolean => isShell(block) || PLAIN.has(block.language ?? '');

export const linesOf = ({ lines }: Markdown, block: Block): Span[] =>
  lines.slice(block.line - 1, block.endLine).map((text, index) => ({ text, line: block.line + index, column: 0 }));

function inCode(spans: readonly Span[]): Reference[] {
  let cwd: string[] = [];
  return spans.flatMap((span) => {
    // Writers differ on whether a `cd` lasts beyond its line, so each reading is kept.
    for (const [, folder = ''] of span.text.matchAll(CD)) {
      cwd = [folder, ...cwd.slice(0, 1).map((last) => `${last}/${folder}`), ...cwd].slice(0, 6);
    }
    return pathWords(span, false).map((word): Reference => ({ ...word, form: 'word', cwd }));
  });
}

function inCodeBlock(markdown: Markdown, block: Block): Reference[] {
  if (!isShellOrPlain(block)) return [];
  const lines = linesOf(markdown, block);
  if (!isDrawing(lines)) return inCode(lines);
  const { entries, rest } = readDrawing(lines);
  return [...entries, ...inCode(rest)];
}

function inCodeSpan(span: Inline): Reference[] {
  const [first = '', ...others] = span.text.trim().split(' ');
  if (others.length === 0) return pathWords(span, false).map((word) => ({ ...word, form: 'span' }));
  const isSpacedName =
    /^\w.*\//.test(first) && !first.includes('.') && !others.some((word) => /^[^\p{L}\d]/u.test(word));
  const whole = isSpacedName && hasExtension(span.text) ? spell(span) : undefined;
  return whole ? [{ ...whole, form: 'span', partial: true }] : inCode([span]);
}

function inProse(markdown: Markdown, block: Block): Reference[] {
  const references: Reference[] = [];
  for (const inline of inlinesOf(markdown, block)) {
    if (inline.kind === 'code') references.push(...inCodeSpan(inline));
    else if (inline.kind === 'text') {
      for (const word of pathWords(inline, true)) references.push({ ...word, form: 'prose' });
    } else {
      // A link's label says nothing of its own: the destination is what must exist.
      const label = markdown.lines[inline.line - 1]?.lastIndexOf('[', inline.column) ?? 0;
      const isLabel = (last?: Reference): boolean => last?.line === inline.line && last.column > label;
      while (isLabel(references.at(-1))) references.pop();
      const target = linkTarget(inline);
      if (target) references.push({ ...target, form: 'link' });
    }
  }
  return references;
}

/** Everything in a document that may name a file or folder. */
export const referencesOf = memoized(({ markdown, imports }: Document): Reference[] => {
  const imported = new Set(imports.map(({ line, column }) => `${line}:${column}`));
  const references = markdown.blocks.flatMap((block) => {
    const source = markdown.lines.slice(block.line - 1, block.endLine).join('\n');
    if (!SIGN_OF_PATH.test(source) && !(block.kind === 'code' ? /\./ : /\][(:]/).test(source)) return [];
    const found = block.kind === 'code' ? inCodeBlock(markdown, block) : inProse(markdown, block);
    for (const reference of found) reference.block = block;
    return found.filter(({ line, column }) => !imported.has(`${line}:${column}`));
  });
  for (const { text, line, column, path } of imports) {
    // A command's arguments are filled in before its imports are read, and nobody expects a glob to be imported.
    const isPattern = text.includes('$') || markdown.lines[line - 1]?.startsWith('/*', column + text.length - 1);
    if (path !== undefined && !isPattern) references.push({ text, line, column, form: 'import', path });
  }
  return references;
});
