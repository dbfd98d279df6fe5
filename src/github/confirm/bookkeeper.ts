import type { Rejection } from '../../drift/diagnosis.ts';
import { UserError } from '../../errors.ts';
import type { AnswerStore } from '../../model/model.ts';
import { recordedAnswers } from '../../proposals/answers.ts';
import { healingEvent } from '../../proposals/event.ts';
import { isHealed, isOpen, type Proposal } from '../../proposals/proposal.ts';
import { eventFile, loadProposals, proposalFile } from '../../proposals/records.ts';
import { rejectionsIn } from '../../proposals/rejections.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { isPassing, type Repository } from '../api.ts';
import { openLedger } from '../ledger.ts';
import type { PullState } from '../pull.ts';

/** Reads and writes the ledger for one run. */
export interface Bookkeeper {
  rejections: Rejection[];
  /** New answers are kept in memory until `record` writes them. */
  answers: AnswerStore;
  /** Call it once. `tracked` is oldest first. */
  record(pull: PullState, tracked: readonly Proposal[]): Promise<void>;
}

const isOf = (pull: PullState, { origin }: Proposal): boolean => origin.kind === 'pull' && origin.pull === pull.number;

/** Several pull requests can have the same fault, and the ledger has one file for it. */
function mayReplace(stored: Proposal, next: Proposal, pull: PullState): boolean {
  if (stored.status === 'rejected') return false;
  if (isOf(pull, stored) || next.status === 'rejected') return true;
  return isOpen(stored) ? pull.merged && next.status !== 'retired' : isOpen(next);
}

async function recordsOf(home: Snapshot, pull: PullState, tracked: readonly Proposal[]): Promise<[string, string][]> {
  const stored = new Map((await loadProposals(home)).records.map((proposal) => [proposal.id, proposal]));
  const isAbandoned = (one: Proposal): boolean => !pull.open && !pull.merged && isOf(pull, one) && isOpen(one);
  const retired = (one: Proposal): Proposal => ({ ...one, status: 'retired' });
  const latest = new Map(tracked.map((one) => [one.id, isAbandoned(one) ? retired(one) : one]));
  const proposals = [...latest.values()].flatMap((next) => {
    const old = stored.get(next.id);
    if (!old) return [next];
    if (!mayReplace(old, next, pull)) return [];
    // A finding for which the comments have no room gets a new date in every run.
    const isSame = isOf(pull, old) && !old.decidedAt && !next.decidedAt;
    return [isSame ? { ...next, proposedAt: old.proposedAt } : next];
  });
  // What no comment holds any more must not stay pending for ever.
  const orphans = [...stored.values()].filter((old) => isAbandoned(old) && !latest.has(old.id)).map(retired);
  const events = tracked.filter(isHealed).map(healingEvent);
  return [...[...proposals, ...orphans].map(proposalFile), ...events.map(eventFile)];
}

/**
 * The comments work without the ledger, so what GitHub refuses for good is only a warning. An outage ends the run:
 * it would raise what was rejected and pay for stored answers, and after closing no later run would write the records.
 */
export async function openBookkeeper(
  repository: Repository,
  warn: (message: string) => void,
): Promise<Bookkeeper | undefined> {
  function warnOf(error: unknown): undefined {
    if (!(error instanceof UserError) || isPassing(error)) throw error;
    warn(error.message);
  }
  const ledger = await openLedger(repository).catch(warnOf);
  const proposals = ledger && (await loadProposals(ledger.records).catch(warnOf));
  if (!ledger || !proposals) return undefined;
  for (const message of proposals.damaged) warn(`In the ledger, ${message}`);

  const fresh = new Map<string, string | null>();
  const answers = recordedAnswers(ledger.records, (patch) => {
    for (const [path, text] of patch) fresh.set(path, text);
  });
  return {
    rejections: rejectionsIn(proposals.records),
    answers: { set: answers.set, get: (key) => answers.get(key).catch(warnOf) },
    record: (pull, tracked) =>
      ledger
        .append(
          `Record pull request ${pull.number}`,
          async (home) => new Map([...fresh, ...(await recordsOf(home, pull, tracked))]),
        )
        .catch(warnOf),
  };
}
