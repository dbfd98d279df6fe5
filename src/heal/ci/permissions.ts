import { UserError } from '../../errors.ts';
import { isDenied, statusOf } from '../../github/api.ts';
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

/** GitHub's words, if it refused for good. Any other error is thrown again, and delays the job. */
export function refusalIn(error: unknown): string {
  const cause = error instanceof UserError && statusOf(error.cause ?? {}) !== undefined ? error.cause : error;
  if (!isDenied(cause) && ![404, 410, 422].includes(statusOf(cause) ?? 0)) throw cause;
  return (cause as Error).message.replace(/ - https:\/\/\S+$/, '');
}
