import type { HealContext } from './context.ts';
import { DAY_MS } from './time.ts';

const KIND = 'allowance';
const KEEP_DAYS = 3;

/** What a repository used on one day, in UTC. Attempts are kept by name, so that a repeated step counts once. */
interface Day {
  attempts: string[];
  usd: number;
}

const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

const readDay = async ({ store }: HealContext, time: number): Promise<Day> =>
  (await store.get<Day>(KIND, dateOf(time))) ?? { attempts: [], usd: 0 };

const isCounted = async (context: HealContext, attempt: string, now: number): Promise<boolean> =>
  (await Promise.all([readDay(context, now), readDay(context, now - DAY_MS)])).some(({ attempts }) =>
    attempts.includes(attempt),
  );

export const secondsUntilTomorrow = (): number => Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / 1000);

/** Today's cap on attempts, if it leaves no room for this one. */
export async function attemptCapReached(context: HealContext, attempt: string): Promise<number | undefined> {
  const now = Date.now();
  const cap = Math.min(context.limits.attemptsPerDay, (await context.config()).heal.attemptsPerDay ?? Infinity);
  const isFull = (await readDay(context, now)).attempts.length >= cap;
  return isFull && !(await isCounted(context, attempt, now)) ? cap : undefined;
}

export async function countAttempt(context: HealContext, attempt: string): Promise<void> {
  const now = Date.now();
  if (await isCounted(context, attempt, now)) return;
  const day = await readDay(context, now);
  await context.store.put(KIND, dateOf(now), { ...day, attempts: [...day.attempts, attempt] }, KEEP_DAYS);
}

export interface Purse {
  capUsd: number;
  leftUsd: number;
  spend(usd: number): Promise<void>;
}

/** Today's money for models. */
export async function openPurse(context: HealContext): Promise<Purse> {
  const capUsd = Math.min(context.limits.usdPerDay, (await context.config()).heal.usdPerDay ?? Infinity);
  async function add(usd: number): Promise<void> {
    const now = Date.now();
    const day = await readDay(context, now);
    await context.store.put(KIND, dateOf(now), { ...day, usd: day.usd + usd }, KEEP_DAYS);
  }
  // A review asks several questions at once, and their sums must not overwrite each other.
  let last = Promise.resolve();
  return {
    capUsd,
    leftUsd: Math.max(0, capUsd - (await readDay(context, Date.now())).usd),
    spend(usd) {
      last = last.then(() => add(usd));
      return last;
    },
  };
}
