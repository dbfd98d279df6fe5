import type { HealingEvent } from '../proposals/event.ts';
import { isOpen, type Proposal } from '../proposals/proposal.ts';
import type { Entry } from '../proposals/repair.ts';

export interface Counts {
  /** The sum of the others. */
  caught: number;
  pending: number;
  accepted: number;
  /** Mended another way. */
  fixed: number;
  rejected: number;
}

/** What one record says of a proposal. */
interface Trace {
  id: string;
  proposed: number;
  /** Infinity while it is open, or when a person set the status by hand. */
  decided: number;
  outcome?: 'accepted' | 'fixed' | 'rejected';
  open?: Entry;
}

const OUTCOMES: Partial<Record<Proposal['status'], Trace['outcome']>> = {
  applied: 'accepted',
  fixed: 'fixed',
  rejected: 'rejected',
};

const proposalTrace = (proposal: Entry): Trace => ({
  id: proposal.id,
  proposed: Date.parse(proposal.proposedAt),
  decided: isOpen(proposal) || !proposal.decidedAt ? Infinity : Date.parse(proposal.decidedAt),
  outcome: OUTCOMES[proposal.status],
  open: isOpen(proposal) ? proposal : undefined,
});

const eventTrace = ({ id, proposedAt, confirmedAt, outcome }: HealingEvent): Trace => ({
  id,
  proposed: Date.parse(proposedAt),
  decided: Date.parse(confirmedAt),
  outcome,
});

/**
 * One proposal leaves up to four records: a queue file and an event, in each home. Those of one id count once, unless
 * the fault was raised again after it had been decided. A retired entry counts for nothing.
 */
export function tally(
  proposals: readonly Entry[],
  events: readonly HealingEvent[],
): { counts: Counts; pending: Entry[] } {
  const traces = [...events.map(eventTrace), ...proposals.map(proposalTrace)]
    .filter(({ outcome, open }) => outcome ?? open)
    .sort((a, b) => a.proposed - b.proposed);
  const latest = new Map<string, Trace>();
  const merged: Trace[] = [];
  for (const trace of traces) {
    const earlier = latest.get(trace.id);
    if (earlier && trace.proposed <= Math.max(earlier.proposed, earlier.decided)) {
      earlier.outcome ??= trace.outcome;
      earlier.decided = Math.min(earlier.decided, trace.decided);
    } else {
      latest.set(trace.id, trace);
      merged.push(trace);
    }
  }
  const pending = merged.flatMap(({ outcome, open }) => (outcome || !open ? [] : [open]));
  const count = (wanted: Trace['outcome']): number => merged.filter(({ outcome }) => outcome === wanted).length;
  const decided = { accepted: count('accepted'), fixed: count('fixed'), rejected: count('rejected') };
  return { counts: { caught: merged.length, pending: pending.length, ...decided }, pending };
}

export function sumOf(all: readonly Counts[]): Counts {
  const sum: Counts = { caught: 0, pending: 0, accepted: 0, fixed: 0, rejected: 0 };
  for (const counts of all) for (const key of Object.keys(sum) as (keyof Counts)[]) sum[key] += counts[key];
  return sum;
}
