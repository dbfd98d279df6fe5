import { staleReferencesOf } from '../references/stale.ts';
import type { Rule } from '../rule.ts';

export const stalePath: Rule = {
  id: 'stale-path',
  description: 'A document names a file or folder that is not there.',
  check: (context) => staleReferencesOf('stale-path', context),
};
