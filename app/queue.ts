import { setTimeout as sleep } from 'node:timers/promises';
import type { Job } from 'pg-boss';
import type { Services } from './context.ts';
import type { Database } from './database.ts';
import { clearExpired } from './store.ts';
import { survey } from './sync.ts';
import { HEALING, type Lane, lanesToQueue } from './tasks.ts';
import { takeTurn } from './turn.ts';

const TURN = 'turn';
const SURVEY = 'survey';
const TICK_MS = 500;
/** A burst of webhooks is queued together. */
const GATHER_MS = 25;
/** Shorter than the life of a token. */
const MAX_JOB_SECONDS = 45 * 60;
const KEEP_JOB_SECONDS = 600;

export interface Queue {
  /** Says that a task was stored. Without it, the next tick finds the task. */
  wake(): void;
  /** Stores a request to compare our repositories with GitHub's. */
  requestSurvey(): Promise<void>;
  /** Queues nothing more. */
  stop(): void;
}

const jobFor = (lane: Lane): object => ({
  data: lane,
  singletonKey: `${lane.repositoryId}/${lane.name}`,
  // A repository's reviews and its audit share one worker, however many pull requests it has.
  group: { id: `${lane.repositoryId}/${lane.name === HEALING ? HEALING : 'reviews'}` },
});

export async function startQueue({ boss, tidy }: Database, services: Services): Promise<Queue> {
  const { settings, sql, log } = services;
  const shared = { policy: 'stately', expireInSeconds: MAX_JOB_SECONDS, deleteAfterSeconds: KEEP_JOB_SECONDS };
  const lease = { heartbeatSeconds: settings.leaseSeconds };
  // A turn that dies needs no retry: its tasks are still due.
  await boss.createQueue(TURN, { ...shared, retryLimit: 0 });
  await boss.createQueue(SURVEY, { ...shared, retryLimit: 5, retryDelay: 5, retryBackoff: true });

  const idle = new Set<string>();
  let state: 'resting' | 'queueing' | 'woken' | 'stopped' = 'resting';

  async function queueDue(gatherMs: number): Promise<void> {
    if (gatherMs > 0) await sleep(gatherMs);
    const lanes = await lanesToQueue(sql);
    if (lanes.length === 0) return;
    await boss.insert(
      TURN,
      lanes.map((lane) => ({ ...jobFor(lane), ...lease })),
    );
    for (const worker of [...idle].slice(0, lanes.length)) boss.notifyWorker(worker);
  }

  function wake(gatherMs = GATHER_MS): void {
    if (state === 'queueing') state = 'woken';
    if (state !== 'resting') return;
    state = 'queueing';
    void queueDue(gatherMs)
      .catch((err) => state === 'stopped' || log.error({ err }, 'Could not queue the work that is due'))
      .finally(() => {
        if (state === 'stopped') return;
        const again = state === 'woken';
        state = 'resting';
        if (again) wake();
      });
  }

  const logged =
    <Data>(work: (job: Job<Data>) => Promise<void>) =>
    async (jobs: Job<Data>[]): Promise<void> => {
      try {
        for (const job of jobs) await work(job);
        wake();
      } catch (err) {
        log.error({ err }, 'A job failed');
        // pg-boss stores what is thrown, and the error may hold a request.
        throw new Error('See the log.');
      }
    };

  for (let count = 0; count < settings.concurrency; count++) {
    let worker = '';
    worker = await boss.work<Lane>(
      TURN,
      { groupConcurrency: 1 },
      logged(async ({ data, signal }) => {
        idle.delete(worker);
        await takeTurn(services, data, signal).finally(() => idle.add(worker));
        boss.notifyWorker(worker);
      }),
    );
    idle.add(worker);
  }
  const surveyor = await boss.work<{ sweep: boolean }>(
    SURVEY,
    logged(async ({ data, signal }) => {
      // First, since the database must not grow for as long as GitHub cannot be read.
      if (data.sweep) await clearExpired(sql).then(tidy);
      await survey(services, data.sweep, signal);
    }),
  );

  async function requestSurvey(sweep: boolean, singletonSeconds?: number): Promise<void> {
    await boss.send(SURVEY, { sweep }, { ...lease, singletonKey: sweep ? 'sweep' : 'changes', singletonSeconds });
    boss.notifyWorker(surveyor);
  }

  await requestSurvey(true);
  const timers = [
    setInterval(() => wake(0), TICK_MS),
    // Every instance asks, and one request in each period is kept.
    setInterval(
      () => requestSurvey(true, settings.sweepSeconds).catch((err) => log.error({ err }, 'Could not start a sweep')),
      settings.sweepSeconds * 1000,
    ),
  ];
  return {
    wake,
    requestSurvey: () => requestSurvey(false),
    stop() {
      state = 'stopped';
      timers.forEach(clearInterval);
    },
  };
}
