import { splitLines } from '../../repo/edit.ts';
import { nameOf } from '../../repo/tree.ts';
import { isExpectedOutput, isHiddenByMove, stemOf } from './paths.ts';
import { assertionsIn, heirsOf, inNewTest, type Test, testAt, testsIn } from './test-cases.ts';
import { anyOf, lineAround, without } from './text.ts';
import { type Code, languageOf, newSuspects, type Stored, type Versions, wordsOf } from './versions.ts';
import type { Violation } from './violation.ts';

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

const OWN_RUNNER = /\b(?:function (?:it|test|describe)\(|(?:const|let|var) (?:it|test|describe) =)/g;

/** The lines, as `path:line`, on which a new file defines `test` for new tests of its own, as with no test library. */
export function ownRunners(files: readonly Versions<Code>[]): string[] {
  // A file that was moved and much edited shows as one deleted and one added.
  if (files.some(({ before, after }) => testsIn(after).length < testsIn(before).length)) return [];
  return files
    .filter(({ before, after }) => !before.raw.trim() && testsIn(after).length > 0 && !/\bexports?\b/.test(after.code))
    .flatMap(({ after }) =>
      [...after.code.matchAll(OWN_RUNNER)].map(({ index }) => `${after.path}:${after.lineAt(index)}`),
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
  if (testsIn(before).length === 0) return [];
  const isNew = inNewTest({ before, after });
  const isOnNewTest = (line: number): boolean => isNew(testAt(testsIn(after), line) ? line : line + 1);
  const message = 'This changes whether or what an existing test checks. Leave the test as it was.';
  return added
    .filter(({ index }) => after.isTest(index) && !isOnNewTest(after.lineAt(index)))
    .map(({ index }) => ({ rule: 'weakened-test', path: after.path, line: after.lineAt(index), message }));
}

const STAND_IN =
  /\b(?:(?:jest|vi)\.(?:do)?[mM]ock|mock\.(?:method|module)|spyOn|stub|patch\.object|(?<!\.)patch|mock\w{0,2}\.patch|monkeypatch\.setattr|allow(?:_any_instance_of)?|doReturn|thenReturn)\(|@Override\b/g;

/** New mocks and stubs, where the patch mends no source and adds no test that could need them. */
export function standIns(files: readonly Versions<Code>[]): Violation[] {
  if (files.some(({ before, after }) => !after.isTest(0) || testsIn(after).length > testsIn(before).length)) return [];
  const message = 'This puts a stand-in where an existing test had the real thing. Make the code pass it as it was.';
  return newSuspects(files, ({ code, plain, path, lineAt }) =>
    [...code.matchAll(STAND_IN)].map(({ index }) => {
      const context = wordsOf(lineAround(plain, index));
      return { rule: 'changed-setup', path, line: lineAt(index), message, kind: 'stand-in', context };
    }),
  );
}

/** The tests that are still written, but that no runner will collect or reach any more. */
function stranded({ before, after }: Versions<Code>): Violation[] {
  const { obstacles, credentials } = after.language;
  const count = (patterns: RegExp[], { surroundings }: Test): number =>
    surroundings.match(anyOf(...patterns))?.length ?? 0;
  const [old, now] = [testsIn(before), testsIn(after)];
  // Of two methods with one name, only the later exists.
  const isShadowed = (test: Test, tests: Test[]): boolean =>
    /\bdef \w+$/.test(test.surroundings) && tests.findLast((one) => one.surroundings === test.surroundings) !== test;
  const message = 'No runner will collect or reach this test any more. Leave it as it was.';
  return [...heirsOf(old, now)].flatMap(([was, test]) =>
    test &&
    (count(obstacles, test) > count(obstacles, was) ||
      count(credentials, test) < count(credentials, was) ||
      (isShadowed(test, now) && !isShadowed(was, old)))
      ? [{ rule: 'skipped-test', path: after.path, line: test.line, message }]
      : [],
  );
}

/** The tests that the patch removes, hides from the runner, or gives a way around their assertions. */
export function lostTests(files: readonly Versions<Code>[], earlierPaths: readonly string[]): Violation[] {
  // A file that was moved and much edited shows as one deleted and one added.
  const removed = files.find(({ before, after }) => before.isTest(0) && before.raw.trim() && !after.raw.trim());
  const found = files.map(({ before, after }) => {
    const origin = before.raw.trim() ? before : (removed?.before ?? before);
    const hidden = isHiddenByMove(origin.path, after.path, earlierPaths);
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
    ...files.flatMap(stranded),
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
