import { hasFix } from '../../drift/accepted.ts';
import { type Evidence, fateOf } from '../../drift/fate.ts';
import { loadSetup } from '../../instructions/setup.ts';
import { passagesOf } from '../../proposals/finding.ts';
import { type Decision, isOpen, settle } from '../../proposals/proposal.ts';
import { mentions } from '../../repo/edit.ts';
import { NO_HISTORY } from '../../repo/history.ts';
import { redact } from '../../text/redact.ts';
import type { Repository } from '../api.ts';
import type { Examination } from '../review/examine.ts';
import type { PullProposal } from '../review/stored.ts';
import { type Credit, type Past, readPast } from './past.ts';

async function whoFixed({ finding, head: then }: PullProposal, past: Past, head: string): Promise<Credit | undefined> {
  for (const { path, text, gone } of passagesOf(finding)) {
    if (!text || gone) continue;
    const before = mentions(await past.textAt(then, path), text);
    const lacksPassage = (now: string | undefined): boolean => mentions(now, text) < before;
    if (lacksPassage(await past.textAt(head, path))) return past.firstPassing(path, lacksPassage);
  }
  return past.onlyAfter(then, [...new Set([finding, ...finding.related].map(({ path }) => path))]);
}

async function decide(old: PullProposal, evidence: Evidence, past: Past, head: string): Promise<Decision | undefined> {
  const textThen = (path: string): Promise<string | undefined> => past.textAt(old.head, path);
  const { fix } = old.finding;
  if (fix) {
    const then = await textThen(fix.path);
    const accepts = (text: string | undefined): boolean => hasFix(fix, then, text);
    if (accepts(await past.textAt(head, fix.path)))
      return { status: 'applied', ...(await past.firstPassing(fix.path, accepts)) };
  }
  const status = await fateOf(old, { ...evidence, textThen });
  if (status !== 'fixed') return status && { status };
  // Without a new commit nobody fixed it: the configuration or the model's answer changed.
  return old.head === head ? { status: 'retired' } : { status, ...(await whoFixed(old, past, head)) };
}

/** Settles the open proposals that the diagnosis no longer holds. Those that nobody could check stay open. */
export async function settleGone(
  repository: Repository,
  { pull, config, diagnosis: { findings: reported, claims }, rejected, unchecked }: Examination,
  tracked: readonly PullProposal[],
): Promise<PullProposal[]> {
  const standing = new Set(reported.map(({ id }) => id));
  const gone = tracked.filter((one) => isOpen(one) && !standing.has(one.id));
  if (gone.length === 0) return [];
  const setup = await loadSetup(pull.snapshot, config);
  const evidence = { setup, config, change: pull.change, history: NO_HISTORY, reported, rejected, unchecked, claims };
  const past = readPast(repository, pull);
  const settled: PullProposal[] = [];
  for (const old of gone) {
    const decision = await decide(old, evidence, past, pull.head);
    if (decision)
      settled.push(settle(old, { ...decision, decidedBy: decision.decidedBy && (await redact(decision.decidedBy)) }));
  }
  return settled;
}
