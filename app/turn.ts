import { statusOf } from '../src/github/api.ts';
import type { AppContext } from '../src/github/app-context.ts';
import { auditOnRequest } from '../src/github/audit/dispatch.ts';
import { reviewOutsidePull } from '../src/github/fork-review.ts';
import { noteSignal, workIncidents } from '../src/heal/ci/turn.ts';
import { contextFor, type Services } from './context.ts';
import { rateLimitSeconds } from './github.ts';
import { findUnpaused, pauseInstallation } from './repositories.ts';
import type { Sql } from './schema.ts';
import { addTask, dueTasks, finishTask, HEALING, type Lane, putOff, type StoredTask, type Task } from './tasks.ts';

const MAX_TASKS = 25;
const FIRST_DELAY_SECONDS = 5;
const MAX_DELAY_SECONDS = 3600;
/** About three days of tries. Open incidents are never given up. */
const MAX_FAILURES = 80;

/** Gives the seconds until the task is due again, or nothing once it is done. */
async function perform(context: AppContext, task: Task): Promise<number | undefined> {
  if (task.kind === 'incidents') return workIncidents(context);
  if (task.kind === 'audit') return auditOnRequest(context, task.commit, process.env);
  if (task.kind === 'review') await reviewOutsidePull(context, task.number);
  else await noteSignal(context, task);
  return undefined;
}

/** A bounded share of one lane's work. `signal` aborts when the lane is no longer ours: nothing is written after that. */
export async function takeTurn(shared: Services, lane: Lane, signal: AbortSignal): Promise<void> {
  const sql: Sql = async (text, values) => {
    signal.throwIfAborted();
    return shared.sql(text, values);
  };
  const { settings } = shared;
  const installed = await findUnpaused(sql, lane.repositoryId);
  if (!installed) return;
  const { id, installationId, owner, name } = installed;
  if (!settings.allows(owner)) return pauseInstallation(sql, installationId, settings.sweepSeconds);
  const due = await dueTasks(sql, lane, MAX_TASKS);
  if (due.length === 0) return;
  const tasks = due.filter(({ task }) => task.kind !== 'incidents');
  // Stored before any signal is removed, so that a crash cannot leave an incident with no turn to come.
  if (lane.name === HEALING) tasks.push(await addTask(sql, id, { kind: 'incidents' }));

  const log = shared.log.child({ repository: `${owner}/${name}` });
  let context: Promise<AppContext> | undefined;

  async function fail(stored: StoredTask, err: unknown): Promise<void> {
    const { task, failures } = stored;
    if (failures >= MAX_FAILURES && task.kind !== 'incidents') {
      log.error({ err, task }, 'Gave up a task that keeps failing');
      return finishTask(sql, id, stored);
    }
    const first = Math.min(FIRST_DELAY_SECONDS, settings.limits.pollSeconds);
    const seconds = Math.min(first * 2 ** failures, MAX_DELAY_SECONDS);
    log.warn({ err, task, seconds }, 'A task failed and will be tried again');
    if (statusOf(err) === 401) shared.github.dropTokens();
    await putOff(sql, id, { ...stored, failures: failures + 1 }, seconds);
  }

  for (const stored of tasks) {
    try {
      context ??= contextFor({ ...shared, sql, log }, installed, signal);
      const seconds = await perform(await context, stored.task);
      if (seconds === undefined) await finishTask(sql, id, stored);
      else await putOff(sql, id, { ...stored, failures: 0 }, seconds);
    } catch (error) {
      signal.throwIfAborted();
      const seconds = rateLimitSeconds(error);
      if (seconds !== undefined) {
        log.warn({ seconds }, "Waiting for GitHub's rate limit");
        return pauseInstallation(sql, installationId, seconds);
      }
      await fail(stored, error);
    }
  }
}
