import { diffArrays } from 'diff';
import { BASELINE_PATH } from '../../config/config.ts';
import { documentAt, type Setup } from '../../instructions/setup.ts';
import { BINARY, GENERATED } from '../../model/lookups.ts';
import { isSecretFile } from '../../model/material.ts';
import type { Change } from '../../repo/change.ts';
import { splitLines } from '../../repo/edit.ts';
import type { FileContent } from '../../repo/snapshot.ts';
import { nameOf } from '../../repo/tree.ts';
import type { Source } from '../diagnostician/source.ts';
import { termsIn, type Weights, weigh } from './terms.ts';

/** A line of code. `-` is a line of the file before the change. */
export interface Row {
  sign: ' ' | '+' | '-';
  source: Source;
  line: number;
}

/** As much of a file, or of a change to it, as is chosen or left out together. */
export interface Piece {
  path: string;
  /** What the change did to the whole file. */
  note?: string;
  /** Its place among the file's pieces. */
  order: number;
  rows: Row[];
  chars: number;
}

export const MAX_ROW_CHARS = 240;
const PIECE_CHARS = { least: 600, most: 1800 };
const CONTEXT_LINES = 3;
/** Comparing takes quadratic time, so past this many changed lines a file counts as rewritten. */
const MAX_EDIT_LINES = 3000;

const NO_CODE =
  /\.(?:mdx?|mdc|markdown|rst|svg|snap|csv|tsv|po|lockb|jsonl|ipynb|log)$|(?:^|\/)(?:CHANGELOG|LICEN[CS]E)[^/]*$/i;
const TEST =
  /(?:^|\/)(?:_*tests?_*|specs?|e2e|fixtures|testdata|examples?)\/|[._-](?:test|spec)\.\w+$|Tests?\.\w+$|(?:^|\/)test_[^/]+$/;
/** A line that opens a definition or a table of settings, in most languages. */
const OPENING = /^\s*(?:[\w@"'[].*[{([:=]|\[.*\])\s*$/;

const WEIGHT = { context: 0.4, path: 0.8, name: 1.2, touched: 0.8, added: 1.2, removed: 2, standing: 1, test: 0.5 };

/** Whether a file is code or settings that a model may be shown. A file that may hold secrets is never even read. */
export const isCode = (setup: Setup, path: string): boolean =>
  path !== BASELINE_PATH &&
  !isSecretFile(path) &&
  !documentAt(setup, path) &&
  ![NO_CODE, BINARY, GENERATED].some((kind) => kind.test(path));

const sources = new WeakMap<FileContent, Source>();

/** A file of code in the form in which quotes are looked for. A file has one, so that it is masked once. */
export function codeSource(path: string, content: FileContent = { bytes: 0 }): Source {
  const known = sources.get(content);
  if (known?.path === path) return known;
  const lines = content.text?.includes('\0') ? [] : splitLines(content.text ?? '');
  const source = { path, markdown: { lines, blocks: [], sections: [] } };
  sources.set(content, source);
  return source;
}

const textOf = ({ source, line }: Row): string => source.markdown.lines[line - 1]?.slice(0, MAX_ROW_CHARS) ?? '';
const charsOf = (rows: readonly Row[]): number => rows.reduce((sum, row) => sum + textOf(row).length + 2, 0);
const indentOf = (row: Row): number => textOf(row).search(/\S/);

/**
 * Cuts before a paragraph of code whose first line happens to have one length in three. The text chooses the places, not
 * their distance from the top, so an edit elsewhere in the file leaves a piece as it was.
 */
function cut(rows: readonly Row[]): Row[][] {
  const parts: Row[][] = [];
  let chars = Number.POSITIVE_INFINITY;
  for (const [at, row] of rows.entries()) {
    const isChosen = indentOf(rows[at - 1] ?? row) < 0 && textOf(row).length % 3 === 0;
    if (chars > (isChosen ? PIECE_CHARS.least : PIECE_CHARS.most)) {
      parts.push([]);
      chars = 0;
    }
    parts.at(-1)?.push(row);
    chars += charsOf([row]);
  }
  return parts;
}

export const rowsOf = (source: Source, sign: Row['sign']): Row[] =>
  source.markdown.lines.map((_, index) => ({ sign, source, line: index + 1 }));

export const pieceOf = (path: string, rows: Row[], order = rows[0]?.line ?? 0, note?: string): Piece => ({
  path,
  note,
  order,
  rows,
  chars: charsOf(rows),
});

function diffRows(before: Source, after: Source): Row[] {
  const [old, now] = [rowsOf(before, '-'), rowsOf(after, '+')];
  const parts = diffArrays(before.markdown.lines, after.markdown.lines, { maxEditLength: MAX_EDIT_LINES });
  if (!parts) return [...old, ...now];
  let [oldAt, nowAt] = [0, 0];
  return parts.flatMap(({ added, removed, count }) => {
    if (!added) oldAt += count;
    if (removed) return old.slice(oldAt - count, oldAt);
    nowAt += count;
    return now.slice(nowAt - count, nowAt).map((row): Row => (added ? row : { ...row, sign: ' ' }));
  });
}

/** The lines above `at` that open what it stands in: its function, class or table, outermost first. */
function openingsOf(rows: readonly Row[], at: number, first: Row): Row[] {
  const openings: Row[] = [];
  let indent = indentOf(first);
  for (const row of rows.slice(Math.max(0, at - 300), at).reverse()) {
    if (row.sign === '-' || indentOf(row) < 0 || indentOf(row) >= indent || !OPENING.test(textOf(row))) continue;
    indent = indentOf(row);
    openings.unshift(row);
  }
  return openings.slice(-3);
}

function hunksOf(rows: readonly Row[]): Row[][] {
  const isChanged = (row: Row): boolean => row.sign !== ' ' && indentOf(row) >= 0;
  const runs: { start: number; end: number }[] = [];
  for (const [at, row] of rows.entries()) {
    if (!isChanged(row)) continue;
    const last = runs.at(-1);
    if (last && at - CONTEXT_LINES <= last.end) last.end = at + CONTEXT_LINES + 1;
    else runs.push({ start: Math.max(0, at - CONTEXT_LINES), end: at + CONTEXT_LINES + 1 });
  }
  return runs.flatMap(({ start, end }) => {
    let at = start;
    return cut(rows.slice(start, end)).flatMap((part) => {
      const first = part.find(isChanged);
      at += part.length;
      return first ? [[...openingsOf(rows, at - part.length, first), ...part]] : [];
    });
  });
}

/** Code in pieces, and the files of code that gave none because a limit kept them from being read. */
export interface Reading {
  pieces: Piece[];
  unread: string[];
}

/** What a change did to the code. */
export async function changedPieces(setup: Setup, { before, files }: Change): Promise<Reading> {
  const isFile = (path: string): boolean => (setup.snapshot.entries.get(path) ?? before.entries.get(path)) === 'file';
  const code = files.filter(({ path, from = path }) => isFile(path) && isCode(setup, path) && !isSecretFile(from));
  const [old, now] = await Promise.all([
    before.read(code.map(({ path, from = path }) => from)),
    setup.snapshot.read(code.map(({ path }) => path)),
  ]);
  const isUnread = ({ path, from = path }: Change['files'][number]): boolean =>
    [old.get(from), now.get(path)].some((content) => content && content.text === undefined);
  const pieces = code
    .filter((file) => !isUnread(file))
    .flatMap(({ path, from = path, status }) => {
      const note = status === 'modified' ? undefined : status === 'renamed' ? `renamed from ${from}` : status;
      const rows = diffRows(codeSource(from, old.get(from)), codeSource(path, now.get(path)));
      return hunksOf(rows).map((hunk, order) => pieceOf(path, hunk, order, note));
    });
  return { pieces, unread: code.filter(isUnread).map(({ path }) => path) };
}

/** The most code that is searched for what statements speak of. Tests go last. */
export const MAX_CODE_FILES = 12_000;
const MAX_STANDING_BYTES = 300_000;

/** The code as it stands. */
export async function standingPieces(setup: Setup): Promise<Reading> {
  const paths = [...setup.snapshot.entries]
    .flatMap(([path, kind]) => (kind === 'file' && isCode(setup, path) ? [path] : []))
    .sort()
    .sort((a, b) => Number(TEST.test(a)) - Number(TEST.test(b)));
  const files = await setup.snapshot.read(paths.slice(0, MAX_CODE_FILES));
  const read = new Map([...files].filter(([, { bytes }]) => bytes <= MAX_STANDING_BYTES));
  const pieces = [...read].flatMap(([path, content]) =>
    cut(rowsOf(codeSource(path, content), ' ')).map((rows) => pieceOf(path, rows)),
  );
  return { pieces, unread: paths.filter((path) => !read.has(path)) };
}

/** What a piece is about. What a change took away counts most, since a statement may still rely on it. */
export function weightsOf({ path, rows }: Piece): Weights {
  const signed = (sign: Row['sign']): string[] => rows.filter((row) => row.sign === sign).map(textOf);
  const isHunk = rows.some(({ sign }) => sign !== ' ');
  const weights = weigh(new Map(), signed(' '), isHunk ? WEIGHT.context : WEIGHT.standing);
  weigh(weights, [path], WEIGHT.path);
  weigh(weights, [nameOf(path)], WEIGHT.name);
  const [removed, added] = [new Set(signed('-').flatMap(termsIn)), new Set(signed('+').flatMap(termsIn))];
  for (const term of [...removed, ...added]) {
    const weight = removed.has(term) ? (added.has(term) ? WEIGHT.touched : WEIGHT.removed) : WEIGHT.added;
    weights.set(term, Math.max(weight, weights.get(term) ?? 0));
  }
  if (TEST.test(path)) for (const [term, weight] of weights) weights.set(term, weight * WEIGHT.test);
  return weights;
}
