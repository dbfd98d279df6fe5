// What the pull request and the issue remember from week to week, so that the audit needs no ledger.
import type { Answers } from '../../proposals/kept-answers.ts';
import { parseHistory } from '../history.ts';
import type { HistoryEntry } from '../result.ts';
import type { AuditForge, AuditPost, AuditPull, AuditRecord } from './forge.ts';

const MAX_MARKER_CHARS = 36_000;
const MAX_ENTRIES = 26;

export interface Memory {
  /** Oldest first. */
  history: HistoryEntry[];
  answers: Answers;
}

/** Several histories as one, oldest first. Of two entries of one time, the later list's is kept. */
export const joinHistories = (...histories: (readonly HistoryEntry[])[]): HistoryEntry[] =>
  [...new Map(histories.flat().map((entry) => [entry.at, entry])).values()].sort(
    (a, b) => Date.parse(a.at) - Date.parse(b.at),
  );

const historyIn = (record: AuditRecord | undefined): HistoryEntry[] => parseHistory(record?.history ?? '').records;

/** A green week posts nothing, but a repair that was merged as it stood has been measured already. */
function mergedEntry({ record, head, mergedAt }: AuditPull): HistoryEntry[] {
  const last = historyIn(record).at(-1);
  if (!mergedAt || !last?.after || record?.commit !== head) return [];
  const at = new Date(Math.max(Date.parse(mergedAt), Date.parse(last.at) + 1)).toISOString();
  return [{ version: 1, at, before: last.after, repairs: [], alarms: [] }];
}

export function recall(pulls: readonly AuditPull[], issue: AuditPost | undefined): Memory {
  const pull = pulls.find(({ record }) => record);
  return {
    history: joinHistories(historyIn(pull?.record), historyIn(issue?.record), pull ? mergedEntry(pull) : []),
    answers: [...new Map([pull, issue].flatMap((post) => post?.record?.answers ?? []))],
  };
}

/** Only what trends and relapses need: the figures, and which metrics were repaired. */
function slim({ version, at, before, after, repairs }: HistoryEntry): HistoryEntry {
  const blank = { place: 'project' as const, target: '', summary: '', reason: '', revert: '', before: 0 };
  const measures = [...new Set(repairs.map(({ measure }) => measure))];
  return { version, at, before, after, repairs: measures.map((measure) => ({ ...blank, measure })), alarms: [] };
}

/** The history with an entry added, unless its figures are the last one's: a quiet week must change no post. */
export function withNews(history: readonly HistoryEntry[], entry: HistoryEntry): HistoryEntry[] {
  const gist = (one: HistoryEntry): string => JSON.stringify(slim({ ...one, at: '' }));
  const last = history.at(-1);
  return last && gist(last) === gist(entry) ? [...history] : [...history, entry];
}

/** A week whose repairs were all declined posts nothing. Its answers go where `recall` looks, or each week would pay. */
export async function rememberAnswers(
  forge: AuditForge,
  pulls: readonly AuditPull[],
  { answers }: Memory,
): Promise<void> {
  const pull = pulls.find(({ record }) => record);
  const known = new Map(pull?.record?.answers);
  if (!pull?.record || answers.every(([key]) => known.has(key))) return;
  const marker = markerOf(forge, { history: historyIn(pull.record), answers }, pull.record);
  const body = pull.body.replace(/<!--.*?-->/s, () => marker);
  if (body !== pull.body) await forge.updatePull(pull.number, { body });
}

/** A marker that fits. The answers that were used longest ago go first. */
export function markerOf(
  forge: AuditForge,
  { history, answers }: Memory,
  rest: Omit<AuditRecord, keyof Memory>,
): string {
  const lines = history.slice(-MAX_ENTRIES).map((entry) => JSON.stringify(slim(entry)));
  const marker = forge.marker({ ...rest, history: lines.join('\n'), answers });
  if (marker.length <= MAX_MARKER_CHARS || answers.length === 0) return marker;
  return markerOf(forge, { history, answers: answers.slice(0, Math.floor(answers.length * 0.8)) }, rest);
}
