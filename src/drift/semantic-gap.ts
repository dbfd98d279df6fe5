import { clip } from '../text/markdown.ts';
import type { Semantic } from './diagnosis.ts';

/** A plain sentence, or nothing if the check ran. */
export function semanticGap({ status, reason = 'no reason was given' }: Semantic): string | undefined {
  if (status === 'ran') return undefined;
  return `The semantic check did not run${status === 'failed' ? ' to its end' : ''}: ${clip(reason, 500).replace(/\.$/, '')}.`;
}
