// The tasks table alone says what is owed, and when.
import type { Signal } from '../src/heal/ci/context.ts';
import { AWAITING_GREEN, type Work } from '../src/heal/ci/turn.ts';
import type { Sql } from './schema.ts';

export type RepositoryTask = Signal | Work | { kind: 'review'; number: number } | { kind: 'audit'; commit: string };
/** `sync` compares the stored repositories with GitHub's. It alone belongs to no repository. */
export type Task = RepositoryTask | { kind: 'sync'; sweep: boolean };

export interface StoredTask {
  lane: string;
  task: Task;
  /** How often it was asked for. If this grows while it is handled, it is owed again. */
  arrivals: number;
  failures: number;
}

const WORK_KINDS: Work['kind'][] = ['incident', 'deferred-run'];
export const isWork = (task: Task): task is Work => WORK_KINDS.some((kind) => kind === task.kind);

const healingLane = (repositoryId: string | null): string => `${repositoryId}/heal`;

/** Tasks in one lane never overlap. A repository has two, so that a long review does not hold up its healing. */
function laneOf(repositoryId: string | null, { kind }: Task): string {
  if (kind === 'sync') return kind;
  return kind === 'review' || kind === 'audit' ? `${repositoryId}/reviews` : healingLane(repositoryId);
}

const WITH_REPOSITORY = 'driftmend.tasks LEFT JOIN driftmend.repositories ON id = repository_id';
/** Asked several times a second. A join would read every repository, where this reads those with a task due. */
export const IS_DUE = `due_at <= now()
  AND (SELECT paused_until > now() FROM driftmend.repositories WHERE id = tasks.repository_id) IS NOT TRUE`;
const THE_TASK = 'lane = $1 AND task = $2 AND arrivals = $3';
const keyOf = ({ lane, task, arrivals }: StoredTask): unknown[] => [lane, JSON.stringify(task), arrivals];

/** Makes a task due now, also one that was put off. */
export async function addTask(sql: Sql, repositoryId: string | null, task: Task): Promise<void> {
  await sql(
    `INSERT INTO driftmend.tasks AS old (repository_id, lane, task) VALUES ($1, $2, $3)
     ON CONFLICT (lane, task) DO UPDATE SET arrivals = old.arrivals + 1, due_at = least(old.due_at, now())`,
    [repositoryId, laneOf(repositoryId, task), JSON.stringify(task)],
  );
}

/** Leaves exactly one task for each piece of open work. Those that exist keep their time. */
export async function trackWork(sql: Sql, repositoryId: string, open: Work[]): Promise<void> {
  await sql(
    `WITH ended AS (DELETE FROM driftmend.tasks WHERE lane = $2 AND task <> ALL($3) AND task::json->>'kind' = ANY($4))
     INSERT INTO driftmend.tasks (repository_id, lane, task) SELECT $1, $2, unnest($3::text[]) ON CONFLICT DO NOTHING`,
    [repositoryId, healingLane(repositoryId), open.map((work) => JSON.stringify(work)), WORK_KINDS],
  );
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
     SELECT id, id || '/heal', $2, place * $3::interval + greatest(now() + ahead * $4::interval, due_at + $3::interval)
     FROM fresh LEFT JOIN ends USING (installation_id) ON CONFLICT DO NOTHING`,
    [repositoryIds, SWEEP, `${SWEEP_GAP_SECONDS} s`, `${HOST_SWEEP_GAP_SECONDS} s`],
  );
}

/** An open incident always has a task, also while a sweep is opening it. */
export async function hasOpenWork(sql: Sql, repositoryId: string): Promise<boolean> {
  const found = await sql(
    `SELECT 1 FROM driftmend.tasks WHERE lane = $4 AND task <> $2
     UNION ALL SELECT 1 FROM driftmend.documents WHERE repository_id = $1 AND kind = ANY($3) LIMIT 1`,
    [repositoryId, SWEEP, AWAITING_GREEN, healingLane(repositoryId)],
  );
  return found.length > 0;
}

/** The one that has been due for longest. */
export async function nextTask(sql: Sql, lane: string): Promise<StoredTask | undefined> {
  const [row] = await sql<Omit<StoredTask, 'task'> & { task: string }>(
    `SELECT lane, task, arrivals, failures FROM driftmend.tasks WHERE lane = $1 AND ${IS_DUE} ORDER BY due_at LIMIT 1`,
    [lane],
  );
  return row && { ...row, task: JSON.parse(row.task) };
}

export async function finishTask(sql: Sql, stored: StoredTask): Promise<void> {
  await sql(`DELETE FROM driftmend.tasks WHERE ${THE_TASK}`, keyOf(stored));
}

export async function putOff(sql: Sql, stored: StoredTask, seconds: number, failures = 0): Promise<void> {
  await sql(`UPDATE driftmend.tasks SET due_at = now() + make_interval(secs => $4), failures = $5 WHERE ${THE_TASK}`, [
    ...keyOf(stored),
    seconds,
    failures,
  ]);
}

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
    count(*) FILTER (WHERE ${IS_DUE})::int AS due,
    count(*) FILTER (WHERE NOT (${IS_DUE}) AND (task <> '${SWEEP}' OR failures > 0))::int AS later,
    count(*) FILTER (WHERE failures > 0)::int AS failing,
    (SELECT count(*) FROM driftmend.repositories)::int AS repositories
    FROM driftmend.tasks`);
  return rows[0];
}
