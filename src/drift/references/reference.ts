import type { Document } from '../../instructions/document.ts';
import type { Block } from '../../instructions/markdown.ts';
import type { Edit } from '../../repo/edit.ts';

/** Text on one line of a document. */
export interface Span {
  text: string;
  line: number;
  /** Of `text`, from 0. */
  column: number;
}

/** Text that may name a file or folder. */
export interface Reference extends Span {
  /** `span` is a whole code span; `word` is part of a code span or code block; `entry` is in a directory drawing. */
  form: 'span' | 'word' | 'prose' | 'entry' | 'link' | 'import';
  /** The path that `text` spells, decoded and without a scheme or variable. */
  path: string;
  /** What that scheme or variable says the path starts from. */
  anchor?: 'project' | 'skill' | 'plugin';
  /** A guess at where the path ends, as before a glob or a placeholder. Only history can show it to be stale. */
  partial?: boolean;
  /** In a drawing: the folders that it is drawn under, outermost first. */
  parents?: string[];
  /** The folders that a `cd` before it leads to, as written. */
  cwd?: string[];
  block?: Block;
}

export const hasExtension = (path: string): boolean => /\.[A-Za-z][A-Za-z0-9_-]{0,15}$/.test(path);

export const extensionOf = (path: string): string => /\.[^./]{1,16}$/.exec(path)?.[0] ?? '';

/** A path without the `./`, `../` or `/` that it starts with, or a final `/`. */
export const bare = (path: string): string => path.replace(/^(?:\.{0,2}\/)+/, '').replace(/\/$/, '');

/** Standing instructions describe this repository. Skills and prompts often describe whichever one they are used in. */
export const describesRepository = ({ kind }: Document): boolean =>
  kind === 'memory' || kind === 'rule' || kind === 'import';

/** A form that is filled in and saved elsewhere. */
export const isTemplate = ({ kind, path }: Document): boolean =>
  kind === 'skill-resource' && /(?:\/templates?\/|[-_./]template\.)[^/]*$/i.test(path);

export function replaceSpan(document: Document, { text, line, column }: Span, replacement: string): Edit {
  const source = document.markdown.lines[line - 1] ?? '';
  const after = source.slice(0, column) + replacement + source.slice(column + text.length);
  return { path: document.path, line, before: [source], after: [after] };
}
