import fs from 'node:fs';
import path from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { fromPglite, PgBoss } from 'pg-boss';
import type { Logger } from 'pino';
import { UserError } from '../src/errors.ts';
import { lockFolder } from './lock.ts';
import { createPrecedence } from './precedence.ts';
import { withPreparedStatements } from './prepared.ts';
import { migrate, type Sql } from './schema.ts';
import type { Settings } from './settings.ts';

export interface Database {
  boss: PgBoss;
  sql: Sql;
  /** For storing a webhook: goes ahead of all other queries. */
  urgentSql: Sql;
  /** Frees the space of deleted and rewritten rows. */
  tidy(): Promise<void>;
  /** Gives running jobs some time to finish. */
  close(): Promise<void>;
}

async function openEmbedded(dataDir: string): Promise<PGlite> {
  fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  await lockFolder(dataDir);
  const { PGlite } = await import('@electric-sql/pglite');
  const folder = path.resolve(dataDir, 'pglite');
  if (!fs.existsSync(folder)) {
    // A first start that is cut short must not leave half a database.
    const draft = `${folder}.new`;
    fs.rmSync(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    fs.renameSync(draft, folder);
  }
  return PGlite.create(folder);
}

async function shareEmbedded(embedded: PGlite): Promise<{ db: ReturnType<typeof fromPglite>; urgentSql: Sql }> {
  const direct = fromPglite(await withPreparedStatements(embedded));
  const { claim, giveWay } = createPrecedence();
  return {
    db: { ...direct, executeSql: (text, values) => giveWay().then(() => direct.executeSql(text, values)) },
    async urgentSql(text, values) {
      claim();
      return (await direct.executeSql(text, values)).rows;
    },
  };
}

export async function openDatabase(settings: Settings, log: Logger): Promise<Database> {
  const { databaseUrl, dataDir, leaseSeconds, stopSeconds } = settings;
  const superviseSeconds = Math.ceil(leaseSeconds / 4);
  try {
    const embedded = databaseUrl ? undefined : await openEmbedded(dataDir);
    const shared = embedded && (await shareEmbedded(embedded));
    const boss = new PgBoss({
      ...(shared ? { db: shared.db, backend: 'pglite' } : { connectionString: databaseUrl }),
      schedule: false,
      superviseIntervalSeconds: superviseSeconds,
      monitorIntervalSeconds: superviseSeconds,
      maintenanceIntervalSeconds: 600,
    });
    boss.on('error', (err) => log.error({ err }, 'The queue failed'));
    await boss.start();
    const sql: Sql = async (text, values) => (await boss.getDb().executeSql(text, values)).rows;
    await migrate(sql);
    // We hold the lock, so whoever ran these jobs is dead: there is no lease to wait out.
    if (embedded) await boss.deleteAllJobs();
    return {
      boss,
      sql,
      urgentSql: shared?.urgentSql ?? sql,
      async tidy() {
        // PGlite has none of PostgreSQL's background processes, so its tables and its log would only ever grow.
        if (embedded) for (const command of ['VACUUM', 'CHECKPOINT']) await sql(command);
      },
      async close() {
        await boss.stop({ timeout: stopSeconds * 1000 });
        await embedded?.close();
      },
    };
  } catch (cause) {
    if (cause instanceof UserError) throw cause;
    const { message, code } = cause as NodeJS.ErrnoException;
    const variable = databaseUrl ? 'DATABASE_URL' : 'DRIFTMEND_DATA_DIR';
    throw new UserError(`Could not open the database (${message || code}). Check ${variable}.`, { cause });
  }
}
