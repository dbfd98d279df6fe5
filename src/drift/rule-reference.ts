import type { Rule } from './rule.ts';
import { RULES } from './rules/index.ts';

/** Everything that can raise a finding. */
export const RULE_REFERENCE: readonly Pick<Rule, 'id' | 'description'>[] = [
  ...RULES,
  {
    id: 'contradiction',
    description: 'Two passages cannot both be followed (hard), or pull apart in tone or wording (soft). Needs a model.',
  },
  {
    id: 'false-claim',
    description: 'A statement says something of the code that the code contradicts. Needs a model, and `readCode`.',
  },
];
