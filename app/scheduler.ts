import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from './context.ts';
import { hold, type Lease, leaseByName, leaseDueLane } from './leases.ts';
import { addTask } from './tasks.ts';
import { takeTurn } from './turn.ts';

const TICK_MS = 500;
/** Shorter than the life of a token. */
const MAX_TURN_MS = 45 * 60_000;

export interface Scheduler {
  /** Says that a task was stored. Without it, the next tick finds the task. */
  wake(): void;
  /** Starts nothing more, gives running turns some time to finish, and hands back the lanes of the rest. */
  stop(): Promise<void>;
}

/** Takes a turn for as long as its lease can be renewed. Aborting `life` ends it early. */
async function runTurn(services: Services, lease: Lease, life: AbortController): Promise<void> {
  const { sql, log, settings } = services;
  const end = (): void => life.abort(new Error(`The turn of ${lease.lane} lost its lease, or ran out of time.`));
  const deadline = setTimeout(end, MAX_TURN_MS);
  const expiry = setTimeout(end, settings.leaseSeconds * 1000);
  const renew = (): Promise<unknown> =>
    hold(sql, lease, settings.leaseSeconds).then(
      (isOurs) => (isOurs ? expiry.refresh() : end()),
      (err) => log.error({ err }, 'Could not renew a lease'),
    );
  const renewal = setInterval(renew, (settings.leaseSeconds * 1000) / 3);
  try {
    const aborted = new Promise((resolve) => life.signal.addEventListener('abort', resolve));
    await Promise.race([takeTurn(services, lease, life.signal), aborted]);
    if (life.signal.aborted) log.info({ lane: lease.lane }, 'A turn was cut short. Its tasks are still owed');
  } finally {
    clearInterval(renewal);
    [deadline, expiry].forEach(clearTimeout);
    await hold(sql, lease, 0);
  }
}

/** Gives each lane that has a task due to one of this instance's workers. */
export async function startScheduler(services: Services): Promise<Scheduler> {
  const { settings, sql, log } = services;
  const running = new Map<string, { life: AbortController; done: Promise<void> }>();
  let isStopped = false;
  let isWoken = false;
  let filling = Promise.resolve();

  async function fillWorkers(): Promise<void> {
    isWoken = false;
    while (!isStopped && running.size < settings.concurrency) {
      const lease = await leaseDueLane(sql, settings.leaseSeconds, [...running.keys()]);
      if (!lease) return;
      const life = new AbortController();
      const done = runTurn(services, lease, life)
        .finally(() => running.delete(lease.lane))
        .then(wake, (err) => log.error({ err }, 'A turn failed'));
      running.set(lease.lane, { life, done });
    }
  }

  function wake(): void {
    if (isWoken) return;
    isWoken = true;
    filling = filling.then(fillWorkers).catch((err) => log.error({ err }, 'Could not start the work that is due'));
  }

  const requestSweeps = (): Promise<void> => addTask(sql, null, { kind: 'sync', sweep: true }).then(wake);

  /** Every instance has this timer. The first takes a lease for most of the period, so that the others skip theirs. */
  async function onPeriod(): Promise<void> {
    if (await leaseByName(sql, settings.sweepSeconds * 0.9, 'sweep-period')) await requestSweeps();
  }

  await requestSweeps();
  const timers = [
    setInterval(wake, TICK_MS),
    setInterval(
      () => onPeriod().catch((err) => log.error({ err }, 'Could not start a sweep')),
      settings.sweepSeconds * 1000,
    ),
  ];
  return {
    wake,
    async stop() {
      isStopped = true;
      timers.forEach(clearInterval);
      await filling;
      const turns = [...running.values()];
      const allDone = Promise.all(turns.map(({ done }) => done));
      await Promise.race([allDone, sleep(settings.stopSeconds * 1000, undefined, { ref: false })]);
      for (const { life } of turns) life.abort();
      await allDone;
    },
  };
}
