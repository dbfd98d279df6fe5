import { memoizedByArguments } from '../../memoized.ts';
import type { AuthorsChange, SinceGreen, Workspace } from '../workspace.ts';
import type { HealContext } from './context.ts';
import { type Forge, unlessGone } from './forge.ts';
import { checkOf, type Incident } from './incident.ts';

const KIND = 'last-green';
const KEEP_DAYS = 30;
const SEARCH_LIMIT = 200;
const RUNS_LOOKED_AT = 20;

/** The commit that the failing one is compared with. */
interface Baseline {
  sha?: string;
  isLatestOnly?: boolean;
}

async function findBaseline({ runs, code }: Forge, { workflow, branch, sha, run, pull }: Incident): Promise<Baseline> {
  // A fork's branch can have the name of one of the repository's own.
  if (!pull?.fork) {
    const passed = await runs.ofBranch(workflow.id, branch, RUNS_LOOKED_AT, 'success');
    const green = passed.find((one) => one.id < run.id && one.sha !== sha && !one.fork);
    if (green) return { sha: green.sha };
  }
  return { sha: pull ? (await code.compare(pull.base, sha)).mergeBase : await code.parent(sha), isLatestOnly: true };
}

/** The failing commit as the debugger sees it, with no checkout. */
export async function openWorkspace(context: HealContext, incident: Incident): Promise<Workspace> {
  const { forge, store } = context;
  const { snapshot, changeSince } = await forge.code.open(incident.sha);

  const sinceGreen = memoizedByArguments(async (): Promise<(SinceGreen & Baseline) | undefined> => {
    let baseline = await store.get<Baseline>(KIND, incident.id);
    if (!baseline) {
      baseline = (await unlessGone(forge, findBaseline(forge, incident))) ?? {};
      await store.put(KIND, incident.id, baseline, KEEP_DAYS);
    }
    const found = baseline.sha ? await unlessGone(forge, changeSince(baseline.sha)) : undefined;
    return found && { ...found, ...baseline };
  });

  /** All of a pull request. A branch without one has no known start, so its last green run stands in. */
  const authorsChange = memoizedByArguments(async (): Promise<AuthorsChange | undefined> => {
    const start = incident.pull?.base ?? (await sinceGreen())?.sha;
    const compared = start ? await unlessGone(forge, forge.code.compare(start, incident.sha)) : undefined;
    const change = compared && (await unlessGone(forge, changeSince(compared.mergeBase)));
    return change && { ...change, commits: compared.commits };
  });

  return {
    check: checkOf(incident),
    snapshot,
    log: forge.runs.log(incident.jobs[0].id),
    sinceGreen,
    authorsChange,
    searchLimit: SEARCH_LIMIT,
    config: await context.config(),
  };
}
