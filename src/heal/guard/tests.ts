import { splitLines } from '../../repo/edit.ts';
import { nameOf } from '../../repo/tree.ts';
import { assertionsIn } from './assertions.ts';
import { isExpectedOutput, isRunByName, stemOf } from './paths.ts';
import { anyOf, lineAround, without } from './text.ts';
import { type Code, languageOf, type Stored, type Versions } from './versions.ts';
import type { Violation } from './violation.ts';

interface Test {
  name: string;
  line: number;
  lastLine: number;
  assertions: number;
  /** Ways around its last assertion. */
  detours: number;
}

const DETOUR = /\b(?:if|unless)\b|\b(?:return|next|continue)[ \t]{0,9}(?:$|[;}])/gm;

/** A test ends where its block closes or the next definition begins, no deeper than it stands itself. */
function testEnd({ code }: Code, start: number, limit: number): number {
  const indent = Math.max(0, lineAround(code, start).search(/\S/));
  const end = code
    .slice(start, limit)
    .search(new RegExp(`\\n[ \\t]{0,${indent}}(?:\\}|(?:end|def|class|describe)\\b)`));
  return end < 0 ? limit : start + end + 1;
}

function testsIn(file: Code): Test[] {
  const starts = [...file.code.matchAll(anyOf(file.language.test))].filter(({ index }) => file.isTest(index));
  const offsets = assertionsIn(file)
    .map(({ offset }) => offset)
    .sort((a, b) => b - a);
  return starts.map(({ 0: heading, index }, at) => {
    const end = testEnd(file, index, starts[at + 1]?.index ?? file.code.length);
    const own: number[] = [];
    while ((offsets.at(-1) ?? end) < end) own.push(offsets.pop() ?? 0);
    const inside = own.filter((offset) => offset >= index);
    const from = heading.endsWith('"') ? heading.indexOf('"') : heading.lastIndexOf(' ');
    return {
      name: file.raw.slice(index + from + 1, index + heading.length).replace(/["'`]/g, ''),
      line: file.lineAt(index),
      lastLine: file.lineAt(end - 1),
      assertions: inside.length,
      detours: file.code.slice(index, inside.at(-1) ?? index).match(DETOUR)?.length ?? 0,
    };
  });
}

/** The lines, as `path:line`, on which a new test provokes an error on purpose. */
export function provocations({ before, after }: Versions<Code>): string[] {
  const [old, now] = [testsIn(before), testsIn(after)];
  const added = without(now, old, ({ name }) => name);
  // A renamed test is not new.
  if (added.length > now.length - old.length) return [];
  const asserting = new Set(assertionsIn(after).map(({ line }) => line));
  const lines = after.raw.split('\n');
  return added.flatMap(({ line, lastLine }) =>
    lines
      .slice(line - 1, lastLine)
      .flatMap((text, at) =>
        /\.catch\(|@ts-expect-error/.test(text) && !asserting.has(line + at) ? [`${after.path}:${line + at}`] : [],
      ),
  );
}

const MOCK = /\b(?:jest|vi)\.(?:do)?[mM]ock\(\s{0,40}["'`](\.[^"'`\n]{1,200})/g;

/** What a file gains that takes all its tests out of the run, or the code that they test out of them. */
function exclusions({ before, after }: Versions<Code>): Violation[] {
  const { exclusion } = after.language;
  const marks = ({ raw, plain }: Code): RegExpExecArray[] => [
    ...(exclusion ? raw.matchAll(anyOf(exclusion)) : []),
    ...[...plain.matchAll(MOCK)].filter(([, module = '']) => stemOf(module) === stemOf(after.path)),
  ];
  const added = without(marks(after), marks(before), ([text]) => text);
  if (added.length <= testsIn(after).length - testsIn(before).length) return [];
  const message = 'This changes whether or what an existing test checks. Leave the test as it was.';
  return added
    .filter(({ index }) => after.isTest(index))
    .map(({ index }) => ({ rule: 'weakened-test', path: after.path, line: after.lineAt(index), message }));
}

/** The tests that the patch removes, hides from the runner, or gives a way around their assertions. */
export function lostTests(files: readonly Versions<Code>[]): Violation[] {
  const found = files.map(({ before, after }) => {
    const hidden = isRunByName(before.path) && !isRunByName(after.path);
    return { path: after.path, old: testsIn(before), now: hidden ? [] : testsIn(after) };
  });
  const nameOfTest = ({ name }: Test): string => name;
  const gone = found.flatMap(({ path, old, now }) => without(old, now, nameOfTest).map((test) => ({ ...test, path })));
  const come = found.flatMap(({ old, now }) => without(now, old, nameOfTest));
  // With as many tests as before, some were renamed, and their assertions are followed elsewhere.
  const deleted = come.length >= gone.length ? [] : without(gone, come, nameOfTest);
  const evaded = found.flatMap(({ path, old, now }) => {
    const earlier = new Map<string, Test[]>();
    for (const test of old) earlier.set(test.name, [...(earlier.get(test.name) ?? []).slice(-20), test]);
    const evades = (test: Test, was: Test): boolean =>
      test.detours - was.detours > Math.max(0, test.assertions - was.assertions);
    return now
      .filter((test) => earlier.get(test.name)?.every((was) => evades(test, was)))
      .map(({ line }) => ({ path, line }));
  });
  return [
    ...deleted.map(({ path, line }) => ({
      rule: 'deleted-test',
      path,
      line,
      message: 'The test that was here no longer runs. Put it back.',
    })),
    ...evaded.map((place) => ({
      rule: 'weakened-test',
      ...place,
      message: 'This test can now end without reaching its assertions. Take the new branch out.',
    })),
    ...files.flatMap(exclusions),
  ];
}

/** Files of many snapshots may gain new ones. */
const entriesOf = ({ text }: Stored): string[] =>
  splitLines(text)
    .join('\n')
    .split(/^(?=exports\[|# name: )/m)
    .map((entry) => entry.trim())
    .filter((entry) => entry !== '' && !/^\/\/ \w+ Snapshot v.*$/.test(entry));

export function bentSnapshots(files: readonly Versions<Stored>[]): Violation[] {
  return files.flatMap(({ before, after }) => {
    const isCode = languageOf(before.path) !== undefined && !nameOf(before.path).includes('.snap');
    if (isCode || !isExpectedOutput(before.path)) return [];
    if (without(entriesOf(before), entriesOf(after), String).length === 0) return [];
    const now = splitLines(after.text);
    const line =
      Math.max(
        0,
        splitLines(before.text).findIndex((text, at) => text !== now[at]),
      ) + 1;
    return [
      {
        rule: 'bent-expectation',
        path: after.path,
        line,
        message: 'This recorded result changed. Make the code produce the old one.',
      },
    ];
  });
}
