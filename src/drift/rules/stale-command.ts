import { staleCommands } from '../references/commands/stale.ts';
import type { Rule } from '../rule.ts';

export const staleCommand: Rule = {
  id: 'stale-command',
  description: 'A command runs a script, target or task that is not declared.',
  check: staleCommands,
};
