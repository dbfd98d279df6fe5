// A lease gives one worker, of all instances, the sole right to a lane. It runs out if its holder dies.
import { randomUUID } from 'node:crypto';
import type { Sql } from './schema.ts';
import { IS_DUE } from './tasks.ts';

export interface Lease {
  lane: string;
  repositoryId: string | null;
  holder: string;
}

const UNTIL = 'now() + make_interval(secs => $2)';

/** Of two instances that choose the same lane at once, the second waits for the first one's row, and gets nothing. */
async function take(sql: Sql, seconds: number, choice: string, values: unknown[]): Promise<Lease | undefined> {
  const [lease] = await sql<Lease>(
    `INSERT INTO driftmend.leases AS old SELECT *, $1, ${UNTIL} FROM (${choice}) AS chosen
     ON CONFLICT (lane) DO UPDATE SET holder = $1, held_until = ${UNTIL} WHERE old.held_until <= now()
     RETURNING lane, repository_id AS "repositoryId", holder`,
    [randomUUID(), seconds, ...values],
  );
  return lease;
}

export const leaseByName = (sql: Sql, seconds: number, name: string): Promise<Lease | undefined> =>
  take(sql, seconds, 'SELECT $3::text, NULL::text', [name]);

/** The lane that has waited longest. Its wait starts anew after each turn, so a busy one cannot keep a worker. */
export const leaseDueLane = (sql: Sql, seconds: number, except: string[]): Promise<Lease | undefined> =>
  take(
    sql,
    seconds,
    `WITH due AS MATERIALIZED (
       SELECT lane, repository_id, greatest(due_at, (SELECT held_until FROM driftmend.leases WHERE lane = tasks.lane)) AS since
       FROM driftmend.tasks WHERE ${IS_DUE} AND lane <> ALL($3))
     SELECT lane, repository_id FROM due WHERE since <= now() ORDER BY since LIMIT 1`,
    [except],
  );

/** Holds it for so long from now, or with 0 gives it back. Gives false if it is no longer ours. */
export async function hold(sql: Sql, { lane, holder }: Lease, seconds: number): Promise<boolean> {
  const text = `UPDATE driftmend.leases SET held_until = ${UNTIL} WHERE holder = $1 AND lane = $3 RETURNING lane`;
  return (await sql(text, [holder, seconds, lane])).length > 0;
}
