import * as z from 'zod';
import type { Config } from '../../config/config.ts';
import { openSource, type Source, showAround, sizesOf } from '../../model/material.ts';
import { tagged } from '../../model/tagged.ts';
import type { ChangedFile } from '../../repo/change.ts';
import { unifiedDiff } from '../../repo/edit.ts';
import { overlay } from '../../repo/patch.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { paragraphs } from '../../text/markdown.ts';
import type { Briefing } from '../debugger/briefing.ts';
import { type Session, tidy } from '../debugger/debugger.ts';
import { guard } from '../guard/guard.ts';
import { isTestFile } from '../guard/paths.ts';
import { changesExpectation, type Violation } from '../guard/violation.ts';
import { cleanScope, cleanSummary } from '../message.ts';
import { capsText, widerCapsFor } from '../patch-size.ts';
import { reservationAboutRevert } from '../reverts.ts';
import { reviewPatch } from '../sceptic.ts';
import type { Files, Fix, HealEvent, Hypothesis, Review } from '../state.ts';
import type { Triage } from '../triage/result.ts';
import { applyEdits, applyMoves, Misfit, moveSchema, replacementSchema } from './edits.ts';
import { IMPLEMENTER } from './prompt.ts';

const FILES_CHARS = 120_000;
const MAX_FILE_CHARS = 60_000;
const MAX_TEST_FILES = 2;

const answerSchema = z.object({
  test: z.object({ name: z.string(), edits: z.array(replacementSchema) }).nullable(),
  moves: z.array(moveSchema).catch([]),
  edits: z.array(replacementSchema),
  scope: z.string(),
  summary: z.string(),
});

type Answer = z.infer<typeof answerSchema>;

/** The test files that the log names, or else those that hold the first failed test's own name. */
async function failingTestFiles({ scene, named }: Briefing, { failedTests }: Triage): Promise<string[]> {
  const mentioned = [...named.keys()].filter((path) => isTestFile(path));
  const parts = failedTests[0]?.split(' › ');
  if (mentioned.length > 0 || !parts) return mentioned;
  const { snapshot, searchLimit } = scene;
  const tests = [...snapshot.entries.keys()].filter((path) => isTestFile(path)).slice(0, searchLimit);
  const contents = [...(await snapshot.read(tests))];
  // tape names the assertion last, and that may be its own wording.
  for (const part of parts.toReversed()) {
    const holders = contents.filter(([, { text }]) => text?.includes(part));
    if (holders.length > 0) return holders.map(([path]) => path);
  }
  return [];
}

/** The cited file first. Small files are shown whole, and large ones share the rest of the room. */
async function showFiles(briefing: Briefing, { path, line, files = [] }: Hypothesis, failure: Triage): Promise<string> {
  const { scene, named } = briefing;
  const tests = (await failingTestFiles(briefing, failure)).slice(0, MAX_TEST_FILES);
  const shown = new Map<string, string>();
  const sources: { name: string; source: Source; size: number }[] = [];
  for (const name of new Set([path, ...files, ...tests])) {
    const source = await openSource(scene, name);
    shown.set(name, 'fault' in source ? tagged('result', source.fault) : '');
    if (!('fault' in source)) sources.push({ name, source, size: sizesOf(source).reduce((sum, one) => sum + one, 0) });
  }
  let left = FILES_CHARS;
  for (const [index, { name, source }] of sources.sort((a, b) => a.size - b.size).entries()) {
    const places = [...(name === path ? [line] : []), ...(named.get(name) ?? [])];
    const text = showAround(source, places, Math.min(MAX_FILE_CHARS, left / (sources.length - index)));
    shown.set(name, text);
    left -= text.length;
  }
  return paragraphs(...shown.values());
}

async function testOf({ test }: Answer, snapshot: Snapshot, { failedTests, excerpt }: Triage): Promise<Fix['test']> {
  if (!test) return undefined;
  const name = test.name.trim();
  const files = [...(await applyEdits(snapshot, test.edits))];
  const stray = files.find(([path]) => !isTestFile(path));
  if (stray) throw new Misfit(`${JSON.stringify(stray[0])} is not a test file, so the new test may not edit it`);
  if (name === '' || files.length === 0 || !test.edits.some(({ replace }) => replace.includes(name))) {
    throw new Misfit(`the new test's edits do not hold its name, ${JSON.stringify(name)}`);
  }
  // The test counts as seen red when its name is among the failures, so it must not be there already.
  if ((failedTests.length > 0 ? failedTests : [excerpt]).some((failed) => failed.includes(name))) {
    throw new Misfit(`the failure already mentions ${JSON.stringify(name)}; the new test needs a name of its own`);
  }
  return { name, files };
}

/** A fix, and its files as the guard is told of them. */
async function fixOf(answer: Answer, snapshot: Snapshot, failure: Triage): Promise<{ fix: Fix; files: ChangedFile[] }> {
  const test = await testOf(answer, snapshot, failure);
  const tests = new Map(test?.files);
  const { patch, renames } = await applyMoves(snapshot, answer.moves);
  const edited = await applyEdits(overlay(snapshot, new Map([...tests, ...patch])), answer.edits);
  const changed = new Map([...patch, ...edited]);
  if (changed.size === 0) throw new Misfit(`the fix changes nothing (${answer.summary})`);
  // The test that passes must be the one that was seen to fail.
  const shared = [...changed.keys()].find((path) => tests.has(path));
  if (shared) throw new Misfit(`${JSON.stringify(shared)} is edited by both the new test and the fix`);
  const files = [...changed, ...tests];
  const before = await snapshot.read(files.map(([path]) => path));
  const fix = {
    scope: cleanScope(await tidy(answer.scope, 200)),
    summary: cleanSummary(await tidy(answer.summary, 200)),
    files,
    diff: files.map(([path, text]) => unifiedDiff(path, before.get(path)?.text, text ?? undefined)).join(''),
    test,
  };
  const moved = new Set(renames.values());
  const statusOf = ([path, text]: Files[number]): ChangedFile[] => {
    if (text === null) return moved.has(path) ? [] : [{ path, status: 'deleted' }];
    if (renames.has(path)) return [{ path, status: 'renamed', from: renames.get(path) }];
    return [{ path, status: snapshot.entries.has(path) ? 'modified' : 'added' }];
  };
  return { fix, files: files.flatMap(statusOf) };
}

/** What the guard and the sceptic hold against a fix, or else why only a person can accept it. */
async function review(session: Session, diagnosis: Hypothesis, fix: Fix, files: ChangedFile[]): Promise<Review> {
  const { state, briefing } = session;
  const { snapshot, config, authorsChange } = briefing.scene;
  const { outdatedBy } = diagnosis;
  const guardWith = (caps: Config): Promise<Violation[]> =>
    guard(overlay(snapshot, new Map(fix.files)), { before: snapshot, files }, caps);
  const wider = widerCapsFor(diagnosis, config);
  let found = await guardWith(config);
  const isWide = wider && found.some(({ rule }) => rule === 'oversized-patch');
  if (isWide) found = await guardWith(wider);
  const violations = found.filter((violation) => !outdatedBy || !changesExpectation(violation));
  if (violations.some(({ rule }) => rule !== 'changed-setup')) return { violations };
  const [setUp] = violations;

  const touched = files.flatMap(({ path, from = path, status }) => (status === 'added' ? [] : [from]));
  // Only the source can show that a change to its test is right.
  const shown = { ...diagnosis, files: [...touched, ...(((outdatedBy || setUp) && diagnosis.files) || [])] };
  const { objection, silence } = await reviewPatch(session, fix, await showFiles(briefing, shown, state.failure));
  if (objection !== undefined) return { violations: [], objection };
  // Nothing but the sceptic's word speaks for a changed set-up.
  if (setUp && silence) return { violations };

  const isLint = state.failure.class === 'lint';
  const reservation = [
    await reservationAboutRevert(snapshot, await authorsChange(), fix.files, isLint),
    outdatedBy && { reason: 'it brings a test up to date with a change that looks deliberate', commit: outdatedBy },
    setUp && { reason: `it changes the input or the set-up of a test, in ${setUp.path}` },
    silence && { reason: `no second reading confirmed it, since ${silence}` },
    isWide && { reason: 'it is larger than heal.maxPatchFiles or heal.maxPatchLines allows' },
  ].find((one) => typeof one === 'object');
  return { violations: [], reservation };
}

export async function implement(session: Session, diagnosis: Hypothesis): Promise<HealEvent> {
  const { attempt, state, briefing, model, onProgress } = session;
  const { scene, overview, earlierAttempts } = briefing;
  const { snapshot, config } = scene;
  const { path, line, cause, remedy, needsTest, outdatedBy } = diagnosis;
  const context = paragraphs(
    overview,
    earlierAttempts,
    '# The files',
    await showFiles(briefing, diagnosis, state.failure),
  );
  const task = paragraphs(
    '# The diagnosis',
    tagged('diagnosis', `${path}:${line}: ${cause}\nRemedy: ${remedy}`),
    needsTest ? 'A new test is required.' : 'The failing check is the test, so write no new one.',
    outdatedBy &&
      'A deliberate change has outdated the test, so you may change what it expects. It must ask as much as before.',
    `Change ${capsText(widerCapsFor(diagnosis, config) ?? config)}.`,
  );

  for (let correction: string | undefined; ; ) {
    const prompt = paragraphs(task, correction, `This is attempt ${attempt}, turn ${correction ? 2 : 1}.`);
    const answer = await model.ask({ system: IMPLEMENTER, context, prompt, schema: answerSchema });
    try {
      const { fix, files } = await fixOf(answer, snapshot, state.failure);
      // The second time it goes through: the attempt then fails for want of a test, and its patch is reported.
      if (needsTest && !fix.test && !correction) throw new Misfit('a new test is required, and there is none');
      return { kind: 'implemented', attempt, fix, ...(await review(session, diagnosis, fix, files)) };
    } catch (error) {
      if (!(error instanceof Misfit)) throw error;
      const fault = await tidy(error.message, 400);
      if (correction) return { kind: 'stumbled', attempt, why: `the edits could not be applied: ${fault}` };
      onProgress?.(`Correcting: ${fault}`);
      const told = tagged('fault', `${JSON.stringify(answer)}\n${fault}`);
      correction = `Nothing of your answer was applied. You have one chance to give all of it again, corrected.\n${told}`;
    }
  }
}
