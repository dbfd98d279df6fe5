import { isDeepStrictEqual } from 'node:util';
import { HEAL_WORKFLOW } from '../src/config/heal-workflow.ts';
import { statusOf } from '../src/github/api.ts';
import { readText } from '../src/github/contents.ts';
import { githubForge } from '../src/github/forge/forge.ts';
import type { HealContext } from '../src/heal/ci/context.ts';
import { noteSignal, openWork, takeStep, type Work } from '../src/heal/ci/turn.ts';
import { auditOnRequest } from './audit.ts';
import { contextFor, type RepositoryContext, type Services } from './context.ts';
import { rateLimitSeconds } from './github.ts';
import type { Lease } from './leases.ts';
import { findRepository, type Installed, pauseInstallation } from './repositories.ts';
import { allowModel, reviewOutsidePull } from './review.ts';
import type { Sql } from './schema.ts';
import { syncRepositories } from './sync.ts';
import { addTask, finishTask, isWork, nextTask, putOff, type StoredTask, type Task, trackWork } from './tasks.ts';

/** After either, other lanes get their turn. */
const MAX_TASKS = 25;
const MAX_SHARE_MS = 20_000;
const FIRST_DELAY_SECONDS = 5;
const MAX_DELAY_SECONDS = 3600;
/** About three days of tries. Open work is never given up. */
const MAX_FAILURES = 80;

/** Gives the seconds until the task is due again, or nothing once it is done. */
type Perform = (task: Task) => Promise<number | undefined>;

function healContextOf(context: RepositoryContext): HealContext {
  let healWorkflow: Promise<string | undefined> | undefined;
  return {
    ...context,
    host: 'app',
    startsCi: true,
    forge: githubForge(context.repository, context),
    allowReview: (number) => allowModel(context, number),
    async standsBack() {
      if (!context.permissions.contents) return false;
      healWorkflow ??= readText(context.repository, HEAL_WORKFLOW);
      return (await healWorkflow) !== undefined;
    },
  };
}

function performer(services: Services, installed: Installed | undefined, signal: AbortSignal): Perform {
  const { sql } = services;
  let context: RepositoryContext | undefined;
  let healing: HealContext | undefined;
  let tracked: Work[] | undefined;
  return async (task) => {
    if (task.kind === 'sync') return void (await syncRepositories(services, task.sweep, signal));
    // The repository was removed as the turn began.
    if (!installed) return undefined;
    // The push may have changed the configuration that this turn has read.
    if (task.kind === 'branch' && task.branch === installed.defaultBranch) [context, healing] = [undefined, undefined];
    context ??= await contextFor(services, installed, signal);
    if (task.kind === 'audit') return auditOnRequest(context, task.commit, process.env);
    if (task.kind === 'review') return void (await reviewOutsidePull(context, task.number));
    healing ??= healContextOf(context);
    try {
      if (isWork(task)) return await takeStep(healing, task);
      for (const work of await noteSignal(healing, task)) await addTask(sql, installed.id, work);
      return undefined;
    } finally {
      // Before this task is removed or put off, so that a crash cannot leave an incident with no turn to come.
      const open = await openWork(healing);
      if (!isDeepStrictEqual(open, tracked)) await trackWork(sql, installed.id, open);
      tracked = open;
    }
  };
}

/** The one rule for whatever fails: try again, after twice as long each time. */
async function backOff({ sql, log, settings, github }: Services, stored: StoredTask, err: unknown): Promise<void> {
  const { task, failures } = stored;
  if (failures >= MAX_FAILURES && !isWork(task)) {
    log.error({ err, task }, 'Gave up a task that keeps failing');
    return finishTask(sql, stored);
  }
  const first = Math.min(FIRST_DELAY_SECONDS, settings.limits.pollSeconds);
  const seconds = Math.min(first * 2 ** failures, MAX_DELAY_SECONDS);
  if (isWork(task)) log.info({ err, task, seconds }, 'A step failed and will be tried again');
  else log.warn({ err, task, seconds }, 'A task failed and will be tried again');
  if (statusOf(err) === 401) github.dropTokens();
  await putOff(sql, stored, seconds, failures + 1);
}

/** A bounded share of one lane's tasks. `signal` aborts when the lane is no longer ours: nothing is written after that. */
export async function takeTurn(shared: Services, { lane, repositoryId }: Lease, signal: AbortSignal): Promise<void> {
  const sql: Sql = async (text, values) => {
    signal.throwIfAborted();
    return shared.sql(text, values);
  };
  const { settings } = shared;
  const installed = repositoryId === null ? undefined : await findRepository(sql, repositoryId);
  if (installed && !settings.allows(installed.owner)) {
    return pauseInstallation(sql, installed.installationId, settings.sweepSeconds);
  }
  const log = installed ? shared.log.child({ repository: `${installed.owner}/${installed.name}` }) : shared.log;
  const services = { ...shared, sql, log };
  const perform = performer(services, installed, signal);

  const deadline = Date.now() + MAX_SHARE_MS;
  for (let count = 0; count < MAX_TASKS && Date.now() < deadline; count++) {
    const stored = await nextTask(sql, lane);
    if (!stored) return;
    try {
      const seconds = await perform(stored.task);
      await (seconds === undefined ? finishTask(sql, stored) : putOff(sql, stored, seconds));
    } catch (error) {
      signal.throwIfAborted();
      const seconds = rateLimitSeconds(error);
      // The turn ends here, so that the next one connects afresh.
      if (seconds === undefined || !installed) return backOff(services, stored, error);
      log.warn({ seconds }, "Waiting for GitHub's rate limit");
      return pauseInstallation(sql, installed.installationId, seconds);
    }
  }
}
