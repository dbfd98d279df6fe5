import { staleCommands } from '../references/commands/stale.ts';
import type { Rule } from '../rule.ts';

export const staleCommand: Rule = {
  id: 'stale-command',
  description:
    'A command runs a package script, make target or just recipe that is not declared, or a Gradle, Task or mise task or a Gradle module that a change removes.',
  check: staleCommands,
};
