import type { Store } from '../src/github/heal/context.ts';
import type { Sql } from './schema.ts';

const OF_KIND = 'repository_id = $1 AND kind = $2';
const KEPT = '(expires_at IS NULL OR expires_at > now())';

export function storeOf(sql: Sql, repositoryId: string): Store {
  async function read<Value>(condition: string, values: string[]): Promise<Value[]> {
    const rows = await sql<{ value: string }>(
      `SELECT value FROM driftmend.documents WHERE ${condition} AND ${KEPT} ORDER BY position`,
      [repositoryId, ...values],
    );
    return rows.map((row) => JSON.parse(row.value));
  }
  return {
    get: async <Value>(kind: string, key: string) => (await read<Value>(`${OF_KIND} AND key = $3`, [kind, key]))[0],
    list: (kind) => read(OF_KIND, [kind]),
    async put(kind, key, value, keepDays) {
      await sql(
        `INSERT INTO driftmend.documents (repository_id, kind, key, value, expires_at)
         VALUES ($1, $2, $3, $4, now() + $5::float8 * interval '1 day')
         ON CONFLICT (repository_id, kind, key) DO UPDATE SET value = excluded.value, expires_at = excluded.expires_at`,
        [repositoryId, kind, key, JSON.stringify(value), keepDays ?? null],
      );
    },
    async delete(kind, key) {
      await sql(`DELETE FROM driftmend.documents WHERE ${OF_KIND} AND key = $3`, [repositoryId, kind, key]);
    },
  };
}

export async function clearExpired(sql: Sql): Promise<void> {
  await sql(`DELETE FROM driftmend.documents WHERE NOT ${KEPT}`);
}
