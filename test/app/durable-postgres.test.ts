import { finished, ONCE_EACH, onRequest, startThreeFailures } from './durable-support.ts';
import { newDatabase, post, query, testOnPostgres } from './platform-support.ts';
import { appProcess } from './process.ts';

const ROWS = `SELECT (SELECT count(*) FROM driftmend.repositories)::int AS repositories,
  (SELECT count(*) FROM driftmend.documents)::int AS documents, (SELECT count(*) FROM driftmend.tasks)::int AS tasks,
  (SELECT count(*) FROM pgboss.job WHERE name = 'turn')::int AS jobs`;

testOnPostgres(
  'two instances start at once, both get every delivery and die in a turn, and nothing is lost or repeated',
  async () => {
    const story = await startThreeFailures({ DATABASE_URL: await newDatabase() });
    const { github, app, until } = story;
    // The world's own database is already migrated.
    const url = await newDatabase();
    await app.kill();
    app.env.DATABASE_URL = url;
    const twin = appProcess(app.env);
    try {
      await Promise.all([app.start(), twin.start()]);
      // There is no telling which of them holds the turn, so both die. Its lease then has to run out.
      let death: Promise<unknown> | undefined;
      onRequest(github, ({ method, path }) => {
        if (method === 'POST' && path.endsWith('/pulls')) death ??= Promise.all([app.kill(), twin.kill()]);
      });
      story.fail();
      const mirrored = new Set();
      await until(async () => {
        for (const delivery of github.deliveries.filter((one) => !mirrored.has(one))) {
          await github.redeliver(delivery, twin.webhookUrl);
        }
        for (const delivery of github.deliveries) mirrored.add(delivery);
        return death !== undefined;
      });
      await death;
      await Promise.all([app.start(), twin.start()]);
      await finished(story);
      expect(story.tally()).toEqual(ONCE_EACH);
      expect([...app.troubles(), ...twin.troubles()]).toEqual([]);

      // A webhook that cannot be stored is not acknowledged.
      const { name, payload } = github.deliveries.findLast((one) => one.name === 'pull_request');
      await query(url, 'ALTER TABLE driftmend.tasks ADD CONSTRAINT full_disk CHECK (false) NOT VALID');
      expect(await post(app, name, payload)).toBe(503);

      expect((await query(url, ROWS))[0].documents).toBeGreaterThan(0);
      const uninstall = { action: 'deleted', installation: { id: app.installationId } };
      expect(await post(twin, 'installation', uninstall)).toBe(202);
      expect(await query(url, ROWS)).toEqual([{ repositories: 0, documents: 0, tasks: 0, jobs: 0 }]);

      await query(url, 'INSERT INTO driftmend.versions VALUES (9999)');
      expect(await twin.stop()).toBe(0);
      await expect(twin.start()).rejects.toThrow('A newer Driftmend has written this database');
    } finally {
      await twin.kill();
      await story.close();
    }
  },
  180_000,
);
