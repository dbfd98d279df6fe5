import { staleReferencesOf } from '../references/stale.ts';
import type { Rule } from '../rule.ts';

export const stalePath: Rule = {
  id: 'stale-path',
  description: 'A file or folder that a document names is gone, was never there, or has other letter case.',
  check: (context) => staleReferencesOf('stale-path', context),
};
