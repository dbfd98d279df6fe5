import type { LoggedRepair } from '../proposals/repair.ts';
import { digest } from '../text/digest.ts';

export type Described = Pick<LoggedRepair, 'measure' | 'target' | 'summary' | 'reason' | 'fixes' | 'sections'>;

/** What a repair is, without its counts, so that an edit elsewhere in the file leaves it the same. */
export function gistOf({ measure, target, summary, reason }: Described): string {
  const uncounted = summary.replace(/\d[\d,]{0,20} |s\b/g, '');
  return digest(JSON.stringify([measure, target, uncounted, measure === 'drift' && reason]), 8);
}

/** What a person turns down by rejecting a repair. No later repair that shares one of these is offered. */
export const topicsOf = (repair: Described): string[] => [
  gistOf(repair),
  ...(repair.fixes ?? []),
  ...(repair.sections ?? []),
];
