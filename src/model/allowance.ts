// What models may cost one repository in a day. Healing, reviews and audits all draw on it.
import type { Config } from '../config/config.ts';
import type { Store } from '../store.ts';

const DAY_MS = 86_400_000;
const KIND = 'allowance';
const KEEP_DAYS = 3;

/** Where a repository's use is counted, with the host's caps and the configuration that can lower them. */
export interface Allowance {
  store: Store;
  limits: { attemptsPerDay: number; usdPerDay: number };
  config(): Promise<Config>;
}

/** What a repository used on one day, in UTC. Attempts are kept by name, so that a repeated step counts once. */
interface Day {
  attempts: string[];
  usd: number;
}

const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

const readDay = async ({ store }: Allowance, time: number): Promise<Day> =>
  (await store.get<Day>(KIND, dateOf(time))) ?? { attempts: [], usd: 0 };

const isCounted = async (allowance: Allowance, attempt: string, now: number): Promise<boolean> =>
  (await Promise.all([readDay(allowance, now), readDay(allowance, now - DAY_MS)])).some(({ attempts }) =>
    attempts.includes(attempt),
  );

export const secondsUntilTomorrow = (): number => Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / 1000);

/** Today's cap on attempts, if it leaves no room for this one. */
export async function attemptCapReached(allowance: Allowance, attempt: string): Promise<number | undefined> {
  const now = Date.now();
  const cap = Math.min(allowance.limits.attemptsPerDay, (await allowance.config()).heal.attemptsPerDay ?? Infinity);
  const isFull = (await readDay(allowance, now)).attempts.length >= cap;
  return isFull && !(await isCounted(allowance, attempt, now)) ? cap : undefined;
}

export async function countAttempt(allowance: Allowance, attempt: string): Promise<void> {
  const now = Date.now();
  if (await isCounted(allowance, attempt, now)) return;
  const day = await readDay(allowance, now);
  await allowance.store.put(KIND, dateOf(now), { ...day, attempts: [...day.attempts, attempt] }, KEEP_DAYS);
}

export interface Purse {
  capUsd: number;
  leftUsd: number;
  spend(usd: number): Promise<void>;
}

/** Today's money for models. */
export async function openPurse(allowance: Allowance): Promise<Purse> {
  const capUsd = Math.min(allowance.limits.usdPerDay, (await allowance.config()).heal.usdPerDay ?? Infinity);
  async function add(usd: number): Promise<void> {
    const now = Date.now();
    const day = await readDay(allowance, now);
    await allowance.store.put(KIND, dateOf(now), { ...day, usd: day.usd + usd }, KEEP_DAYS);
  }
  // A review asks several questions at once, and their sums must not overwrite each other.
  let last = Promise.resolve();
  return {
    capUsd,
    leftUsd: Math.max(0, capUsd - (await readDay(allowance, Date.now())).usd),
    spend(usd) {
      last = last.then(() => add(usd));
      return last;
    },
  };
}
