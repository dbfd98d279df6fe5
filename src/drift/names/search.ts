// A definition is needed to show that a name was there, but any use shows that it still is.
import { setImmediate } from 'node:timers/promises';
import { groupedBy } from '../../grouped.ts';
import type { Setup } from '../../instructions/setup.ts';
import { memoized } from '../../memoized.ts';
import type { Cache } from '../../repo/cache.ts';
import type { FileContent, Snapshot } from '../../repo/snapshot.ts';
import { nameOf } from '../../repo/tree.ts';
import { batchesOf } from './batches.ts';
import { anyWord, escaped, isCode, isTest, liveLines, MAX_LINE_CHARS } from './code.ts';
import { definitionsIn, type Kind } from './definitions.ts';
import { lastSegment } from './mentions.ts';

export interface Sought {
  kind: Kind;
  name: string;
  /** Whether a use says nothing of this name, such as another subcommand's flag. */
  isUnrelated?(path: string, line: string): boolean;
}

/** Between so many files, the other rules get a turn to drive git. */
const FILES_A_TURN = 200;
/** A pattern for hundreds of words is slow to compile, so it is kept until only this share of its names is left. */
const WORTH_COMPILING = 3 / 4;

/** Such as a tool's description, which may tell of its former name. */
const isData = (path: string, line: string): boolean => path.endsWith('.json') && line.length > MAX_LINE_CHARS;

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** The words as which code may spell a name. Parsers derive flags and commands from identifiers, and settings from prefixes. */
function spellingsOf({ kind, name }: Sought): string[] {
  if (kind === 'route') return [lastSegment(name)];
  const unprefixed = name.slice(name.indexOf('_') + 1);
  if (kind === 'variable') return [name, ...spellingsOf({ kind: 'flag', name: unprefixed.toLowerCase() })];
  if (kind === 'key' && /^[A-Z\d]+(?:_[A-Z\d]+){2,}$/.test(name)) return [name, unprefixed];
  if (kind !== 'flag' && kind !== 'command') return [name];
  const parts = name.replace(/^no-/, '').split(/[-_]/);
  const pascal = parts.map(capitalised).join('');
  return [name, parts.join('-'), parts.join('_'), pascal, pascal.charAt(0).toLowerCase() + pascal.slice(1)];
}

/** What a line must hold. An ordinary word counts only where it is written as that kind of thing. */
const useOf = memoized((sought: Sought): RegExp => {
  const { kind, name } = sought;
  const word = escaped(kind === 'route' ? lastSegment(name) : name);
  if (kind === 'route') return new RegExp(`[/"'\`]${word}(?![\\w-])`);
  if (kind === 'program') return new RegExp(`(?<![\\w-])${word}(?![\\w-])`);
  if (kind === 'symbol' || kind === 'key' || /[-_]/.test(name)) return anyWord(spellingsOf(sought));
  if (kind === 'flag') return new RegExp(`--${word}(?![\\w-])|["']${word}["']|^\\s*(?:pub )?${word}\\??:`);
  return new RegExp(
    `["'\`]${word}(?:["'\`|]| [<[])|\\bdef ${word}\\(|^\\s*(?:${word}:|${capitalised(word)}(?:[(,]| \\{))`,
  );
});

/** Every name of a file or folder, without extensions. */
const pathWords = memoized(({ snapshot, tree }: Setup) => {
  const names = new Set([...snapshot.entries.keys(), ...tree.folders].map(nameOf));
  return new Set([...names].join('.').split('.'));
});

function isNameOfFile(setup: Setup, { kind, name }: Sought): boolean {
  const { snapshot, documents } = setup;
  if (kind === 'flag' || kind === 'route') return false;
  if (kind !== 'prompt') return kind !== 'command' && pathWords(setup).has(name);
  const [file, field] = [`/${name}(?:/SKILL|\\.\\w+)?\\.(?:md|toml)$`, `^name: ["']?${name}["']?\\s*$`];
  const [byPath, byField] = [new RegExp(file), new RegExp(field, 'm')];
  return (
    [...snapshot.entries.keys()].some((path) => byPath.test(path) || path.endsWith(`skills/${name}`)) ||
    [...documents.values()].some(({ text }) => byField.test(text))
  );
}

/** A hit on `dry-run` hides those on `dry` and `run`. */
function wordsWithin(hit: string): string[] {
  if (!hit.includes('-')) return [hit];
  const parts = hit.split('-');
  return parts.flatMap((_, from) => parts.slice(from).map((_, more) => parts.slice(from, from + more + 1).join('-')));
}

/** Gives the names whose words stand in a text, each with the word. */
type Finder<One> = (text: string) => { word: string; sought: One }[];

function finderOf<One extends Sought>(all: readonly One[]): Finder<One> {
  const spellings = all.flatMap((sought) => [...new Set(spellingsOf(sought))].map((word) => ({ word, sought })));
  const byWord = groupedBy(spellings, ({ word }) => word);
  const words = anyWord(byWord.keys(), 'g');
  return (text) => [...new Set(text.match(words))].flatMap(wordsWithin).flatMap((word) => byWord.get(word) ?? []);
}

function isUsedIn(path: string, lines: readonly string[], sought: Sought, word: string): boolean {
  const use = useOf(sought);
  const isUse = (line: string): boolean =>
    line.includes(word) && !isData(path, line) && use.test(line) && !sought.isUnrelated?.(path, line);
  return isTest(path) ? definitionsIn(path, lines, isUse).some(({ name }) => name === sought.name) : lines.some(isUse);
}

/** Takes out of `open` the names that the files use. */
async function strikeUsed<One extends Sought>(
  open: Set<One>,
  files: ReadonlyMap<string, FileContent>,
  find: Finder<One>,
): Promise<void> {
  for (const [index, [path, { text = '' }]] of [...files].entries()) {
    if (open.size === 0) return;
    let lines: string[] | undefined;
    for (const { word, sought } of find(text)) {
      if (!open.has(sought)) continue;
      lines ??= liveLines(path, text);
      if (isUsedIn(path, lines, sought, word)) open.delete(sought);
    }
    if (index % FILES_A_TURN === 0) await setImmediate();
  }
}

/** Where the answers of a search are kept. Under one `key`, a kind and a name must say all that is sought. */
export interface Memory {
  cache: Cache;
  key: string;
}

/** By batch, whether it has each name that it was searched for. */
type Answers = Map<string, Map<string, boolean>>;

/** Those of `all` that the files lack, or undefined if some cannot be read. */
async function notAt<One extends Sought>(
  snapshot: Snapshot,
  paths: string[],
  all: One[],
  memory?: Memory,
): Promise<One[] | undefined> {
  const labelOf = ({ kind, name }: Sought): string => `${kind} ${name}`;
  const key = ['names in code', memory?.key];
  const stored = memory?.cache.get<Answers>(key);
  const batches = (memory ? batchesOf(snapshot, paths) : [{ paths }]).map((batch) => ({
    ...batch,
    has: stored?.get(batch.id ?? '') ?? new Map<string, boolean>(),
  }));
  // What a sparse checkout leaves out may hold any name. It has no id, so it comes first.
  batches.sort((a, b) => Number(a.id !== undefined) - Number(b.id !== undefined));
  let left = all.filter((sought) => !batches.some(({ has }) => has.get(labelOf(sought))));
  let hasLearnt = false;
  let finder: { find: Finder<One>; size: number } | undefined;
  for (const { id, paths, has } of batches) {
    const open = left.filter((sought) => !has.has(labelOf(sought)));
    if (open.length === 0 && id) continue;
    const files = await snapshot.read(paths);
    if (files.size < paths.length) return undefined;
    if (!finder || left.length < finder.size * WORTH_COMPILING) finder = { find: finderOf(left), size: left.length };
    const absent = new Set(open);
    await strikeUsed(absent, files, finder.find);
    const present = new Set(open.filter((sought) => !absent.has(sought)));
    for (const sought of open) has.set(labelOf(sought), present.has(sought));
    left = left.filter((sought) => !present.has(sought));
    hasLearnt ||= id !== undefined;
  }
  if (hasLearnt) memory?.cache.set(key, new Map(batches.flatMap(({ id, has }) => (id ? [[id, has]] : []))));
  return left;
}

/** Those of `all` that the live code lacks. Each round of files is read only if those before it leave a name in doubt. */
export async function absentAmong<One extends Sought>(
  setup: Setup,
  all: One[],
  rounds: string[][],
  memory?: Memory,
): Promise<One[]> {
  const { snapshot } = setup;
  const unnamed = all.filter((sought) => !isNameOfFile(setup, sought));
  const prompts = unnamed.filter(({ kind }) => kind === 'prompt');
  let left = unnamed.filter(({ kind }) => kind !== 'prompt');
  const isSearched = (path: string): boolean => snapshot.entries.get(path) === 'file' && isCode(setup, path);
  for (const paths of rounds) {
    if (left.length === 0) break;
    left = (await notAt(snapshot, paths.filter(isSearched), left, memory)) ?? [];
  }
  return [...prompts, ...left];
}
