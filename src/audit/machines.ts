import * as z from 'zod';
import { parseOwnRecord } from '../proposals/json-record.ts';
import { loadRecords } from '../proposals/records.ts';
import { formatVersion } from '../proposals/version.ts';
import type { Patch } from '../repo/patch.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { plural } from '../text/plural.ts';
import { type Measurement, type Metrics, TRANSCRIPT_METRICS, WEEK_MS } from './metrics.ts';

const FOLDER = 'drift/audit/machines';
/** A machine publishes weekly, on a day of its own, and may be switched off then. */
const CURRENT_MS = 2 * WEEK_MS;
/** Every clone has a record of its own, and clones come and go. */
const KEPT_MS = 13 * WEEK_MS;

const count = z.int().nonnegative();
const weekSchema = z.object({
  version: formatVersion,
  at: z.iso.datetime({ offset: true }),
  counts: z.object({ stopSpam: count, frustration: count, toolErrors: count, humanMessages: count }),
});

type Week = z.infer<typeof weekSchema>;

/** The ledger's record of a machine's latest week: numbers and a day, under a random id. Nothing without transcripts. */
export function machineFile(id: string, at: string, metrics: Metrics): [path: string, text: string] | undefined {
  const week = weekSchema.safeParse({ version: 1, at: `${at.slice(0, 10)}T00:00:00Z`, counts: metrics });
  return week.success ? [`${FOLDER}/${id}.json`, `${JSON.stringify(week.data, undefined, 2)}\n`] : undefined;
}

const parseWeek = (text: string, file: string): Week & { file: string } => ({
  ...parseOwnRecord(text, weekSchema, `\`${file}\` in the ledger`),
  file,
});

const loadWeeks = (ledger: Snapshot) => loadRecords(ledger, (path) => path.startsWith(`${FOLDER}/`), parseWeek);

/** Past or future alike, so that a machine whose clock was set ahead does not count for ever. */
const distance = (week: Week, at: string): number => Math.abs(Date.parse(at) - Date.parse(week.at));

/** Removes the records of machines that have long been silent. */
export async function withoutSilentMachines(ledger: Snapshot, at: string): Promise<Patch> {
  const silent = (await loadWeeks(ledger)).records.filter((week) => distance(week, at) > KEPT_MS);
  return new Map(silent.map(({ file }) => [file, null]));
}

/** The thresholds are one person's, so each metric is that of the worst machine, and a team's size does not count. */
export async function measureMachines(ledger: Snapshot, at: string): Promise<Measurement> {
  const { records, damaged } = await loadWeeks(ledger);
  const current = records.filter((week) => distance(week, at) <= CURRENT_MS);
  const notes = [...damaged];
  if (current.length === 0) {
    if (records.length > 0) notes.push('No machine has published its counts for two weeks.');
    return { metrics: {}, shares: {}, notes };
  }
  if (current.length > 1) notes.push(`Transcript metrics are the highest of ${plural(current.length, 'machine')}.`);
  const highest = (metric: keyof Week['counts']): number => Math.max(...current.map(({ counts }) => counts[metric]));
  const names = [...TRANSCRIPT_METRICS, 'humanMessages'] as const;
  return { metrics: Object.fromEntries(names.map((metric) => [metric, highest(metric)])), shares: {}, notes };
}
