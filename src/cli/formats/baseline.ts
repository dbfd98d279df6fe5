import { BASELINE_PATH } from '../../config/config.ts';
import type { BaselineUpdate } from '../../drift/local/write-baseline.ts';
import { plural } from '../../text/plural.ts';

export interface BaselineCounts {
  accepted: number;
  /** Entries whose fault is gone. */
  spent: number;
}

const findings = (count: number): string => plural(count, 'finding');

/** What a run did to the baseline. `wasAsked`: a person who asked to write it also hears that nothing changed. */
export function updateLines({ added, removed, moved, personal, size }: BaselineUpdate, wasAsked: boolean): string[] {
  const lines: string[] = [];
  if (added > 0) lines.push(`Added ${findings(added)} to ${BASELINE_PATH}.`);
  if (removed > 0 && size > 0) lines.push(`Removed ${plural(removed, 'mended finding')} from ${BASELINE_PATH}.`);
  if (moved > 0 && size > 0) lines.push(`Updated ${BASELINE_PATH} for renamed documents.`);
  if (removed > 0 && size === 0) lines.push(`Deleted ${BASELINE_PATH}: every finding in it is mended.`);
  if (wasAsked && lines.length === 0) lines.push('There is nothing to add to the baseline.');
  if (personal > 0)
    lines.push(`Left ${findings(personal)} out of the baseline, which must not quote a file that git does not share.`);
  return lines;
}

/** Nothing where no entry is about what was checked, as in a subfolder. */
export const baselineLines = ({ accepted, spent }: BaselineCounts): string[] => [
  ...(accepted + spent > 0
    ? [`The baseline accepts ${plural(accepted, 'known finding')}, listed in ${BASELINE_PATH}.`]
    : []),
  ...(spent > 0
    ? [`It still lists ${findings(spent)} that ${spent === 1 ? 'is' : 'are'} now mended, which --fix takes out.`]
    : []),
];
