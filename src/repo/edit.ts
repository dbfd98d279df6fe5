import { formatPatch, structuredPatch } from 'diff';

/** Replaces whole lines of one file. Lines carry no line ending and no BOM, so an edit fits a file however it is saved. */
export interface Edit {
  path: string;
  /** The first replaced line, from 1. */
  line: number;
  /** At least one line. */
  before: string[];
  /** Empty to delete. */
  after: string[];
}

const BOM = '\uFEFF';

export const withoutBom = (text: string): string => (text.startsWith(BOM) ? text.slice(1) : text);

export const endingOf = (text: string): string => /\r?\n/.exec(text)?.[0] ?? '\n';

/** The lines of a text as git numbers them, without line endings or a BOM. */
export function splitLines(text: string): string[] {
  const lines = withoutBom(text).split(/\r?\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

export const lastLine = (edit: Edit): number => edit.line + edit.before.length - 1;

export const editsOverlap = (a: Edit, b: Edit): boolean =>
  a.path === b.path && a.line <= lastLine(b) && b.line <= lastLine(a);

/** The text with the edit made, keeping its BOM, line endings and final newline; undefined if the lines are not there. */
export function applyEdit(text: string, edit: Edit): string | undefined {
  const body = withoutBom(text);
  const lines = body.split(/(?<=\n)/);
  const replaced = lines.slice(edit.line - 1, lastLine(edit));
  const fits = edit.before.every((line, index) => replaced[index]?.replace(/\r?\n$/, '') === line);
  if (!fits) return undefined;
  const ending = /\r?\n/.exec(replaced.join(''))?.[0] ?? endingOf(body);
  lines.splice(edit.line - 1, replaced.length, ...edit.after.map((line) => line + ending));
  const edited = lines.join('');
  return (body === text ? '' : BOM) + (body.endsWith('\n') ? edited : edited.replace(/\r?\n$/, ''));
}

/** The text with edits made that do not overlap; undefined if one of them does not fit. */
export const withEditsMade = (text: string, edits: readonly Edit[]): string | undefined =>
  edits
    .toSorted((a, b) => b.line - a.line)
    .reduce<string | undefined>((edited, edit) => (edited === undefined ? undefined : applyEdit(edited, edit)), text);

/** Comparing takes quadratic time. */
const MAX_DIFF_LINES = 3000;

/** A diff of one file that `git apply` takes, unless thousands of lines differ. A side that is undefined has no file. */
export function unifiedDiff(path: string, before: string | undefined, after: string | undefined): string {
  const [isCreate, isDelete] = [before === undefined, after === undefined];
  const oldName = isCreate ? '/dev/null' : `a/${path}`;
  const options = { context: 3, maxEditLength: MAX_DIFF_LINES };
  const patch = structuredPatch(
    oldName,
    isDelete ? '/dev/null' : `b/${path}`,
    before ?? '',
    after ?? '',
    undefined,
    undefined,
    options,
  );
  return patch
    ? formatPatch({ ...patch, isGit: true, isCreate, isDelete })
    : `${path}: too many lines changed to show.\n`;
}

/** How often a passage stands in a text, whatever its line endings. */
export const mentions = (text: string | undefined, passage: string): number =>
  splitLines(text ?? '')
    .join('\n')
    .split(passage).length - 1;
