import { deflateRawSync, inflateRawSync } from 'node:zlib';
import * as z from 'zod';
import { RULE_IDS } from '../../drift/finding.ts';

// A marker is an HTML comment that holds a record as compressed JSON. Only one that opens a comment counts,
// so no quoted text can pass for one.

const VERSION = 1;
const MAX_RECORD_BYTES = 4 * 1024 * 1024;

const line = z.int().nonnegative();

const finding = z.object({
  id: z.string(),
  rule: z.enum(RULE_IDS),
  severity: z.enum(['hard', 'soft', 'info']),
  path: z.string(),
  line,
  text: z.string(),
  message: z.string(),
  related: z.array(z.object({ path: z.string(), line, text: z.string().optional(), gone: z.boolean().optional() })),
  fix: z.object({ path: z.string(), line, before: z.array(z.string()).min(1), after: z.array(z.string()) }).optional(),
  surroundings: z.string().optional(),
  withheld: z.enum(['secret', 'too-long']).optional(),
});

const usage = z.object({
  model: z.string(),
  calls: z.number(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  cacheReadTokens: z.number(),
  cacheWriteTokens: z.number(),
  costUsd: z.number(),
});

/** In each record, `head` is the commit that was reviewed. */
const RECORDS = {
  /** A review comment: its findings, which share one fix, and whether it offers that as a suggestion. */
  comment: z.object({ head: z.string(), findings: z.array(finding).min(1), suggested: z.boolean() }),
  /** A review's body: what tells it from other reviews. */
  review: z.object({ head: z.string(), batch: z.string() }),
  /** The summary: the findings that no review comment shows as they are now, the model's answers, and its use over all runs. */
  summary: z.object({
    head: z.string(),
    findings: z.array(finding),
    answers: z.array(z.tuple([z.string(), z.unknown()])),
    usage: usage.optional(),
  }),
};

type Kind = keyof typeof RECORDS;

export type MarkerRecord<K extends Kind> = z.infer<(typeof RECORDS)[K]>;

/** Whether a comment opens with a marker of this kind, in any version and any state of repair. */
export const hasMarker = (kind: Kind, body: string): boolean => body.startsWith(`<!-- driftmend:${kind} `);

export const writeMarker = <K extends Kind>(kind: K, record: MarkerRecord<K>): string =>
  `<!-- driftmend:${kind} v${VERSION} ${deflateRawSync(JSON.stringify(record)).toString('base64')} -->`;

/** The record that opens a comment; undefined if there is none, it is damaged, or another version wrote it. */
export function readMarker<K extends Kind>(kind: K, body: string): MarkerRecord<K> | undefined {
  const [, version, data = ''] = /^<!-- driftmend:\w+ v(\d+) ([A-Za-z0-9+/=]+) -->/.exec(body) ?? [];
  if (!hasMarker(kind, body) || Number(version) !== VERSION) return undefined;
  try {
    const json = inflateRawSync(Buffer.from(data, 'base64'), { maxOutputLength: MAX_RECORD_BYTES }).toString();
    return RECORDS[kind].parse(JSON.parse(json)) as MarkerRecord<K>;
  } catch {
    return undefined;
  }
}
