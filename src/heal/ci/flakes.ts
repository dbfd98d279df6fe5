import { inlineCode, paragraphs } from '../../text/markdown.ts';
import type { HealContext } from './context.ts';
import { checkOf, type Incident } from './incident.ts';
import { fileIssue } from './issues.ts';
import { DAY_MS } from './time.ts';
import { named } from './words.ts';

const KIND = 'flake';
const WINDOW_DAYS = 30;
const RECURRING = 3;
const MAX_SHOWN = 20;

interface Sighting {
  incident: string;
  at: string;
  sha: string;
  url: string;
}

/** Whether this failure has lately passed on a re-run. */
export const isKnownFlake = async ({ store }: HealContext, fingerprint: string): Promise<boolean> =>
  (await store.get<Sighting[]>(KIND, fingerprint)) !== undefined;

/** Remembers a failure that passed on its re-run. One that keeps coming back gets an issue. */
export async function rememberFlake(context: HealContext, incident: Incident): Promise<void> {
  const { id, openedAt, sha, run, heal } = incident;
  const { fingerprint, headline } = heal.failure;
  const earlier = ((await context.store.get<Sighting[]>(KIND, fingerprint)) ?? []).filter(
    (one) => one.incident !== id && Date.parse(one.at) > Date.now() - WINDOW_DAYS * DAY_MS,
  );
  const sightings = [...earlier, { incident: id, at: openedAt, sha, url: `${run.url}/attempts/${run.attempt}` }];
  await context.store.put(KIND, fingerprint, sightings, WINDOW_DAYS);
  if (sightings.length < RECURRING) return;

  const check = checkOf(incident);
  const text = paragraphs(
    `${await named(check)} failed and then passed on a re-run ${sightings.length} times in ${WINDOW_DAYS} days:`,
    await named(headline),
    sightings
      .slice(-MAX_SHOWN)
      .map((one) => `- ${one.at.slice(0, 10)}: [failed](${one.url}) at ${inlineCode(one.sha.slice(0, 7))}`)
      .join('\n'),
    '**Next step:** Compare a failed attempt with the one that passed, and look for a dependence on time, order or the network.',
  );
  incident.issue = await fileIssue(context, `flake-${fingerprint}`, `${check} is flaky: ${headline}`, text);
}
