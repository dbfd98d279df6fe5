import type { HealState } from '../state.ts';
import type { HealContext } from './context.ts';
import type { FixersPatch } from './fixers/patch.ts';

export const BRANCH_PREFIX = 'driftmend/heal/';

const OPEN = 'incident';
const ENDED = 'ended-incident';
const KEEP_ENDED_DAYS = 90;

export interface FailedJob {
  id: number;
  name: string;
  /** Absent when no step is marked as failed, as with a lost runner. */
  step?: string;
}

/** One cause of failure in one commit. */
export interface Incident {
  version: 1;
  /** Safe in a branch name. */
  id: string;
  /** The same for this failure on any commit and branch: it names the status comment and the issue. */
  cause: string;
  openedAt: string;
  workflow: { id: number; name: string; path: string };
  run: { id: number; attempt: number; event: string; url: string };
  /** The jobs that fail in this way. The first one's log was triaged. */
  jobs: [FailedJob, ...FailedJob[]];
  branch: string;
  sha: string;
  /** The open pull request whose head this is. A fork's code is never pushed; a stranger has no write access. */
  pull?: { number: number; base: string; fork: boolean; stranger: boolean };
  /** Pull requests that fail only because this, their base branch, does. */
  alsoFailing: number[];
  /** The runs of those pull requests. Each is retried by itself if the base turns out to be flaky. */
  alsoFailingRuns?: number[];
  heal: HealState;
  /** What `mode: fix` left, once that has been looked for. */
  fixers?: FixersPatch;
  /** Abandoned because its commit was left behind, and not because a person stopped it. */
  superseded?: boolean;
  /** Filing its issue has begun, and a new push no longer stops that: the issue may exist without being stored here. */
  concluding?: boolean;
  /** Who asked for this with `/driftmend heal`. */
  askedBy?: string;
  /** There was a model to ask then, which takes the place of the fixers' patch. */
  skipsFixers?: boolean;
  /** The digests of the patches that `/driftmend verify` has approved. */
  approved: string[];
  /** Why a step is waiting, for the status comment: a missing permission, a cap, a maintainer's approval. */
  waiting?: string;
  costUsd: number;
  /** GitHub's words, when it refused the fix's pull request or the issue. The status comment then holds the result. */
  refused?: string;
  /** What was opened for it. */
  fixPull?: { number: number; url: string };
  /** The branch with a patch that a person must judge. No pull request is opened for it. */
  proposalBranch?: string;
  issue?: { number: number; url: string };
}

export const checkOf = ({ workflow, jobs: [job] }: Incident): string =>
  [workflow.name, job.name, job.step].filter(Boolean).join(' / ');

/** Whether nobody with write access has proposed the pull request, or asked for work on it. */
export const isStrangers = ({ pull, askedBy }: Incident): boolean => pull?.stranger === true && askedBy === undefined;

export const openIncidents = ({ store }: HealContext): Promise<Incident[]> => store.list<Incident>(OPEN);

/** Those that a command under this issue or pull request reaches. One with no pull request must be named. */
export async function incidentsUnder(context: HealContext, number: number, isNamed: boolean): Promise<Incident[]> {
  const open = await openIncidents(context);
  return [...open.filter(({ pull }) => pull?.number === number), ...open.filter(({ pull }) => isNamed && !pull)];
}

export const findIncident = async ({ store }: HealContext, id: string): Promise<Incident | undefined> =>
  (await store.get<Incident>(OPEN, id)) ?? store.get<Incident>(ENDED, id);

export const saveIncident = ({ store }: HealContext, incident: Incident): Promise<void> =>
  store.put(OPEN, incident.id, incident);

/** An ended incident is kept, so that a late event does not open it again. */
export async function endIncident({ store }: HealContext, incident: Incident): Promise<void> {
  await store.put(ENDED, incident.id, incident, KEEP_ENDED_DAYS);
  await store.delete(OPEN, incident.id);
}
