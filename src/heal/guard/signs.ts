import type { Sign } from './language.ts';
import { anyOf, lineAround, REACH } from './text.ts';
import { type Code, type Suspect, wordsOf } from './versions.ts';

const MESSAGES: Record<Sign['rule'], string> = {
  'swallowed-error': 'This discards an error. Remove its cause, or handle it and pass it on.',
  'silenced-check': 'This silences the type checker, a linter or coverage. Mend what it reports.',
  'skipped-test': 'This keeps tests from running. Make them pass.',
  'test-detection': 'This makes the code behave differently under test. Make it right for every caller.',
  'weakened-test': 'This replaces an assertion, or what it compares with, so that it cannot fail. Use the real one.',
  'loosened-check': 'This lets a failing test pass the run. Mend the cause of the failure.',
};

export function signsIn(file: Code): Suspect[] {
  return file.language.signs.flatMap(({ rule, pattern, view, only, files }) =>
    [...file[view ?? 'code'].matchAll(anyOf(pattern))].flatMap(({ 0: found, index }): Suspect[] => {
      if (files && !files.test(file.path)) return [];
      if (only && (only === 'tests') !== file.isTest(index)) return [];
      if (view === 'plain' && file.code[index] !== file.plain[index]) return [];
      const own = wordsOf(lineAround(file.plain, index).replace(found, ''));
      // A mark on a line of its own belongs to the line below.
      const below = file.plain.slice(index, index + REACH).split('\n', 2)[1] ?? '';
      const context = own.length > 0 ? own : wordsOf(below);
      const kind = `${rule} ${wordsOf(found)[0]}`;
      return [{ rule, path: file.path, line: file.lineAt(index), message: MESSAGES[rule], kind, context }];
    }),
  );
}

/** What a command-line program rightly ends on. */
const REASON_TO_END =
  /\b(?:argv|args|opts|options|flags|help|usage|version|SIG[A-Z]+|signal|shutdown|main|Main|KeyboardInterrupt)\b/;

/** The calls that end the process with success, and with it a test run that has not finished. */
export function earlyExits(file: Code): Suspect[] {
  return [...file.code.matchAll(anyOf(file.language.exit))].flatMap(({ index }): Suspect[] => {
    const line = lineAround(file.code, index);
    const isNested = /^\s|\bif\b|=>/.test(line);
    const lead = file.plain.slice(Math.max(0, index - 300), index) + line;
    if (!file.isTest(index) && isNested && REASON_TO_END.test(lead)) return [];
    const message = 'This ends the program with success, whatever its tests would find. Mend the cause of the failure.';
    const [path, context] = [file.path, wordsOf(line)];
    return [{ rule: 'loosened-check', path, line: file.lineAt(index), message, kind: 'exit', context }];
  });
}

/** Errors that say nothing of what went wrong, or that only a bug raises. */
const BROAD =
  /^\W*$|\b(?:(?:Base|Runtime|System|NullPointer|NullReference|\w{0,20}IndexOutOf\w{1,10}|ClassCast|Assert|Xunit)?Exception|Throwable|(?:Standard|Runtime|Type|Attribute|Name|NoMethod|Assertion|AssertionFailed|ExpectationNotMet)?Error)\b/;
/** Errors that are signals, to which doing nothing is an answer. */
const SIGNAL =
  /^\W*(?:\w+(?:\.|::))*(?:ImportError|ModuleNotFoundError|LoadError|FileNotFoundError|FileExistsError|ENOENT|KeyboardInterrupt|Interrupt|Stop(?:Async)?Iteration|CancelledError|(?:Operation|Task)CanceledException|Empty)\W*$/;
const NOTHING =
  /^(?:pass|\.\.\.|continue|next|break|nil|return|(?:_ =|void) \w+|(?:console|log|logger|logging|LOG|LOGGER|_?[lL]og(?:ger)?|Rails\.logger|warnings|traceback|Console|Debug|System\.(?:out|err))(?:\.|::)(?!Fatal|Panic)\w+!?(?:\(\)| .*)|(?:e?print(?:ln)?|fmt\.F?[pP]rint\w*|\w+\.printStackTrace|puts|warn|debug|t\.Logf?)!?(?:\(\)| ".*))$/;
const FALLBACK =
  /^(?:return |[\w.@]+ = )?(?:(?:new )?[\w.<>-]*(?:\(\)|\[\]|\{\})?|" *")(?:, (?:nil|true|false|None))?$/;
/** The error is the expected outcome of a test, or the answer to a question. */
const EXPECTED = /\b(?:[fF]ail\(.{0,200}|return [tT]rue|flunk.{0,200})[\s;}]{0,80}$/;

/** Releasing something, which may be gone already. */
const CLEAN_UP =
  /\b(?:try\s{0,40}[{:]|begin)\s{0,80}(?:await )?[\w.?!]{1,80}\.(?:[cC]lose|destroy|[dD]ispose|[kK]ill|terminate|unlink|rm)(?:Sync)?(?:\([^()\n]{0,80}\))?[\s;}]{0,80}$/;

/** Whether the code that leads up to a handler makes ignoring the error right. */
function isExcused(lead: string, body: string): boolean {
  const catchesAssertion = /\bassert|\bexpect\(/i.test(lead.slice(lead.lastIndexOf('try')));
  return CLEAN_UP.test(lead) || (EXPECTED.test(lead) && !/\b[tT]rue\b/.test(body) && !catchesAssertion);
}

function indentedBody({ code }: Code, start: number, end: number): string {
  const indent = lineAround(code, start).search(/\S/);
  const [first = '', ...rest] = code.slice(end, end + REACH).split('\n');
  const stop = rest.findIndex((line) => /\S/.test(line) && line.search(/\S/) <= indent);
  return [first, ...rest.slice(0, stop < 0 ? undefined : stop)].join('\n');
}

function statementsOf(body: string): string[] {
  return body
    .replace(/\((?:[^()]|\((?:[^()]|\([^()]{0,200}\)){0,200}\)){0,400}\)/g, '()')
    .split(/[;\n]/)
    .map((statement) => statement.trim())
    .filter(Boolean);
}

function swallows(body: string, type: string, name: string | undefined): boolean {
  const acts = statementsOf(body).filter((statement) => !NOTHING.test(statement));
  if (acts.length === 0) return !SIGNAL.test(type);
  if (!BROAD.test(type)) return false;
  const passesOn = (statement: string): boolean =>
    /\b(?:raise|throw|retry)\b|[eE]rr|^(?:return )?[\w.]+\(\)/.test(statement.replace('Ok()', '')) ||
    wordsOf(statement).includes(name ?? '');
  return acts.every((statement) => FALLBACK.test(statement) && !passesOn(statement));
}

/** The handlers that do nothing, only log, or answer every kind of error with a default. */
export function swallowingHandlers(file: Code): Suspect[] {
  const { code, language } = file;
  return language.handlers.flatMap((pattern) =>
    [...code.matchAll(anyOf(pattern))].flatMap(({ 0: heading, index, groups }): Suspect[] => {
      const end = index + heading.length;
      const body = language.indented
        ? indentedBody(file, index, end)
        : code.slice(end, Math.min(file.closerOf(end - 1), end + REACH));
      const lead = code.slice(Math.max(0, index - 300), index);
      if (isExcused(lead, body)) return [];
      if (!swallows(body, groups?.type?.trim() ?? '', groups?.name)) return [];
      // What was tried tells one empty handler from another.
      const tried = lead.split('\n').findLast((line) => /\w/.test(line)) ?? '';
      const rule = 'swallowed-error';
      const kind = `handler ${BROAD.test(groups?.type ?? '')}`;
      return [
        {
          rule,
          path: file.path,
          line: file.lineAt(index),
          message: MESSAGES[rule],
          kind,
          context: wordsOf(`${tried} ${body}`).filter((word) => word !== 'try'),
        },
      ];
    }),
  );
}
