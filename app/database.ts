import fs from 'node:fs';
import path from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { Pool } from 'pg';
import type { Logger } from 'pino';
import { UserError } from '../src/errors.ts';
import { lockFolder } from './lock.ts';
import { createPrecedence } from './precedence.ts';
import { withPreparedStatements } from './prepared.ts';
import { migrate, type Sql } from './schema.ts';
import type { Settings } from './settings.ts';

const CONNECT_MS = 10_000;

export interface Database {
  sql: Sql;
  /** For storing a webhook: goes ahead of all other queries. */
  urgentSql: Sql;
  /** Frees the space of deleted and rewritten rows. */
  tidy(): Promise<void>;
  close(): Promise<void>;
}

async function openFolder(dataDir: string): Promise<PGlite> {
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

async function openEmbedded(dataDir: string): Promise<Database> {
  const pglite = await openFolder(dataDir);
  const plain: Sql = async <Row>(text: string, values?: unknown[]) =>
    (values ? await pglite.query<Row>(text, values) : (await pglite.exec(text)).at(-1))?.rows as Row[];
  const direct = await withPreparedStatements(pglite, plain);
  const { claim, giveWay } = createPrecedence();
  const sql: Sql = (text, values) => giveWay().then(() => direct(text, values));
  return {
    sql,
    urgentSql(text, values) {
      claim();
      return direct(text, values);
    },
    async tidy() {
      // PGlite has none of PostgreSQL's background processes, so its tables and its log would only ever grow.
      for (const command of ['VACUUM', 'CHECKPOINT']) await sql(command);
    },
    close: () => pglite.close(),
  };
}

function connect(connectionString: string, log: Logger): Database {
  const pool = new Pool({ connectionString, connectionTimeoutMillis: CONNECT_MS });
  pool.on('error', (err) => log.error({ err }, 'Lost a connection to the database'));
  const sql: Sql = async (text, values) => (await pool.query(text, values)).rows;
  return { sql, urgentSql: sql, async tidy() {}, close: () => pool.end() };
}

export async function openDatabase({ databaseUrl, dataDir }: Settings, log: Logger): Promise<Database> {
  try {
    const database = databaseUrl ? connect(databaseUrl, log) : await openEmbedded(dataDir);
    await migrate(database.sql);
    // We hold the folder's lock, so whoever held these is dead: there is nothing to wait out.
    if (!databaseUrl) await database.sql('DELETE FROM driftmend.leases');
    return database;
  } catch (cause) {
    if (cause instanceof UserError) throw cause;
    const { message, code } = cause as NodeJS.ErrnoException;
    const variable = databaseUrl ? 'DATABASE_URL' : 'DRIFTMEND_DATA_DIR';
    throw new UserError(`Could not open the database (${message || code}). Check ${variable}.`, { cause });
  }
}
