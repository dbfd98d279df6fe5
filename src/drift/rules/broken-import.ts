import { staleReferencesOf } from '../references/stale.ts';
import type { Rule } from '../rule.ts';

export const brokenImport: Rule = {
  id: 'broken-import',
  description: 'An `@import` names a missing file, so the agent reads nothing.',
  check: (context) => staleReferencesOf('broken-import', context),
};
