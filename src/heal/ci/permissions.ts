import type { HealContext } from './context.ts';
import type { Incident } from './incident.ts';

const TO_HEAL = { actions: 'write', contents: 'write', issues: 'write', pull_requests: 'write' };
/** Nothing of a fork is pushed, and it gets no issue. */
const FOR_A_FORK = { actions: 'read', contents: 'read', pull_requests: 'write' };

/** What the installation must still grant before a model's work on this incident could be used. */
export const missingPermissions = ({ permissions }: HealContext, { pull }: Incident): string[] =>
  Object.entries(pull?.fork ? FOR_A_FORK : TO_HEAL)
    .filter(([name, level]) => permissions[name] !== 'write' && permissions[name] !== level)
    .map(([name, level]) => `${name}: ${level}`);
