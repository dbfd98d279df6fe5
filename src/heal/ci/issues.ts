import { clip, inlineCode, oneLine, paragraphs } from '../../text/markdown.ts';
import { redact } from '../../text/redact.ts';
import type { HealContext } from './context.ts';
import { checkOf, type Incident } from './incident.ts';
import { alsoFailingLine, reportOf } from './status-text.ts';
import { named } from './words.ts';

const ISSUE = 'issue';
export const UNMENDED = 'unmended';
const KEEP_DAYS = 365;
const MAX_BRANCHES_SHOWN = 20;

type Link = NonNullable<Incident['issue']>;

/** A stored issue. Without `link`, opening it was begun and may have succeeded. */
interface Filed {
  link?: Link;
  body?: string;
}

/** The latest run in which a branch had a failure. */
export interface FailedRun {
  branch: string;
  sha: string;
  runId: number;
  event: string;
  url: string;
  job: string;
  pull?: number;
}

/** An escalated failure whose issue is open, or that has only its status comment. */
interface Unmended {
  /** Of one with no issue. Any other is stored under its cause. */
  key?: string;
  cause: string;
  workflowId: number;
  failures: FailedRun[];
}

interface Ending {
  text: string;
  reason: 'completed' | 'not_planned';
}

export const failedRunOf = ({ branch, sha, run, jobs, pull }: Incident): FailedRun => ({
  branch,
  sha,
  runId: run.id,
  event: run.event,
  url: run.url,
  job: jobs[0].name,
  pull: pull?.number,
});

const markerOf = (key: string): string => `<!-- driftmend:issue ${key} -->`;

/** The one issue under `key`, open and saying `text`. */
export async function fileIssue(context: HealContext, key: string, title: string, text: string): Promise<Link> {
  const { forge, store } = context;
  const marker = markerOf(key);
  const body = paragraphs(marker, text);
  const filed = await store.get<Filed>(ISSUE, key);
  if (filed?.link && filed.body === body) return filed.link;
  if (!filed) await store.put(ISSUE, key, {}, KEEP_DAYS);
  const safeTitle = clip(oneLine(await redact(title)), 200).replace(/@|#(?=\d)|\bgh-(?=\d)/gi, '$&\u200B');
  const { id, url } = await forge.posts.issue(safeTitle, { marker, body, id: filed?.link?.number, mayExist: !!filed });
  const link = { number: id, url };
  await store.put(ISSUE, key, { link, body }, KEEP_DAYS);
  return link;
}

/** Opens or updates the issue of an escalated incident. */
export async function escalate(context: HealContext, incident: Incident): Promise<void> {
  const { cause, workflow, branch, run, heal } = incident;
  const earlier = (await context.store.get<Unmended>(UNMENDED, cause))?.failures ?? [];
  // A pull request that joins late must not reopen the issue of a branch that is green again.
  if (incident.issue && !earlier.some((one) => one.branch === branch)) return;
  const latest = earlier.find((one) => one.branch === branch && one.runId > run.id) ?? failedRunOf(incident);
  const failures = [...earlier.filter((one) => one.branch !== branch), latest];
  const places = failures.slice(-MAX_BRANCHES_SHOWN).map(async (one) => {
    const where = `${await named(one.branch)}${one.pull ? ` (#${one.pull})` : ''}`;
    return `- ${where} [failed](${one.url}) at ${inlineCode(one.sha.slice(0, 7))}`;
  });
  const text = paragraphs(
    `${await named(checkOf(incident))} needs a person.`,
    (await Promise.all(places)).join('\n'),
    alsoFailingLine(incident),
    (await reportOf(context, incident)).trimEnd(),
    '<sub>This issue closes when the workflow is green again on those branches.</sub>',
  );
  incident.issue = await fileIssue(context, cause, `${checkOf(incident)} fails: ${heal.failure.headline}`, text);
  await context.store.put(UNMENDED, cause, { cause, workflowId: workflow.id, failures }, KEEP_DAYS);
}

const ownKeyOf = ({ cause, branch }: Incident): string => `${cause}/${branch}`;

/** Remembers a failure that gets no issue, so that its status comment can tell of a green run. */
export function awaitGreen({ store }: HealContext, incident: Incident): Promise<void> {
  const { cause, workflow } = incident;
  const unmended = { key: ownKeyOf(incident), cause, workflowId: workflow.id, failures: [failedRunOf(incident)] };
  return store.put(UNMENDED, unmended.key, unmended, KEEP_DAYS);
}

/** Whether an open issue, or the status comment in its place, still tells of this failure on this branch. */
export async function isFiledFor({ store }: HealContext, incident: Incident): Promise<boolean> {
  const filed = await Promise.all(
    [incident.cause, ownKeyOf(incident)].map((key) => store.get<Unmended>(UNMENDED, key)),
  );
  return filed.some((one) => one?.failures.some(({ branch }) => branch === incident.branch));
}

export const allUnmended = ({ store }: HealContext): Promise<Unmended[]> => store.list<Unmended>(UNMENDED);

/** Stores the runs in which a failure is `left`. With none left, its issue closes with `ending` on top. */
export async function narrow(
  context: HealContext,
  unmended: Unmended,
  left: FailedRun[],
  ending: Ending,
): Promise<void> {
  const { forge, store } = context;
  const { key, cause, failures } = unmended;
  if (left.length === failures.length) return;
  if (key) return store.delete(UNMENDED, key);
  if (left.length > 0) return store.put(UNMENDED, cause, { ...unmended, failures: left }, KEEP_DAYS);
  const { link, body: report = '' } = (await store.get<Filed>(ISSUE, cause)) ?? {};
  if (link) {
    const marker = markerOf(cause);
    const body = `${marker}\n\n${ending.text}${report.slice(marker.length)}`;
    await forge.posts
      .closeIssue(link.number, body, ending.reason)
      .catch((error: unknown) => context.log('GitHub refused to close an issue', { refusal: forge.refusalIn(error) }));
  }
  await store.delete(UNMENDED, cause);
  await store.put(ISSUE, cause, { link }, KEEP_DAYS);
}
