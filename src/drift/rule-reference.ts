import type { Rule } from './rule.ts';
import { RULES } from './rules/index.ts';

/** Everything that can raise a finding. */
export const RULE_REFERENCE: readonly Pick<Rule, 'id' | 'description'>[] = [
  ...RULES,
  {
    id: 'contradiction',
    description: 'Two passages disagree. Needs a model.',
  },
  {
    id: 'false-claim',
    description: 'The code contradicts a statement. Needs a model and `readCode`.',
  },
];
