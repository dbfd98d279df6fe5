import { createHash } from 'node:crypto';
import type { Fix } from '../../state.ts';
import type { HealContext } from '../context.ts';
import type { Incident } from '../incident.ts';

/** Names all the code that verifying a fix would run, so that approving one patch approves no other. */
export const patchDigest = ({ files, test }: Fix): string =>
  createHash('sha256')
    .update(JSON.stringify([files, test?.files ?? []]))
    .digest('hex');

export const hasConsent = async (context: HealContext, { approved }: Incident, fix: Fix): Promise<boolean> =>
  approved.includes(patchDigest(fix)) || (await context.config()).heal.push;
