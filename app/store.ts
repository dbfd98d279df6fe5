import type { Store } from '../src/store.ts';
import type { Sql } from './schema.ts';

const OF_KIND = 'repository_id = $1 AND kind = $2';
const KEPT = '(expires_at IS NULL OR expires_at > now())';

/**
 * For one turn. A kind that has been listed is then read from memory: the turn lists its incidents before every step,
 * and no other lane writes what it lists.
 */
export function storeOf(sql: Sql, repositoryId: string): Store {
  const listed = new Map<string, Map<string, string>>();

  async function read(condition: string, values: string[]): Promise<Map<string, string>> {
    const rows = await sql<{ key: string; value: string }>(
      `SELECT key, value FROM driftmend.documents WHERE ${condition} AND ${KEPT} ORDER BY position`,
      [repositoryId, ...values],
    );
    return new Map(rows.map(({ key, value }) => [key, value]));
  }

  return {
    async get(kind, key) {
      const text = (listed.get(kind) ?? (await read(`${OF_KIND} AND key = $3`, [kind, key]))).get(key);
      return text === undefined ? undefined : JSON.parse(text);
    },
    async list(kind) {
      const texts = listed.get(kind) ?? (await read(OF_KIND, [kind]));
      listed.set(kind, texts);
      return [...texts.values()].map((text) => JSON.parse(text));
    },
    async put(kind, key, value, keepDays) {
      const text = JSON.stringify(value);
      if (keepDays === undefined && listed.get(kind)?.get(key) === text) return;
      await sql(
        `INSERT INTO driftmend.documents (repository_id, kind, key, value, expires_at)
         VALUES ($1, $2, $3, $4, now() + $5::float8 * interval '1 day')
         ON CONFLICT (repository_id, kind, key) DO UPDATE SET value = excluded.value, expires_at = excluded.expires_at`,
        [repositoryId, kind, key, text, keepDays ?? null],
      );
      listed.get(kind)?.set(key, text);
    },
    async delete(kind, key) {
      if (listed.get(kind)?.has(key) === false) return;
      await sql(`DELETE FROM driftmend.documents WHERE ${OF_KIND} AND key = $3`, [repositoryId, kind, key]);
      listed.get(kind)?.delete(key);
    },
  };
}

export async function clearExpired(sql: Sql): Promise<void> {
  await sql(`DELETE FROM driftmend.documents WHERE NOT ${KEPT}`);
}
