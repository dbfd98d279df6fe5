import { basename } from 'node:path';
import type { LocalResult } from '../../audit/local/audit.ts';
import { notify } from '../../audit/notify.ts';
import { headlineOf } from '../../audit/wording.ts';
import { loadUserConfig } from '../../config/user.ts';
import type { Io } from '../../io.ts';
import { plural } from '../../text/plural.ts';

/** Tells the person's own webhooks. A repository can name none. */
export async function notifyPerson(root: string, { audit, entries, repaired }: LocalResult, io: Io): Promise<void> {
  const { env } = io;
  const { webhooks: own } = await loadUserConfig(env);
  const webhooks = {
    discord: env.DRIFTMEND_DISCORD_WEBHOOK ?? own?.discord,
    slack: env.DRIFTMEND_SLACK_WEBHOOK ?? own?.slack,
  };
  const made = entries.filter(({ status }) => status === 'applied').flatMap(({ repairs }) => repairs).length;
  const next = repaired
    ? `Made ${plural(made, 'repair')}. ${headlineOf(repaired)}`
    : `Run \`driftmend ${entries.length > 0 ? 'queue' : 'audit'}\` in the project.`;
  const told = repaired ? { ...audit, repairs: [] } : audit;
  for (const warning of await notify(told, webhooks, { name: basename(root), next })) io.warn(`driftmend: ${warning}`);
}
