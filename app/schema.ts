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
  // A lane's name now stands alone, and open work has a task each in place of one for all and a document of its pause.
  `ALTER TABLE driftmend.tasks DROP CONSTRAINT tasks_pkey;
   ALTER TABLE driftmend.tasks ALTER repository_id DROP NOT NULL;
   DELETE FROM driftmend.tasks WHERE task = '{"kind":"incidents"}';
   UPDATE driftmend.tasks SET lane = repository_id || CASE lane WHEN 'heal' THEN '/heal' ELSE '/reviews' END;
   ALTER TABLE driftmend.tasks ADD PRIMARY KEY (lane, task);
   CREATE INDEX ON driftmend.tasks (due_at);
   INSERT INTO driftmend.tasks (repository_id, lane, task, failures, due_at)
     SELECT work.repository_id, work.repository_id || '/heal',
       format(CASE work.kind WHEN 'incident' THEN '{"kind":"incident","id":"%s"}' ELSE '{"kind":"deferred-run","runId":%s}' END, work.key),
       coalesce((pause.value::json->>'failures')::int, 0),
       coalesce(to_timestamp((pause.value::json->>'until')::float8 / 1000), now())
     FROM driftmend.documents work LEFT JOIN driftmend.documents pause
       ON (pause.repository_id, pause.kind) = (work.repository_id, 'pause')
       AND pause.key = CASE work.kind WHEN 'incident' THEN work.key ELSE 'run-' || work.key END
     WHERE work.kind IN ('incident', 'deferred-run');
   DELETE FROM driftmend.documents WHERE kind = 'pause';
   CREATE TABLE driftmend.leases (
     lane text PRIMARY KEY,
     repository_id text REFERENCES driftmend.repositories ON DELETE CASCADE,
     holder text NOT NULL,
     held_until timestamptz NOT NULL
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
