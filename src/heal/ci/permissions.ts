import { HEAL_WORKFLOW } from '../../config/heal-workflow.ts';
import type { HealContext } from './context.ts';
import type { Incident } from './incident.ts';

export const TO_HEAL = { actions: 'write', contents: 'write', issues: 'write', pull_requests: 'write' };
/** Nothing of a fork is pushed, and it gets no issue. */
const FOR_A_FORK = { actions: 'read', contents: 'read', pull_requests: 'write' };

/** What must still be granted before a model's work on this incident could be used. */
export const missingPermissions = ({ permissions }: HealContext, { pull }: Incident): string[] =>
  Object.entries(pull?.fork ? FOR_A_FORK : TO_HEAL)
    .filter(([name, level]) => permissions[name] !== 'write' && permissions[name] !== level)
    .map(([name, level]) => `${name}: ${level}`);

export const holderOf = ({ host }: HealContext): string => (host === 'app' ? 'App' : 'workflow');

/** Says which permissions are missing, and where they are granted. */
export function lackOf({ host }: HealContext, missing: string[]): string {
  const names = missing.map((permission) => `\`${permission}\``).join(', ');
  return host === 'app'
    ? `The App lacks ${names}. An owner can grant that in the installation's settings.`
    : `The workflow lacks ${names.replace('_', '-')}. Add that under \`permissions:\` in \`${HEAL_WORKFLOW}\`.`;
}
