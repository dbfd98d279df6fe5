// fixtures/database-0.1.0.sql is what version 0.1.0 had stored in the world below, from `pg_dump --inserts --no-owner`.
// Never rewrite it: add a sample for each new version of the schema.
import fs from 'node:fs';
import path from 'node:path';
import { migrate } from '../../app/schema.ts';
import { clock } from './clock.ts';
import { dataFolder, queryEmbedded } from './process.ts';
import { BROKEN, CONFIG, DAY, MENDED, replies, startTotal, statuses } from './story.ts';
import { startWorld } from './support.ts';

const SAMPLE = fs.readFileSync('test/app/fixtures/database-0.1.0.sql', 'utf8');
const WRITTEN_AT = '2026-12-26T10:00:00Z';

let world = null;
let folder = '';
afterAll(() => world?.close());

test('carries on from the database of 0.1.0: its held patch, its waiting task and what it had used of the day', async () => {
  clock.offsetMs = Date.parse(WRITTEN_AT) + 3_600_000 - Date.now();
  folder = await dataFolder();
  // A data folder opens only with the major version of PostgreSQL that made it.
  expect(fs.readFileSync(path.join(folder, 'pglite/PG_VERSION'), 'utf8')).toBe('19\n');
  await queryEmbedded(folder, SAMPLE);
  const options = { env: { DRIFTMEND_DATA_DIR: folder }, date: WRITTEN_AT, isStopped: true };
  // The sample names its commits, so the files must be those that it was written with.
  world = await startTotal(startWorld, { ...MENDED, [CONFIG]: 'heal:\n  attemptsPerDay: 1\n' }, options);
  const { github, anthropic, app, settled } = world;
  // The stand-in gives out ids in the order of first use.
  github.site.repository();
  const held = world.propose('topic', BROKEN);
  await github.ciIdle();
  world.propose('flaky', { flaky: '' });
  await github.ciIdle();
  held.comment(app.login, '<!-- driftmend:status 17c55e9ca9aa -->\n\nAs 0.1.0 left it.');
  // Only the stored task leads to this run.
  github.fail({
    method: 'GET',
    path: /actions\/runs$/,
    status: 403,
    message: 'Resource not accessible by integration',
  });

  await app.start();
  github.deliverTo(app.webhookUrl);
  await settled();
  expect(world.attemptsOn('flaky')).toEqual(['2 success']);
  held.comment('maintainer', '/driftmend verify 48d445ded140e6727435c482576d8dafc937df025b1589cdf9064db5bd77e8a8');
  await settled();
  expect([replies(held), statuses(held)]).toEqual([
    [expect.stringMatching(/^Approved patch/)],
    [expect.stringContaining('A fix passed CI')],
  ]);
  await world.status(world.propose('another', BROKEN), 'reached its cap of 1 attempt a day');
  expect([anthropic.requests, app.troubles()]).toEqual([[], []]);
});

test('a year on, the work that was waiting has ended, and the records are gone with their space', async () => {
  const { github, app } = world;
  await world.pass(31 * DAY);
  expect(statuses(github.pulls.at(-1))).toEqual([
    expect.stringContaining('**Stopped:** the failure is more than 30 days old.'),
  ]);
  await world.pass(366 * DAY);
  expect(await app.stop()).toBe(0);
  const left = `SELECT (SELECT array_agg(kind) FROM driftmend.documents) AS kinds, (SELECT count(*) FROM driftmend.tasks) AS tasks,
    (SELECT reltuples FROM pg_class WHERE oid = 'driftmend.documents'::regclass) AS "rowsAtLastVacuum"`;
  expect(await queryEmbedded(folder, left)).toEqual([{ kinds: ['sweep'], tasks: 0, rowsAtLastVacuum: 1 }]);
});

test('each wait of 0.1.0 becomes a task that keeps its time and its failures', async () => {
  const old = await dataFolder();
  await queryEmbedded(
    old,
    `${SAMPLE}
    INSERT INTO driftmend.documents (repository_id, kind, key, value) VALUES
      ('2000004', 'deferred-run', '7', '{"runId":7,"since":0}'), ('2000004', 'deferred-run', '8', '{"runId":8,"since":0}'),
      ('2000004', 'pause', 'run-7', '{"key":"run-7","until":1798284000000,"failures":3}');
    INSERT INTO driftmend.tasks VALUES ('2000004', 'pull-3', '{"kind":"review","number":3}', 1, 2, '2026-12-26 11:00+00');`,
  );
  const statements = [];
  await migrate(async (text, values) => (values ? [] : statements.push(text)));
  const tasks = `SELECT lane, task, failures, CASE WHEN due_at <> now() THEN to_char(due_at AT TIME ZONE 'UTC', 'HH24:MI') END
    FROM driftmend.tasks ORDER BY task`;
  expect((await queryEmbedded(old, statements[0] + tasks)).map(Object.values)).toEqual([
    ['2000004/heal', '{"kind":"deferred-run","runId":7}', 3, '11:20'],
    ['2000004/heal', '{"kind":"deferred-run","runId":8}', 0, null],
    ['2000004/heal', '{"kind":"incident","id":"5783106-12f08d7e"}', 0, '11:25'],
    ['2000004/reviews', '{"kind":"review","number":3}', 2, '11:00'],
    ['2000004/heal', '{"kind":"run","runId":1000010}', 1, '10:26'],
  ]);
});
