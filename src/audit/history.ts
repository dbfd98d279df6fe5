import * as z from 'zod';
import type { Loaded } from '../confirm/records.ts';
import { formatVersion } from '../confirm/version.ts';
import { splitLines } from '../repo/edit.ts';
import { type Breach, METRICS, type Metrics, NOT_MEASURED } from './metrics.ts';
import type { Audit, HistoryEntry } from './result.ts';

/** Under `.claude/`, or in the ledger. */
export const HISTORY_PATH = 'drift/audit/history.jsonl';

const DAY_MS = 86_400_000;

const metrics = z
  .partialRecord(z.enum([...METRICS, 'humanMessages']), z.number().nullable())
  .transform((some): Metrics => ({ ...NOT_MEASURED, ...some }));

const entrySchema: z.ZodType<HistoryEntry> = z.object({
  version: formatVersion,
  at: z.iso.datetime({ offset: true }),
  before: metrics,
  after: metrics.optional(),
  repairs: z.array(
    z.object({
      place: z.enum(['project', 'home']),
      target: z.string(),
      summary: z.string(),
      reason: z.string(),
      revert: z.string(),
      measure: z.enum([...METRICS, 'drift']),
      before: z.number(),
      after: z.number().optional(),
    }),
  ),
  alarms: z.array(z.string()),
});

export function parseHistory(text: string): Loaded<HistoryEntry> {
  const loaded: Loaded<HistoryEntry> = { records: [], damaged: [] };
  for (const [index, line] of splitLines(text).entries()) {
    if (line.trim() === '') continue;
    try {
      loaded.records.push(entrySchema.parse(JSON.parse(line)));
    } catch {
      loaded.damaged.push(
        `${HISTORY_PATH}:${index + 1}: not an entry that this Driftmend knows. Remove the line, or upgrade.`,
      );
    }
  }
  return loaded;
}

export const entryOf = ({ at, metrics: before, after, repairs, alarms }: Audit): HistoryEntry => ({
  version: 1,
  at,
  before,
  after,
  repairs: repairs.map(({ patch: _, ...logged }) => logged),
  alarms,
});

/** The history with an entry added, unless that only repeats the last one of the same day. No line is ever dropped. */
export function withEntry(text: string, entry: HistoryEntry): string {
  const gist = (one: HistoryEntry): string =>
    JSON.stringify(entrySchema.parse({ ...one, at: `${one.at.slice(0, 10)}T00:00:00Z` }));
  const last = parseHistory(text).records.at(-1);
  if (last && gist(last) === gist(entry)) return text;
  return `${text}${text === '' || text.endsWith('\n') ? '' : '\n'}${JSON.stringify(entry)}\n`;
}

/**
 * The breaches of metrics that a repair had mended. That it was taken shows in a later audit under the threshold,
 * since an offer that nobody took is still the first breach.
 */
export function relapsesIn(past: readonly HistoryEntry[], breaches: readonly Breach[]): Audit['relapses'] {
  return breaches.flatMap(({ metric, threshold }) => {
    const wasGreen = past.findLastIndex(({ before }) => (before[metric] ?? Number.POSITIVE_INFINITY) <= threshold);
    const repaired = past
      .slice(0, Math.max(0, wasGreen))
      .findLast(({ repairs }) => repairs.some(({ measure }) => measure === metric));
    return repaired ? [{ metric, repairedAt: repaired.at }] : [];
  });
}

/** People typed all month, and no phrase ever matched. */
export function isPhraseListStale(past: readonly HistoryEntry[], now: Metrics, at: string): boolean {
  if (now.frustration !== 0 || !now.humanMessages) return false;
  const measured = past.filter(({ before }) => before.humanMessages);
  const [firstAtZero] = measured.slice(measured.findLastIndex(({ before }) => before.frustration !== 0) + 1);
  return firstAtZero !== undefined && Date.parse(at) - Date.parse(firstAtZero.at) >= 28 * DAY_MS;
}
