import type { LoggedRepair } from '../proposals/repair.ts';
import { digest } from '../text/digest.ts';

export type Described = Pick<LoggedRepair, 'measure' | 'target' | 'summary' | 'reason' | 'fixes'>;

const MOVE = /^Move [\d,]+ sections? of /;

/** Stands for every move of sections, to ask whether moving was rejected before the model is paid to plan one. */
export const ANY_MOVE: Described = { measure: 'injectBytes', target: '', summary: 'Move 2 sections of ', reason: '' };

/**
 * What a repair is, without its counts, so that an edit elsewhere in the file leaves it the same. All moves of sections
 * are one: after any edit, the model would choose other sections and other names.
 */
export function gistOf({ measure, target, summary, reason }: Described): string {
  const uncounted = summary.replace(/\d[\d,]{0,20} |s\b/g, '');
  return digest(
    JSON.stringify(MOVE.test(summary) ? 'move' : [measure, target, uncounted, measure === 'drift' && reason]),
    8,
  );
}

/** What a person turns down by rejecting a repair. No later repair that shares one of these is offered. */
export const topicsOf = (repair: Described): string[] => [gistOf(repair), ...(repair.fixes ?? [])];
