// The tasks table alone says what is owed, and when. A job only gives one worker the sole right to a lane, and is
// never delayed: a stately queue drops a job whose key is already waiting, so a delayed one would swallow new signals.
import type { Signal } from '../src/heal/ci/context.ts';
import { AWAITING_GREEN } from '../src/heal/ci/turn.ts';
import type { Sql } from './schema.ts';

export type Task =
  Signal | { kind: 'incidents' } | { kind: 'review'; number: number } | { kind: 'audit'; commit: string };

/** Tasks in one lane never overlap. */
export interface Lane {
  repositoryId: string;
  name: string;
}

export interface StoredTask {
  task: Task;
  /** How often it was asked for. If this grows while it is handled, it is owed again. */
  arrivals: number;
  failures: number;
}

export const HEALING = 'heal';

function laneOf(task: Task): string {
  if (task.kind === 'review') return `pull-${task.number}`;
  return task.kind === 'audit' ? 'audit' : HEALING;
}

const THE_TASK = 'repository_id = $1 AND lane = $2 AND task = $3';
const keyOf = (repositoryId: string, task: Task): string[] => [repositoryId, laneOf(task), JSON.stringify(task)];

const WITH_REPOSITORY = 'driftmend.tasks JOIN driftmend.repositories ON id = repository_id';
const IS_DUE = 'due_at <= now() AND paused_until <= now()';

/** Makes a task due now, also one that was put off. */
export async function addTask(sql: Sql, repositoryId: string, task: Task): Promise<StoredTask> {
  const [counts] = await sql<Omit<StoredTask, 'task'>>(
    `INSERT INTO driftmend.tasks AS old (repository_id, lane, task) VALUES ($1, $2, $3)
     ON CONFLICT (repository_id, lane, task) DO UPDATE SET arrivals = old.arrivals + 1, due_at = least(old.due_at, now())
     RETURNING arrivals, failures`,
    keyOf(repositoryId, task),
  );
  return { task, arrivals: 1, failures: 0, ...counts };
}

const SWEEP = JSON.stringify({ kind: 'sweep' } satisfies Task);
/** Two requests each, so sweeps take a fifth of an installation's 5,000 an hour. */
const SWEEP_GAP_SECONDS = 7.2;
/** Over all installations, so that sweeps leave the workers to webhooks. */
const HOST_SWEEP_GAP_SECONDS = 0.5;

/** Puts those of the repositories that are not yet in line for a sweep at its end. */
export async function lineUpSweeps(sql: Sql, repositoryIds: string[]): Promise<void> {
  await sql(
    `WITH waiting AS (SELECT id, installation_id, due_at, failures FROM ${WITH_REPOSITORY} WHERE task = $2),
     ends AS (SELECT installation_id, max(due_at) AS due_at FROM waiting WHERE failures = 0 GROUP BY installation_id),
     fresh AS (
       SELECT id, installation_id, rank() OVER (ORDER BY installation_id) - 1 + (SELECT count(*) FROM waiting) AS ahead,
         row_number() OVER (PARTITION BY installation_id ORDER BY id) - 1 AS place
       FROM driftmend.repositories JOIN (SELECT unnest($1::text[]) AS id EXCEPT SELECT id FROM waiting) AS wanted USING (id))
     INSERT INTO driftmend.tasks (repository_id, lane, task, due_at)
     SELECT id, '${HEALING}', $2, place * $3::interval + greatest(now() + ahead * $4::interval, due_at + $3::interval)
     FROM fresh LEFT JOIN ends USING (installation_id) ON CONFLICT DO NOTHING`,
    [repositoryIds, SWEEP, `${SWEEP_GAP_SECONDS} s`, `${HOST_SWEEP_GAP_SECONDS} s`],
  );
}

/** An open incident always has a task, also while a sweep is opening it. */
export async function hasOpenWork(sql: Sql, repositoryId: string): Promise<boolean> {
  const found = await sql(
    `SELECT 1 FROM driftmend.tasks WHERE repository_id = $1 AND lane = '${HEALING}' AND task <> $2
     UNION ALL SELECT 1 FROM driftmend.documents WHERE repository_id = $1 AND kind = ANY($3) LIMIT 1`,
    [repositoryId, SWEEP, AWAITING_GREEN],
  );
  return found.length > 0;
}

export async function dueTasks(sql: Sql, { repositoryId, name }: Lane, limit: number): Promise<StoredTask[]> {
  const rows = await sql<Omit<StoredTask, 'task'> & { task: string }>(
    `SELECT task, arrivals, failures FROM driftmend.tasks
     WHERE repository_id = $1 AND lane = $2 AND due_at <= now() ORDER BY due_at LIMIT $3`,
    [repositoryId, name, limit],
  );
  return rows.map((row) => ({ ...row, task: JSON.parse(row.task) }));
}

export async function finishTask(sql: Sql, repositoryId: string, { task, arrivals }: StoredTask): Promise<void> {
  await sql(`DELETE FROM driftmend.tasks WHERE ${THE_TASK} AND arrivals = $4`, [
    ...keyOf(repositoryId, task),
    arrivals,
  ]);
}

export async function putOff(sql: Sql, repositoryId: string, stored: StoredTask, seconds: number): Promise<void> {
  await sql(
    `UPDATE driftmend.tasks SET failures = $5, due_at = now() + make_interval(secs => $6)
     WHERE ${THE_TASK} AND arrivals = $4`,
    [...keyOf(repositoryId, stored.task), stored.arrivals, stored.failures, seconds],
  );
}

/** Those that have work due and no job, the longest overdue first. */
export const lanesToQueue = (sql: Sql): Promise<Lane[]> =>
  sql(`SELECT repository_id AS "repositoryId", lane AS name FROM ${WITH_REPOSITORY}
       WHERE ${IS_DUE} AND repository_id || '/' || lane NOT IN
         (SELECT singleton_key FROM pgboss.job WHERE name = 'turn' AND state <= 'active')
       GROUP BY repository_id, lane ORDER BY min(due_at)`);

export interface Workload {
  /** Tasks that are running or waiting for a worker. */
  due: number;
  /** Put off. A sweep that waits for its turn is not counted. */
  later: number;
  /** Of both, those whose last try failed. */
  failing: number;
  repositories: number;
}

export async function workload(sql: Sql): Promise<Workload | undefined> {
  const rows = await sql<Workload>(`SELECT
    (count(*) FILTER (WHERE ${IS_DUE})
      + (SELECT count(*) FROM pgboss.job WHERE name = 'survey' AND state <= 'active' AND start_after <= now()))::int AS due,
    count(*) FILTER (WHERE NOT (${IS_DUE}) AND (task <> '${SWEEP}' OR failures > 0))::int AS later,
    count(*) FILTER (WHERE failures > 0)::int AS failing,
    (SELECT count(*) FROM driftmend.repositories)::int AS repositories
    FROM ${WITH_REPOSITORY}`);
  return rows[0];
}
