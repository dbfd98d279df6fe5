import { clip, oneLine } from '../text/markdown.ts';
import { plural } from '../text/plural.ts';
import type { Audit } from './result.ts';
import { headlineOf, isGreen } from './wording.ts';

const TIMEOUT_MS = 10_000;
const MAX_NAME = 100;

export interface Webhooks {
  discord?: string;
  slack?: string;
}

export interface Notice {
  /** The repository, or the project's folder. */
  name: string;
  /** One line on where to go next: the pull request's address, or a command. */
  next?: string;
}

/** Only figures: file names and transcript text stay out of a chat. */
function linesOf(audit: Audit, { name, next }: Notice): string[] {
  const headline = `Driftmend, ${clip(oneLine(name), MAX_NAME)}. ${headlineOf(audit)}`;
  if (isGreen(audit)) return [headline];
  const { repairs, needsHuman } = audit;
  const work = [
    repairs.length > 0 && `Proposed: ${plural(repairs.length, 'repair')}.`,
    needsHuman.length > 0 && `Needs human: ${plural(needsHuman.length, 'item')}.`,
  ];
  return [headline, work.filter(Boolean).join(' '), oneLine(next ?? '')].filter(Boolean);
}

const BODIES: Record<keyof Webhooks, (text: string) => object> = {
  discord: (content) => ({ content, allowed_mentions: { parse: [] } }),
  slack: (text) => ({ text: text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;') }),
};

/** Call it last. It never rejects, and gives a warning for each webhook that failed, without its secret address. */
export async function notify(
  audit: Audit,
  webhooks: Webhooks,
  notice: Notice,
  send: typeof fetch = fetch,
): Promise<string[]> {
  const text = linesOf(audit, notice).join('\n');
  const warnings = (['discord', 'slack'] as const).map(async (service) => {
    const url = webhooks[service]?.trim();
    if (!url) return [];
    const fault = await send(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(BODIES[service](text)),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).then(
      ({ ok, status }) => (ok ? undefined : `answered ${status}`),
      () => 'could not be reached',
    );
    return fault ? [`The ${service} webhook ${fault}, so it was not told. Check its address.`] : [];
  });
  return (await Promise.all(warnings)).flat();
}
