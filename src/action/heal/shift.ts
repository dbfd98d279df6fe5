// What the App's scheduler does all day, for the few minutes of one run.
import { setTimeout as sleep } from 'node:timers/promises';
import type { HealContext, Signal } from '../../heal/ci/context.ts';
import { noteSignal, openWork, takeStep, type Work } from '../../heal/ci/turn.ts';

/** When a piece of work is next due, if it waits for longer than a poll, as for a person. */
const KIND = 'due';
const KEEP_DAYS = 2;

const keyOf = (work: Work): string => `${work.kind}/${work.kind === 'incident' ? work.id : work.runId}`;

export interface Shift {
  /** Makes the work that the signal concerns due. */
  note(signal: Signal): Promise<void>;
  /** Takes every step that is due, and polls for at most `waitSeconds` in all. */
  work(waitSeconds: number): Promise<void>;
  /** What failed is left to a later run, and holds up nothing else. */
  errors: unknown[];
}

export function startShift(context: HealContext): Shift {
  const { store, forge, limits } = context;
  const errors: unknown[] = [];
  const failed = new Set<string>();
  const wakeTimes = new Map<string, number>();

  function keep(error: unknown): void {
    const fault = forge.faultOf(error);
    if (fault === 'rate-limited' || fault === 'signed-out') throw error;
    errors.push(error);
  }

  /** Takes steps until the work has ended, or has to wait. */
  async function advance(work: Work): Promise<void> {
    const key = keyOf(work);
    wakeTimes.delete(key);
    let seconds: number | undefined = 0;
    while (seconds === 0) seconds = await takeStep(context, work);
    if (seconds !== undefined) wakeTimes.set(key, Date.now() + seconds * 1000);
    const isLong = seconds !== undefined && seconds > limits.pollSeconds;
    await (isLong ? store.put(KIND, key, wakeTimes.get(key), KEEP_DAYS) : store.delete(KIND, key));
  }

  async function nextDue(seen: Set<string>): Promise<Work | undefined> {
    for (const work of await openWork(context)) {
      const key = keyOf(work);
      if (!seen.has(key) && ((await store.get<number>(KIND, key)) ?? 0) <= Date.now()) return work;
    }
    return undefined;
  }

  /** Advances all that is due, also what a step opens. Gives the seconds until any of this run's work is due again. */
  async function round(): Promise<number> {
    const seen = new Set(failed);
    for (let work = await nextDue(seen); work; work = await nextDue(seen)) {
      seen.add(keyOf(work));
      try {
        await advance(work);
      } catch (error) {
        failed.add(keyOf(work));
        keep(error);
      }
    }
    const times = (await openWork(context)).flatMap((work) => wakeTimes.get(keyOf(work)) ?? []);
    return Math.max((Math.min(...times) - Date.now()) / 1000, limits.pollSeconds);
  }

  return {
    errors,
    async note(signal) {
      try {
        for (const work of await noteSignal(context, signal)) await store.delete(KIND, keyOf(work));
      } catch (error) {
        keep(error);
      }
    },
    async work(waitSeconds) {
      let left = waitSeconds;
      for (let seconds = await round(); seconds <= left; seconds = await round()) {
        await sleep(seconds * 1000);
        left -= seconds;
      }
    },
  };
}
