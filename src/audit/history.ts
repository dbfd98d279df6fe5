import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { MAX_FILE_BYTES } from '../limits.ts';
import { jsonIn } from '../proposals/json-record.ts';
import type { Loaded } from '../proposals/records.ts';
import { loggedRepair } from '../proposals/repair.ts';
import { formatVersion } from '../proposals/version.ts';
import { splitLines } from '../repo/edit.ts';
import { plural } from '../text/plural.ts';
import { type Breach, METRICS, type Metrics, NOT_MEASURED, WEEK_MS } from './metrics.ts';
import type { Audit, HistoryEntry } from './result.ts';

/** Under `.claude/`, or in the ledger. */
export const HISTORY_PATH = 'drift/audit/history.jsonl';

/** Well under what can be read back from the ledger. */
const MAX_BYTES = MAX_FILE_BYTES / 2;

const metrics = z
  .partialRecord(z.enum([...METRICS, 'humanMessages']), z.number().nullable())
  .transform((some): Metrics => ({ ...NOT_MEASURED, ...some }));

const entrySchema: z.ZodType<HistoryEntry> = z.object({
  version: formatVersion,
  at: z.iso.datetime({ offset: true }),
  before: metrics,
  after: metrics.optional(),
  repairs: z.array(loggedRepair.extend({ place: z.enum(['project', 'home']) })),
  alarms: z.array(z.string()),
});

const parseLine = (line: string): HistoryEntry | undefined => entrySchema.safeParse(jsonIn(line)).data;

export function parseHistory(text: string): Loaded<HistoryEntry> {
  const lines = splitLines(text);
  const entries = lines.map(parseLine);
  const [first, ...more] = lines.flatMap((line, index) => (entries[index] || line.trim() === '' ? [] : index + 1));
  const others = more.length > 0 ? ` (and ${plural(more.length, 'more line')})` : '';
  return {
    records: entries.filter((entry) => entry !== undefined),
    damaged: first
      ? [`${HISTORY_PATH}:${first}${others}: not an entry that this Driftmend knows. Remove the line, or upgrade.`]
      : [],
  };
}

export const entryOf = ({ at, metrics: before, after, repairs, alarms }: Audit): HistoryEntry => ({
  version: 1,
  at,
  before,
  after,
  repairs: repairs.map(({ patch: _, fixes: __, sections: ___, ...logged }) => logged),
  alarms,
});

/** The newest lines that fit, and at least one. */
function newest(lines: readonly string[]): string[] {
  let bytes = 0;
  const tooOld = lines.findLastIndex((line) => {
    bytes += Buffer.byteLength(line) + 1;
    return bytes > MAX_BYTES;
  });
  return lines.slice(Math.min(tooOld + 1, lines.length - 1));
}

/**
 * The history with an entry added. A day's figures have one line, however often the audit ran: that of the run that
 * got furthest, since another may have had no model.
 */
export function withEntry(text: string, entry: HistoryEntry): string {
  const lines = splitLines(text).filter((line) => line.trim() !== '');
  const [last, now] = [parseLine(lines.at(-1) ?? ''), entrySchema.parse(entry)];
  if (last && last.at.slice(0, 10) === now.at.slice(0, 10) && isDeepStrictEqual(last.before, now.before)) {
    const work = ({ repairs, alarms }: HistoryEntry): number => repairs.length + alarms.length;
    if (work(now) < work(last) || JSON.stringify({ ...now, at: last.at }) === JSON.stringify(last)) return text;
    lines.pop();
  }
  return `${newest([...lines, JSON.stringify(entry)]).join('\n')}\n`;
}

/**
 * The breaches that came back after a repair. A repair counts only if a later audit was under the threshold:
 * if nobody applied it, this is still the first breach.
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

/** People typed all month, and no phrase ever matched. It holds for two weeks: they may just be content. */
export function isPhraseListStale(past: readonly HistoryEntry[], now: Metrics, at: string): boolean {
  if (now.frustration !== 0 || !now.humanMessages) return false;
  const measured = past.filter(({ before }) => before.humanMessages);
  const [firstAtZero] = measured.slice(measured.findLastIndex(({ before }) => before.frustration !== 0) + 1);
  const weeks = (Date.parse(at) - Date.parse(firstAtZero?.at ?? at)) / WEEK_MS;
  return weeks >= 4 && weeks < 6;
}
