import type { AnswerStore, Usage } from '../../model/model.ts';
import { isByModel } from '../../proposals/finding.ts';
import { redact } from '../../text/redact.ts';
import { writeMarker } from './marker.ts';
import { encode, type SummaryRecord } from './stored.ts';

// What the summary comment remembers from one run to the next.

const MAX_MARKER_CHARS = 28_000;

export type Answers = SummaryRecord['answers'];

export interface KeptAnswers extends AnswerStore {
  /** Those that this run used, then the older ones. A run that asked nothing leaves them as they were. */
  list(): Answers;
}

export async function redactJson(value: unknown): Promise<unknown> {
  if (typeof value === 'string') return redact(value);
  if (Array.isArray(value)) return Promise.all(value.map(redactJson));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(async ([key, inner]) => [key, await redactJson(inner)]);
  return Object.fromEntries(await Promise.all(entries));
}

/** The summary's answers, backed by the ledger's. Both get new ones with their secrets masked. */
export function keepAnswers(stored: Answers, ledger?: AnswerStore): KeptAnswers {
  const answers = new Map(stored);
  const used = new Set<string>();
  let asked = false;
  return {
    async get(key) {
      if (answers.has(key)) used.add(key);
      return answers.get(key) ?? ledger?.get(key);
    },
    async set(key, answer) {
      answers.set(key, await redactJson(answer));
      await ledger?.set(key, answers.get(key));
      used.add(key);
      asked = true;
    },
    list() {
      if (!asked) return stored;
      return [...new Set([...used, ...answers.keys()])].map((key) => [key, answers.get(key)]);
    },
  };
}

export function addUsage(earlier: Usage | undefined, now: Usage | undefined): Usage | undefined {
  if (!now?.calls) return earlier;
  if (!earlier) return now;
  return {
    model: now.model,
    calls: earlier.calls + now.calls,
    inputTokens: earlier.inputTokens + now.inputTokens,
    outputTokens: earlier.outputTokens + now.outputTokens,
    cacheReadTokens: earlier.cacheReadTokens + now.cacheReadTokens,
    cacheWriteTokens: earlier.cacheWriteTokens + now.cacheWriteTokens,
    costUsd: earlier.costUsd + now.costUsd,
  };
}

const shorter = <T>(items: readonly T[]): T[] => items.slice(0, Math.floor(items.length * 0.8));

/** The record as a marker that fits. What is cheapest to lose goes first: rule findings, then answers, rejections last. */
export function summaryMarker(record: SummaryRecord): string {
  const { head, proposals, answers, usage, semantic, unchecked } = record;
  const marker = writeMarker('summary', { head, findings: proposals.map(encode), answers, usage, semantic, unchecked });
  if (marker.length <= MAX_MARKER_CHARS) return marker;
  const rejected = proposals.filter(({ status }) => status === 'rejected');
  const others = proposals.filter(({ status }) => status !== 'rejected');
  const precious = [...rejected, ...others.filter(({ finding }) => isByModel(finding))];
  const byRules = others.filter(({ finding }) => !isByModel(finding));
  if (byRules.length > 0) return summaryMarker({ ...record, proposals: [...precious, ...shorter(byRules)] });
  if (answers.length > 0) return summaryMarker({ ...record, answers: shorter(answers) });
  return summaryMarker({ ...record, proposals: shorter(precious) });
}
