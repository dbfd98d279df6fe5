// What a change took out of the code, read from the changed files alone.
import type { Setup } from '../../instructions/setup.ts';
import type { Change } from '../../repo/change.ts';
import { folderOf, pathIn } from '../../repo/tree.ts';
import { extensionOf } from '../references/reference.ts';
import { anyWord, escaped, isCode, liveLines } from './code.ts';
import { type Definition, definedByPath, definitionsIn } from './definitions.ts';

/** The live lines, trimmed, that only one side of a changed file has. */
interface FileChange {
  from: string;
  removed: string[];
  added: string[];
  /** All of them before the change. */
  old: string[];
}

export interface Removed {
  definitions: Definition[];
  /** What the change calls it now, if it shows one answer. */
  successorOf(definition: Definition): string | undefined;
}

const onlyIn = (lines: readonly string[], others: readonly string[]): string[] => {
  const shared = new Set(others.map((line) => line.trim()));
  return [...new Set(lines.map((line) => line.trim()))].filter((line) => !shared.has(line));
};

export function fileChange(from: string, before?: string, after?: string, path = from): FileChange {
  const [old, now] = [liveLines(from, before), liveLines(path, after)];
  return { from, old, removed: onlyIn(old, now), added: onlyIn(now, old) };
}

const PACKAGE_IMPORT = /\bfrom ["']((?!node:|@\/)[\w@][^"']*)["']|^from (\w[\w.]*) import /;

function importsNewPackage({ added, old }: FileChange): boolean {
  const packages = added.flatMap((line) => PACKAGE_IMPORT.exec(line)?.slice(1).find(Boolean) ?? []);
  return packages.some((name) => !old.some((line) => line.includes(name)));
}

/** The words that turn `line` into one of `others` when they are put in place of `name`. */
function replacements(line: string, name: string, others: readonly string[]): string[] {
  const [head = '', ...tails] = line.split(new RegExp(`(?<!\\w)${escaped(name)}(?![\\w-])`)).map(escaped);
  if (tails.length === 0) return [];
  const shape = new RegExp(`^${head}([\\w/:{}-]+)${tails.join('(?:\\1)')}$`);
  return others.flatMap((other) => shape.exec(other)?.[1] ?? []);
}

const partsOf = (name: string): string[] => name.toLowerCase().match(/[a-z\d]+/g) ?? [];
const humpsOf = (name: string): string[] => partsOf(name.replace(/([a-z\d])([A-Z])/g, '$1 $2'));

/**
 * The defining line must come back with one new word in the name's place. Two unrelated lines can have one shape,
 * so more lines must change to that word than to any other, or the names must be akin and no other line be a match.
 */
export function renamedIn(files: readonly FileChange[], { name, path, line }: Definition): string | undefined {
  const file = files.find(({ from }) => from === path);
  if (!file) return undefined;
  const defining = file.old[line - 1]?.trim() ?? '';
  const isNew = (word: string): boolean => !anyWord([word.replace(/^\//, '')]).test(file.old.join('\n'));
  const naming = files.map(({ removed, added }) => ({ added, removed: removed.filter((old) => old.includes(name)) }));
  const linesRenamedTo = (word: string): number =>
    new Set(naming.flatMap(({ removed, added }) => removed.filter((old) => added.includes(old.replaceAll(name, word)))))
      .size;
  const [best, next] = [...new Set(replacements(defining, name, file.added))]
    .filter(isNew)
    .map((word) => ({ word, lines: linesRenamedTo(word) }))
    .sort((a, b) => b.lines - a.lines);
  if (!best || best.lines === next?.lines) return undefined;
  const successor = best.word;
  const [humps, newHumps] = [humpsOf(name), humpsOf(successor)];
  const shared = humps.filter((hump) => newHumps.includes(hump)).length;
  // A field that goes and one that comes fill like lines, but are not used alike.
  const uses = file.removed.filter((old) => anyWord([name]).test(old)).length;
  if (best.lines > 1) return shared > 0 || best.lines >= uses ? successor : undefined;
  const body = file.old[line]?.trim() ?? '';
  const keepsBody = /\w/.test(body) && !file.removed.includes(body);
  // `buildIndex` and `dropIndex` share a word, but another verb and another body make another function.
  const isAnother = /^[a-z]/.test(name) && humps[0] !== newHumps[0] && !keepsBody;
  const isAkin = shared > (isAnother ? humps.length / 2 : 0);
  return isAkin && replacements(defining, name, file.removed).length === 1 ? successor : undefined;
}

export async function removedBy(setup: Setup, { before, files }: Change): Promise<Removed> {
  const touched = files.flatMap(({ path, from = path, status }) => (status === 'added' ? [] : { path, from, status }));
  const code = touched.filter(({ from }) => before.entries.get(from) === 'file' && isCode(setup, from));
  const [olds, news] = await Promise.all([
    before.read(code.map(({ from }) => from)),
    setup.snapshot.read(code.map(({ path }) => path).filter((path) => isCode(setup, path))),
  ]);
  const changes = code.map(({ path, from }): FileChange => {
    const change = fileChange(from, olds.get(from)?.text, news.get(path)?.text, path);
    // A file that is too large to read would look empty.
    const isUnread = setup.snapshot.entries.has(path) && news.get(path)?.text === undefined;
    return isUnread ? { ...change, removed: [] } : change;
  });
  // A library can take over a command or flag, whose name then stands nowhere in this code.
  const borrowing = new Set(changes.filter(importsNewPackage).map(({ from }) => folderOf(from)));
  const inLines = changes.flatMap(({ from, old, removed }) => {
    const lines = new Set(removed);
    const mayHaveMoved = ({ kind, name }: Definition): boolean =>
      (kind === 'command' && setup.snapshot.entries.has(pathIn(folderOf(from), name + extensionOf(from)))) ||
      ((kind === 'command' || kind === 'flag') && borrowing.has(folderOf(from)));
    return definitionsIn(from, old, (text) => lines.has(text.trim())).filter((one) => !mayHaveMoved(one));
  });
  const moved = touched.filter(({ status }) => status !== 'modified');
  const inPaths = new Map(
    moved.flatMap(({ path, from }) =>
      definedByPath(from).map((old) => [old, path === from ? undefined : definedByPath(path)[0]?.name] as const),
    ),
  );
  return {
    definitions: [...inPaths.keys(), ...inLines],
    successorOf: (definition) => (inPaths.has(definition) ? inPaths.get(definition) : renamedIn(changes, definition)),
  };
}
