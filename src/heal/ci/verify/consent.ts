import { digest } from '../../../text/digest.ts';
import type { Fix } from '../../state.ts';
import type { HealContext } from '../context.ts';
import type { Incident } from '../incident.ts';

/** Names all the code that verifying a fix would run, so that approving one patch approves no other. */
export const patchDigest = ({ files, test }: Pick<Fix, 'files' | 'test'>): string =>
  digest(JSON.stringify([files, test?.files ?? []]), 64);

export const hasConsent = async (context: HealContext, { approved }: Incident, fix: Fix): Promise<boolean> =>
  approved.includes(patchDigest(fix)) || (await context.config()).heal.push;
