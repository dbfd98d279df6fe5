import type { MissingHistory } from '../../local/missing-history.ts';
import type { Baseline } from '../diagnosis.ts';
import type { Entry } from './file.ts';

/** Which entries may go. Without the whole history, the rules miss faults that are still there. */
export function partedEntries(baseline?: Baseline, missing?: MissingHistory): { kept: Entry[]; spent: Entry[] } {
  const { kept = [], spent = [], unfound = [] } = baseline ?? {};
  return missing ? { kept: [...kept, ...unfound], spent } : { kept, spent: [...spent, ...unfound] };
}
