import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { Probot, ProbotOctokit } from 'probot';
import { UserError } from '../src/errors.ts';
import { withDeadline } from '../src/github/deadline.ts';
import { openDatabase } from './database.ts';
import { connectGitHub } from './github.ts';
import { createInbox } from './inbox.ts';
import driftmend from './index.ts';
import { startScheduler } from './scheduler.ts';
import { createServer } from './server.ts';
import type { Settings } from './settings.ts';

/** Runs the App until the process is told to stop. */
export async function serve(settings: Settings, log: Logger): Promise<void> {
  const { appId, privateKey, secret, apiUrl, host, port, timeoutSeconds, timeout } = settings;
  // The listeners stay, since under `npm start` a signal comes twice: npm passes on the one that it got too.
  const stopRequested = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  const Octokit = ProbotOctokit.defaults((options: object) => ({
    ...options,
    request: { fetch: withDeadline(timeoutSeconds, fetch, timeout) },
    throttle: { enabled: false },
    retry: { enabled: false },
  }));
  const probot = new Probot({ appId, privateKey, secret, baseUrl: apiUrl, log, Octokit });
  const github = await connectGitHub(probot, settings);
  const database = await openDatabase(settings, log);
  const services = { settings, sql: database.sql, tidy: database.tidy, github, log };
  const scheduler = await startScheduler(services);
  try {
    const inbox = createInbox({ ...services, sql: database.urgentSql }, scheduler.wake);
    await probot.load((app) => driftmend(app, inbox));
    const server = createServer(probot, inbox, services);
    await once(server.listen(port, host), 'listening').catch((cause: Error) => {
      throw new UserError(`Could not listen (${cause.message}). Check HOST and PORT.`, { cause });
    });
    log.info({ host, port: (server.address() as AddressInfo).port }, 'Listening');

    await stopRequested;
    log.info('Stopping');
    server.close();
  } finally {
    await scheduler.stop();
    await database.close();
  }
}
