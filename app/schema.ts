import { UserError } from '../src/errors.ts';

/** Runs one statement, or several in one transaction if there are no values. */
export type Sql = <Row>(text: string, values?: unknown[]) => Promise<Row[]>;

/** Append only: entry n takes the schema to version n + 1. JSON is kept as text, since `jsonb` refuses NUL. */
const MIGRATIONS = [
  `CREATE TABLE driftmend.repositories (
     id text PRIMARY KEY,
     installation_id text NOT NULL,
     owner text NOT NULL,
     name text NOT NULL,
     default_branch text NOT NULL,
     web_url text NOT NULL,
     paused_until timestamptz NOT NULL DEFAULT '-infinity'
   );
   CREATE TABLE driftmend.tasks (
     repository_id text NOT NULL REFERENCES driftmend.repositories ON DELETE CASCADE,
     lane text NOT NULL,
     task text NOT NULL,
     arrivals integer NOT NULL DEFAULT 1,
     failures integer NOT NULL DEFAULT 0,
     due_at timestamptz NOT NULL DEFAULT now(),
     PRIMARY KEY (repository_id, lane, task)
   );
   CREATE TABLE driftmend.documents (
     repository_id text NOT NULL REFERENCES driftmend.repositories ON DELETE CASCADE,
     kind text NOT NULL,
     key text NOT NULL,
     value text NOT NULL,
     position bigint GENERATED ALWAYS AS IDENTITY,
     expires_at timestamptz,
     PRIMARY KEY (repository_id, kind, key)
   );`,
];

/** One transaction under a lock, so several instances can start at once. */
export async function migrate(sql: Sql): Promise<void> {
  const steps = MIGRATIONS.map(
    (statements, index) => `DO $$ BEGIN
      IF NOT EXISTS (SELECT FROM driftmend.versions WHERE version = ${index + 1}) THEN
        ${statements}
        INSERT INTO driftmend.versions VALUES (${index + 1});
      END IF;
    END $$;`,
  );
  await sql(`SELECT pg_advisory_xact_lock(hashtext('driftmend.migrate'));
    CREATE SCHEMA IF NOT EXISTS driftmend;
    CREATE TABLE IF NOT EXISTS driftmend.versions (version integer PRIMARY KEY);
    ${steps.join('\n')}`);
  const newer = await sql('SELECT version FROM driftmend.versions WHERE version > $1', [MIGRATIONS.length]);
  if (newer.length > 0) throw new UserError('A newer Driftmend has written this database. Run that version.');
}
