// `scriptedHealer(attempts)` plays the debugger and the implementer, for `startAnthropic` and `startClaude`.
// It holds no state: it reads the attempt and the turn from each request. Entry n answers attempt n, and the last
// entry answers any later one. An entry is `{ notCode: 'reason', nextStep? }`, or:
//
//   lookups?          asked for in the first turn: [{ tool, path?, text?, from?, to? }], where `tool` is
//                     read, search, list, log or change
//   path, quote       the place. Its line is taken from `line`, or else from the file as the request shows it; a
//                     file that is not shown is searched first. A quote that is nowhere is cited at line 1.
//   cause, remedy, needsTest?
//   files?            what the implementer is shown; by default every file that the entry edits
//   edits             [{ path, find, replace }]; an empty or absent `find` creates the file
//   moves?            [{ path, to }]; an empty `to` deletes
//   test?             { name, edits }: the new test. Its name must stand in its file.
//   scope?, summary?
//   outdatedBy?       true to name the newest of the author's commits as the one that outdated a test
//   doubt?
//   objection?        the sceptic refuses a patch that holds this entry's first replacement, with these words
//   corrected?        fields that replace the above once the request says that an answer did not fit
import { textOf } from './stand-in.ts';

export const isImplementer = (request) => 'edits' in request.output_config.format.schema.properties;

export const isPatchSceptic = (request) => 'removesCause' in request.output_config.format.schema.properties;

/** The request's own last lines, which no log or file can stand in. */
function positionOf(request) {
  const [, attempt, turn] = [...textOf(request).matchAll(/^This is attempt (\d+), turn (\d+)/gm)].at(-1);
  return { attempt: Number(attempt), turn: Number(turn) };
}

function lineOf(text, path, quote) {
  const start = quote.trim().split('\n')[0];
  let current = '';
  for (const row of text.split('\n')) {
    const tag = /^<\/?\w+-[\da-f]{12}(?: path=("(?:[^"\\]|\\.)*"))?/.exec(row);
    if (tag) current = tag[1] && JSON.parse(tag[1]);
    const [, file = current, line, content] = /^(?:(.+?):)??(\d+)\| (.*)$/s.exec(row) ?? [];
    if (file === path && content?.includes(start)) return Number(line);
  }
}

function debug(request, entry, turn) {
  const { notCode, nextStep = 'Ask whoever runs the CI.', path, quote, cause, remedy, needsTest = false } = entry;
  const mayLook = 'lookups' in request.output_config.format.schema.properties;
  const nothing = { ...(mayLook && { lookups: [] }), diagnosis: null, notCode: null };
  const line = notCode ? 1 : (entry.line ?? lineOf(textOf(request), path, quote));
  const lookups = [
    ...(entry.lookups ?? []),
    ...(line ? [] : [{ tool: 'search', path, text: quote.trim().split('\n')[0] }]),
  ].map((lookup) => ({ path: '', text: '', from: 0, to: 0, ...lookup }));
  if (mayLook && turn === 1 && lookups.length > 0) return { ...nothing, lookups };
  if (notCode) return { ...nothing, notCode: { reason: notCode, nextStep } };
  const { doubt = null } = entry;
  const outdatedBy = entry.outdatedBy ? /^{"commit":"(\w+)"/m.exec(textOf(request))?.[1] : null;
  const files = entry.files ?? [...(entry.edits ?? []), ...(entry.test?.edits ?? [])].map((edit) => edit.path);
  return {
    ...nothing,
    diagnosis: { path, line: line ?? 1, quote, cause, remedy, needsTest, files, outdatedBy, doubt },
  };
}

function implement({ edits = [], moves = [], test, scope = 'app', summary = 'correct the fault' }) {
  const whole = (some) => some.map((edit) => ({ find: '', ...edit }));
  return {
    test: test ? { name: test.name, edits: whole(test.edits) } : null,
    moves,
    edits: whole(edits),
    scope,
    summary,
  };
}

export const scriptedHealer = (attempts) => (request) => {
  if (isPatchSceptic(request)) {
    const patch = textOf(request).split('# The patch').at(-1);
    const { objection } = attempts.find((entry) => entry.objection && patch.includes(entry.edits[0].replace)) ?? {};
    return { answer: { reason: objection ?? 'It removes the cause.', removesCause: !objection } };
  }
  const { attempt, turn } = positionOf(request);
  const scripted = attempts[attempt - 1] ?? attempts.at(-1);
  const entry = /^<fault-[\da-f]{12}>$/m.test(textOf(request)) ? { ...scripted, ...scripted.corrected } : scripted;
  return { answer: isImplementer(request) ? implement(entry) : debug(request, entry, turn) };
};
