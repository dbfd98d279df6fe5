import type { Usage } from '../../model/model.ts';
import { isByModel } from '../../proposals/finding.ts';
import { writeMarker } from './marker.ts';
import { encode, type SummaryRecord } from './stored.ts';

// What the summary comment remembers from one run to the next.

const MAX_MARKER_CHARS = 28_000;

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
  const { head, proposals, answers, usage, semantic, unchecked, coverage } = record;
  const findings = proposals.map(encode);
  const marker = writeMarker('summary', { head, findings, answers, usage, semantic, unchecked, coverage });
  if (marker.length <= MAX_MARKER_CHARS) return marker;
  const rejected = proposals.filter(({ status }) => status === 'rejected');
  const others = proposals.filter(({ status }) => status !== 'rejected');
  const precious = [...rejected, ...others.filter(({ finding }) => isByModel(finding))];
  const byRules = others.filter(({ finding }) => !isByModel(finding));
  if (byRules.length > 0) return summaryMarker({ ...record, proposals: [...precious, ...shorter(byRules)] });
  if (answers.length > 0) return summaryMarker({ ...record, answers: shorter(answers) });
  return summaryMarker({ ...record, proposals: shorter(precious) });
}
