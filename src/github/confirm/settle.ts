import { RULES } from '../../drift/rules/index.ts';
import { silencer } from '../../drift/silence.ts';
import { documentAt, loadSetup, type Setup } from '../../instructions/setup.ts';
import { fingerprint, isByModel, passagesOf, type Related } from '../../proposals/finding.ts';
import { splitLines } from '../../repo/edit.ts';
import { historyWith, NO_HISTORY } from '../../repo/history.ts';
import { redact } from '../../text/redact.ts';
import type { Repository } from '../api.ts';
import type { Examination } from '../review/examine.ts';
import type { Decision, Tracked } from '../review/marker.ts';
import { type Decided, faultOf, isUndecided } from '../review/tracked.ts';
import { hasFix } from './accepted.ts';
import { type Credit, type Past, readPast } from './past.ts';

// A finding that a diagnosis no longer holds need not be mended. This finds out what became of it.

interface Evidence extends Examination {
  setup: Setup;
  past: Past;
}

/** `retired`: it is no longer reported, for another reason than a fix. Undefined while nobody has looked. */
type Fate = 'fixed' | 'retired' | undefined;

const mentions = (text: string | undefined, passage: string): number =>
  splitLines(text ?? '')
    .join('\n')
    .split(passage).length - 1;

/** Runs the rules with nothing silenced, and without asking whether the base branch has the fault too. */
async function fateByRules(old: Tracked, { setup, config, pull, diagnosis }: Evidence): Promise<Fate> {
  const document = setup.documents.get(old.path);
  const history = historyWith(pull.change.files, NO_HISTORY);
  const context = { config, change: pull.change, history, setup, documents: document ? [document] : [] };
  const found = (await Promise.all(RULES.map((rule) => rule.check(context)))).flat();
  const reported = diagnosis.findings.filter((finding) => faultOf(finding) === faultOf(old)).length;
  if (found.filter((finding) => fingerprint(finding) === faultOf(old)).length > reported) return 'retired';
  // Once the base branch has the deletion, the rules no longer know of it.
  const isStillGone = old.related.some(({ path, gone }) => gone && setup.tree.kindOf(path) === 'missing');
  return reported === 0 && isStillGone && mentions(document?.text, old.text) > 0 ? 'retired' : 'fixed';
}

async function fateByModel(old: Tracked, evidence: Evidence): Promise<Fate> {
  const { setup, config, diagnosis, past, unchecked } = evidence;
  const today = <Side extends Related>(side: Side): Side => {
    const lines = documentAt(setup, side.path)?.markdown.lines ?? [];
    return { ...side, line: lines.indexOf(side.text?.split('\n')[0] ?? '') + 1 };
  };
  if (silencer(setup, config)({ ...today(old), related: old.related.map(today) })) return 'retired';
  const sides = [old, ...old.related];
  for (const { path } of sides) {
    const ignores = mentions(documentAt(setup, path)?.text, 'driftmend-ignore');
    if (ignores > 0 && ignores > mentions(await past.textAt(old.head, path), 'driftmend-ignore')) return 'retired';
  }
  if (unchecked) return undefined;
  // Reworded, and still at odds: a newer finding takes its place.
  const isHeir = (side: Related): boolean => sides.some(({ path, text }) => path === side.path && text === side.text);
  const heirs = diagnosis.findings.filter(isByModel);
  return heirs.some((heir) => [heir, ...heir.related].some(isHeir)) ? 'retired' : 'fixed';
}

function fateOf(old: Tracked, evidence: Evidence): Fate | Promise<Fate> {
  const { setup, pull, rejected } = evidence;
  const paths = passagesOf(old).map(({ path }) => path);
  if (setup.unread.some(({ path }) => paths.includes(path))) return undefined;
  const hasMoved = pull.change.files.some(({ from }) => from !== undefined && paths.includes(from));
  const isExcluded = setup.snapshot.entries.get(old.path) === 'file' && !documentAt(setup, old.path);
  // These rules speak of files that are no documents.
  const needsDocument = old.rule !== 'hidden-document' && old.rule !== 'dangling-symlink';
  const isRejected = isByModel(old) && rejected.some(({ finding }) => fingerprint(finding) === faultOf(old));
  if (isRejected || hasMoved || (isExcluded && needsDocument)) return 'retired';
  return isByModel(old) ? fateByModel(old, evidence) : fateByRules(old, evidence);
}

async function whoFixed(old: Tracked, { past, pull }: Evidence): Promise<Credit | undefined> {
  for (const { path, text } of passagesOf(old)) {
    if (!text) continue;
    const before = mentions(await past.textAt(old.head, path), text);
    const lacksPassage = (now: string | undefined): boolean => mentions(now, text) < before;
    if (lacksPassage(await past.textAt(pull.head, path))) return past.firstPassing(path, lacksPassage);
  }
  return past.onlyAfter(old.head, [...new Set([old, ...old.related].map(({ path }) => path))]);
}

async function decide(old: Tracked, evidence: Evidence): Promise<Decision | undefined> {
  const { past, pull } = evidence;
  const { fix } = old;
  const decision = async (status: Decision['status'], credit?: Credit): Promise<Decision> => ({
    status,
    at: new Date().toISOString(),
    ...credit,
    by: credit?.by && (await redact(credit.by)),
  });
  if (fix) {
    const then = await past.textAt(old.head, fix.path);
    const accepts = (text: string | undefined): boolean => hasFix(fix, then, text);
    if (accepts(await past.textAt(pull.head, fix.path))) {
      return decision('applied', await past.firstPassing(fix.path, accepts));
    }
  }
  const fate = await fateOf(old, evidence);
  if (fate !== 'fixed') return fate && decision(fate);
  // With no commit since, only the configuration or the model has changed its mind.
  return old.head === pull.head ? decision('retired') : decision(fate, await whoFixed(old, evidence));
}

/** What became of the open proposals that the diagnosis no longer holds. Those that nobody could check stay open. */
export async function settle(
  repository: Repository,
  examination: Examination,
  tracked: readonly Tracked[],
): Promise<Decided[]> {
  const { pull, config, diagnosis } = examination;
  const standing = new Set(diagnosis.findings.map(({ id }) => id));
  const gone = tracked.filter((one) => isUndecided(one) && !standing.has(one.id));
  if (gone.length === 0) return [];
  const evidence = { ...examination, setup: await loadSetup(pull.snapshot, config), past: readPast(repository, pull) };
  const decided: Decided[] = [];
  for (const old of gone) {
    const decision = await decide(old, evidence);
    if (decision) decided.push({ ...old, decision });
  }
  return decided;
}
