import { staleReferencesOf } from '../references/stale.ts';
import type { Rule } from '../rule.ts';

export const brokenLink: Rule = {
  id: 'broken-link',
  description: 'A Markdown link leads to a missing file.',
  check: (context) => staleReferencesOf('broken-link', context),
};
