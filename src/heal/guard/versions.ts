import type { Language } from './language.ts';
import { csharp } from './languages/csharp.ts';
import { go } from './languages/go.ts';
import { java } from './languages/java.ts';
import { javascript } from './languages/javascript.ts';
import { python } from './languages/python.ts';
import { ruby } from './languages/ruby.ts';
import { rust } from './languages/rust.ts';
import { isTestFile } from './paths.ts';
import { readAs, type Text, without } from './text.ts';
import type { Violation } from './violation.ts';

const LANGUAGES = [javascript, python, go, rust, java, ruby, csharp];

/** A changed file before and after. The side on which it does not exist is empty. */
export interface Versions<T> {
  before: T;
  after: T;
}

export interface Stored {
  path: string;
  text: string;
}

export interface Code extends Text {
  language: Language;
  isTest(offset: number): boolean;
}

export const languageOf = (path: string): Language | undefined => LANGUAGES.find(({ files }) => files.test(path));

export function readCode({ path, text }: Stored, language: Language): Code {
  const read = readAs(path, text, language);
  const tests = new Uint8Array(read.code.length + 1).fill(Number(isTestFile(path)));
  for (const { 0: opening, index } of language.inlineTests
    ? read.code.matchAll(new RegExp(language.inlineTests, 'g'))
    : []) {
    if (!tests[index]) tests.fill(1, index, read.closerOf(index + opening.length - 1));
  }
  return { ...read, language, isTest: (offset) => tests[offset] === 1 };
}

/** A violation if the patch brought it. `kind` says what it is, and `context` holds the words that tell it from its like. */
export interface Suspect extends Violation {
  kind: string;
  context: string[];
}

export const wordsOf = (text: string): string[] => text.match(/[\p{L}\w]+/gu) ?? [];

function isEditOf(a: Suspect, b: Suspect): boolean {
  const shared = a.context.length - without(a.context, b.context, String).length;
  return a.kind === b.kind && 2 * shared >= Math.max(a.context.length, b.context.length);
}

/** More unexplained findings than this are not compared with each other. */
export const MAX_COMPARED = 500;

/** What each file has lost and gained, apart from what only moved to another. */
export function differences<File, Item>(
  files: readonly File[],
  find: (file: File) => [old: Item[], now: Item[]],
  keyOf: (item: Item) => string,
): { file: File; gone: Item[]; come: Item[] }[] {
  const found = files.map((file) => {
    const [old, now] = find(file);
    return { file, gone: without(old, now, keyOf), come: without(now, old, keyOf) };
  });
  const [gone, come] = [found.flatMap((one) => one.gone), found.flatMap((one) => one.come)];
  const unmoved = new Set([...without(gone, come, keyOf), ...without(come, gone, keyOf)]);
  const isUnmoved = (item: Item): boolean => unmoved.has(item);
  return found.map(({ file, gone, come }) => ({ file, gone: gone.filter(isUnmoved), come: come.filter(isUnmoved) }));
}

/** The suspects that were not there before: not anywhere in the patch, nor on a line of the same file that was edited. */
export function newSuspects<T>(files: readonly Versions<T>[], find: (version: T) => Suspect[]): Violation[] {
  const keyOf = ({ kind, context }: Suspect): string => `${kind} ${context.join(' ')}`;
  return differences(files, ({ before, after }) => [find(before), find(after)], keyOf).flatMap(({ gone, come }) =>
    come
      .filter((suspect) => {
        const earlier = gone.slice(0, 50).findIndex((old) => isEditOf(old, suspect));
        if (earlier >= 0) gone.splice(earlier, 1);
        return earlier < 0;
      })
      .map(({ rule, path, line, message }) => ({ rule, path, line, message })),
  );
}
