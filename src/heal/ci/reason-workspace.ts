import { statusOf } from '../../github/api.ts';
import { changedFiles } from '../../github/pull.ts';
import { commitReader } from '../../github/snapshot.ts';
import type { SinceGreen, Workspace } from '../workspace.ts';
import type { HealContext } from './context.ts';
import type { Incident } from './incident.ts';
import { jobLog } from './runs.ts';

const KIND = 'last-green';
const KEEP_DAYS = 30;
const SEARCH_LIMIT = 200;
const RUNS_LOOKED_AT = 20;

interface Origin {
  sha?: string;
  isLatestOnly?: boolean;
}

export const checkOf = ({ workflow, jobs: [job] }: Incident): string =>
  [workflow.name, job.name, job.step].filter(Boolean).join(' / ');

async function findOrigin({ repository: { api, name } }: HealContext, incident: Incident): Promise<Origin> {
  const { workflow, branch, sha, run, pull } = incident;
  // A fork's branch can have the name of one of the repository's own.
  if (!pull?.fork) {
    const query = { ...name, workflow_id: workflow.id, branch, status: 'success' as const, per_page: RUNS_LOOKED_AT };
    const green = (await api.rest.actions.listWorkflowRuns(query)).data.workflow_runs.find(
      (one) => one.id < run.id && one.head_sha !== sha && one.head_repository?.id === one.repository.id,
    );
    if (green) return { sha: green.head_sha };
  }
  if (pull) {
    const request = { ...name, basehead: `${pull.base}...${sha}`, per_page: 1 };
    const { data } = await api.rest.repos.compareCommitsWithBasehead(request);
    return { sha: data.merge_base_commit.sha, isLatestOnly: true };
  }
  const { parents } = (await api.rest.git.getCommit({ ...name, commit_sha: sha })).data;
  return { sha: parents[0]?.sha, isLatestOnly: true };
}

function unknownIfGone(error: unknown): undefined {
  if (statusOf((error as Error).cause ?? error) !== 404) throw error;
}

/** The failing commit as the debugger sees it, read through the API. */
export async function openWorkspace(context: HealContext, incident: Incident): Promise<Workspace> {
  const { repository, store } = context;
  const open = commitReader(repository);
  const snapshot = await open(incident.sha);

  async function readChange(): Promise<SinceGreen | undefined> {
    let origin = await store.get<Origin>(KIND, incident.id);
    if (!origin) {
      origin = (await findOrigin(context, incident).catch(unknownIfGone)) ?? {};
      await store.put(KIND, incident.id, origin, KEEP_DAYS);
    }
    const before = origin.sha ? await open(origin.sha).catch(unknownIfGone) : undefined;
    return before && { before, files: changedFiles(before, snapshot, []), isLatestOnly: origin.isLatestOnly };
  }

  let change: Promise<SinceGreen | undefined> | undefined;
  return {
    check: checkOf(incident),
    snapshot,
    log: jobLog(repository, incident.jobs[0].id),
    sinceGreen() {
      change ??= readChange();
      return change;
    },
    searchLimit: SEARCH_LIMIT,
    config: await context.config(),
  };
}
