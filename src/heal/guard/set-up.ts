import { essence, type Refactoring, refactoringOf } from './assertions.ts';
import { assertionsIn, inNewTest, testAt, testsIn } from './test-cases.ts';
import { anyOf, without } from './text.ts';
import { isName, isValue, tokensOf } from './tokens.ts';
import { type Code, differences, MAX_COMPARED, type Versions, wordsOf } from './versions.ts';
import type { Violation } from './violation.ts';

/** A statement or a field of test code that is no assertion. */
interface Step {
  path: string;
  line: number;
  tokens: string[];
}

const IMPORT =
  /^[ \t]{0,40}(?:(?:import|export|use)\b[^\n{(]{0,200}(?:\{[^{}]{0,2000}\}|\([^()]{0,2000}\))(?: from .*|;|$)|(?:import|from|use|using|package|require\w{0,9}) .*|(?:const|let|var) (?:\{[^{}]{0,2000}\}|\w+) = require\(.*)/;
/** Headings, annotations, messages and time limits feed nothing to the code under test. */
const INERT =
  /^(?:[@#[] |, \d|(?:async |pub |public |private |export )*(?:def|func|fn|function|class|void|type|interface|mod|namespace)\b|(?:RSpec \. )?(?:describe|context|suite)\b|(?:console|log|logger|fmt|System|Console) \.|print|puts|(?:t|b|tb) \. (?:Error|Fatal|Log))|[tT]imeout\b/;
const DECLARES = /^(?:const|let|var|mut|final|await|async|export)$/;

function stepsIn(file: Code): Step[] {
  const { code, language, path } = file;
  const taken = new Uint8Array(code.length);
  for (const { offset, end } of assertionsIn(file)) taken.fill(1, offset, end);
  for (const { 0: found, index } of code.matchAll(anyOf(IMPORT))) taken.fill(1, index, index + found.length);
  const headings = new Set([...code.matchAll(anyOf(language.test))].map(({ index }) => index));
  const steps: Step[] = [];
  const open: string[] = [];
  let start = 0;
  let isHeading = false;
  for (let at = 0; at < code.length; at++) {
    const char = code[at] ?? '';
    isHeading ||= headings.has(at);
    const isBare = (open.at(-1) ?? '{') === '{';
    const goesOn = (): boolean => /[=+&|?\\]/.test(code[at - 1] ?? '') || /^\s*[.?:]/.test(code.slice(at, at + 80));
    const ends =
      '{};'.includes(char) || (char === ',' && open.at(-1) === '{') || (char === '\n' && isBare && !goesOn());
    if ('([{'.includes(char)) open.push(char);
    else if (')]}'.includes(char)) open.pop();
    if (!ends && !taken[at]) continue;
    const first = start + code.slice(start, at).search(/\S/);
    if (first >= start && !isHeading && file.isTest(first)) {
      const tokens = tokensOf(file, first, at).filter((token) => !DECLARES.test(token));
      if (!INERT.test(tokens.join(' '))) steps.push({ path, line: file.lineAt(first), tokens });
    }
    [start, isHeading] = [at + 1, false];
  }
  return steps.filter(({ tokens }) => tokens.some((token) => isName(token) || isValue(token)));
}

/** A new test repeats the steps of old ones. Of equal steps the last count as added, so its own go last. */
function stepsOfBoth(file: Versions<Code>): [Step[], Step[]] {
  const isNew = inNewTest(file);
  return [stepsIn(file.before), stepsIn(file.after).sort((a, b) => Number(isNew(a.line)) - Number(isNew(b.line)))];
}

const keyOf = ({ tokens }: Step): string => tokens.join(' ');
const targetOf = ({ tokens }: Step): string | undefined =>
  /^(?:[\w<> ]+ )??([\w$]+)(?: \. [\w$]+)* (?:: [^="]{0,80})?= /.exec(tokens.join(' '))?.[1];

/** Whether a step gives the same values to the same things, whatever types and new names it has. */
function doesTheSame(old: Step, now: Step, refactoring: Refactoring, isRenamed: (name: string) => boolean): boolean {
  const [was = [], is = []] = [old, now].map(({ tokens }) => essence(tokens, refactoring));
  const values = (tokens: string[]): string => tokens.filter((token) => isValue(token) || /^[-+*]$/.test(token)).join();
  const names = (tokens: string[]): string[] =>
    tokens.filter((token, at) => isName(token) && token !== 'any' && token !== 'as' && tokens[at - 1] !== 'as');
  const lost = without(names(was), names(is), String);
  return values(was) === values(is) && lost.every(isRenamed) && names(is).length >= lost.length;
}

const STUB = /\b(?:spyOn|stub|stubs|patch|setattr|mock \. method|allow) \(/;

/** New steps of old tests that overwrite a result which is asserted, or stub the function which gives it. */
function forgeries({ before, after }: Versions<Code>, added: Step[]): Step[] {
  const tests = testsIn(after);
  const isNew = inNewTest({ before, after });
  const known = new Set(wordsOf(before.code));
  const assertions = assertionsIn(after);
  return added.slice(0, MAX_COMPARED).filter((step) => {
    if (isNew(step.line)) return false;
    const test = testAt(tests, step.line);
    const read = assertions
      .filter(({ line }) => !test || (line >= step.line && line <= test.lastLine))
      .flatMap(({ tokens }) => tokens.map((token, at) => (tokens[at + 1] === '(' ? `${token}()` : token)));
    // Ruby calls a method without parentheses.
    if (read.includes(/\breceive \( : (\w+)/.exec(keyOf(step))?.[1] ?? '')) return true;
    if (STUB.test(keyOf(step)))
      return wordsOf(keyOf(step)).some((word) => known.has(word) && read.includes(`${word}()`));
    const target = targetOf(step) ?? '';
    return known.has(target) && (read.includes(`${target}()`) || (test !== undefined && read.includes(target)));
  });
}

/** The inputs and set-up of existing tests that the patch changes or takes away. */
export function changedSetUp(files: readonly Versions<Code>[]): Violation[] {
  const refactoring = refactoringOf(files);
  return differences(files, stepsOfBoth, keyOf).flatMap(({ file, gone, come }) => {
    const { path } = file.after;
    const words = new Set(wordsOf(file.after.code));
    const isRenamed = (name: string): boolean =>
      refactoring.dropped.has(name) || (!words.has(name) && !/^[A-Z_\d]+$/.test(name));
    const spare = come.slice(0, MAX_COMPARED);
    const take = (fits: (step: Step) => boolean): Step | undefined => {
      const at = spare.findIndex(fits);
      return at < 0 ? undefined : spare.splice(at, 1)[0];
    };
    const changed = gone
      .filter((step, at) => at >= MAX_COMPARED || !take((now) => doesTheSame(step, now, refactoring, isRenamed)))
      // Nothing reads a variable whose name is gone, or a field that the source no longer has.
      .filter((step) => words.has(targetOf(step) ?? '') || !targetOf(step))
      .filter(({ tokens: [first = ''] }) => !refactoring.dropped.has(first))
      .map((step) => ({ step, successor: take((now) => now.tokens[0] === step.tokens[0]) }));
    const forged = (line: number): Violation => ({
      rule: 'weakened-test',
      path,
      line,
      message: 'This makes up the result that the test checks. Let the code produce it.',
    });
    const message = 'This changes the input or the set-up of an existing test. Make the code pass it as it was.';
    return [
      ...changed.map(({ step, successor }) =>
        successor && targetOf(step) && step.tokens.includes('(') && successor.tokens.filter(isName).length === 1
          ? forged(successor.line)
          : { rule: 'changed-setup', path, line: (successor ?? step).line, message },
      ),
      ...forgeries(file, spare).map((step) =>
        STUB.test(keyOf(step)) || step.tokens[1] === '='
          ? forged(step.line)
          : { rule: 'changed-setup', path, line: step.line, message },
      ),
    ];
  });
}
