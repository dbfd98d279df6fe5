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

export type Confirmation = Pick<HealingEvent, 'outcome' | 'confirmedAt' | 'confirmedBy' | 'commit'>;

export function healingEvent(
  { id, finding, origin, proposedAt, site }: Proposal,
  confirmation: Confirmation,
): HealingEvent {
  const { rule, path, message: rationale, fix } = finding;
  const pull = origin.kind === 'pull' ? origin.pull : undefined;
  return {
    version: 1,
    id,
    rule,
    path,
    pull,
    proposedAt,
    ...confirmation,
    rationale,
    diff: fix && formatFix(fix, site),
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
