import * as z from 'zod';
import { UserError } from '../errors.ts';
import { withoutBom } from '../repo/edit.ts';
import { formatFix } from './fix-diff.ts';
import type { Proposal } from './proposal.ts';
import { formatVersion, versioned } from './version.ts';

const eventSchema = z.object({
  version: formatVersion,
  /** The proposal's. */
  id: z.string(),
  /** `accepted`: the proposed text went in. `fixed`: the fault was mended another way. */
  outcome: z.enum(['accepted', 'fixed']),
  rule: z.string(),
  path: z.string(),
  pull: z.int().optional(),
  proposedAt: z.string(),
  confirmedAt: z.string(),
  confirmedBy: z.string().optional(),
  commit: z.string().optional(),
  rationale: z.string(),
  /** What was proposed. */
  diff: z.string().optional(),
});

/** The trace of a fault that was mended. */
export type HealingEvent = z.infer<typeof eventSchema>;

/** The event of a proposal that was settled as applied or fixed. */
export function healingEvent(healed: Proposal): HealingEvent {
  const { id, status, finding, origin, site, proposedAt, decidedAt = proposedAt, decidedBy, commit } = healed;
  return {
    version: 1,
    id,
    rule: finding.rule,
    path: finding.path,
    pull: origin.kind === 'pull' ? origin.pull : undefined,
    proposedAt,
    outcome: status === 'applied' ? 'accepted' : 'fixed',
    confirmedAt: decidedAt,
    confirmedBy: decidedBy,
    commit,
    rationale: finding.message,
    diff: finding.fix && formatFix(finding.fix, site),
  };
}

export function parseEvent(text: string, file: string): HealingEvent {
  try {
    return versioned(eventSchema).parse(JSON.parse(withoutBom(text)));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error).replace(/\s+/g, ' ') : 'not JSON';
    throw new UserError(`${file}: not a healing event (${cause}).`);
  }
}
