import { failAll, ONCE, questions, startFailures, tally } from './durable-support.ts';
import { startHost } from './host.ts';
import { newDatabase, post, query, testOnPostgres } from './platform-support.ts';
import { appProcess } from './process.ts';

const ROWS = `SELECT (SELECT count(*) FROM driftmend.repositories)::int AS repositories,
  (SELECT count(*) FROM driftmend.documents)::int AS documents, (SELECT count(*) FROM driftmend.tasks)::int AS tasks,
  (SELECT count(*) FROM driftmend.leases WHERE lane LIKE '%/%')::int AS jobs`;

testOnPostgres(
  'two instances start at once, both get every delivery and die in a turn, and nothing is lost or repeated',
  async () => {
    const url = await newDatabase();
    const host = await startHost({
      env: { DATABASE_URL: url, DRIFTMEND_LEASE_SECONDS: '10', DRIFTMEND_POLL_SECONDS: '1' },
    });
    const { app } = host;
    const twin = appProcess(app.env);
    let world = null;
    try {
      [world] = await Promise.all([startFailures(host.open), twin.start()]);
      const { github, until } = world;
      // There is no telling which of them holds the turn, so both die. Its lease then has to run out.
      let death: Promise<unknown> | undefined;
      github.fail({
        choose({ method, path }) {
          if (method === 'POST' && path.endsWith('/pulls')) death ??= Promise.all([app.kill(), twin.kill()]);
        },
      });
      failAll(world);
      const mirrored = new Set();
      await until(async () => {
        for (const delivery of github.deliveries.filter((one) => !mirrored.has(one))) {
          await github.redeliver(delivery, twin.webhookUrl);
        }
        for (const delivery of github.deliveries) mirrored.add(delivery);
        return death !== undefined;
      });
      await death;
      await query(url, "UPDATE driftmend.leases SET held_until = held_until - interval '10 seconds'");
      await app.start();
      await until(async () => (await world.settled()).later === 0);
      expect([tally(github), questions(world)]).toEqual([ONCE.all, ['diagnose', 'diagnose', 'implement', 'judge']]);
      expect([...app.troubles(), ...twin.troubles()]).toEqual([]);

      // A webhook that cannot be stored is not acknowledged.
      const { name, payload } = github.deliveries.findLast((one) => one.name === 'pull_request');
      await query(url, 'ALTER TABLE driftmend.tasks ADD CONSTRAINT full_disk CHECK (false) NOT VALID');
      expect(await post(app, name, payload)).toBe(503);

      expect((await query(url, ROWS))[0].documents).toBeGreaterThan(0);
      const uninstall = { action: 'deleted', installation: { id: app.installationId } };
      expect(await post(app, 'installation', uninstall)).toBe(202);
      expect(await query(url, ROWS)).toEqual([{ repositories: 0, documents: 0, tasks: 0, jobs: 0 }]);

      await query(url, 'INSERT INTO driftmend.versions VALUES (9999)');
      expect(await app.stop()).toBe(0);
      await expect(twin.start()).rejects.toThrow('A newer Driftmend has written this database');
    } finally {
      await twin.kill();
      await host.close();
      await world?.github.close();
    }
  },
);
