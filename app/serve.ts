import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { Probot, ProbotOctokit } from 'probot';
import { UserError } from '../src/errors.ts';
import { withDeadline } from '../src/github/deadline.ts';
import { openDatabase } from './database.ts';
import { connectGitHub } from './github.ts';
import { startQueue } from './queue.ts';
import { createServer } from './server.ts';
import type { Settings } from './settings.ts';

/** Runs the App until the process is told to stop. */
export async function serve(settings: Settings, log: Logger): Promise<void> {
  const { appId, privateKey, secret, apiUrl, host, port, timeoutSeconds } = settings;
  // The listeners stay, since under `npm start` a signal comes twice: npm passes on the one that it got too.
  const stopRequested = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  const Octokit = ProbotOctokit.defaults((options: object) => ({
    ...options,
    request: { fetch: withDeadline(timeoutSeconds) },
    throttle: { enabled: false },
    retry: { enabled: false },
  }));
  const probot = new Probot({ appId, privateKey, secret, baseUrl: apiUrl, log, Octokit });
  const github = await connectGitHub(probot, settings);
  const database = await openDatabase(settings, log);
  try {
    const services = { settings, sql: database.sql, github, log };
    const queue = await startQueue(database, services);
    const server = createServer(probot, queue, database.urgentSql, services);
    await once(server.listen(port, host), 'listening').catch((cause: Error) => {
      queue.stop();
      throw new UserError(`Could not listen (${cause.message}). Check HOST and PORT.`, { cause });
    });
    log.info({ host, port: (server.address() as AddressInfo).port }, 'Listening');

    await stopRequested;
    log.info('Stopping');
    queue.stop();
    server.close();
  } finally {
    await database.close();
  }
}
