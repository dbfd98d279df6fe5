import { deflateRawSync, inflateRawSync } from 'node:zlib';
import * as z from 'zod';
import { RULE_IDS } from '../../config/rule-ids.ts';

// A marker is an HTML comment that holds a record as compressed JSON. Only one that opens a comment counts,
// so no quoted text can pass for one.

const VERSION = 1;
const MAX_RECORD_BYTES = 4 * 1024 * 1024;

const line = z.int().nonnegative();

const commit = z.string().regex(/^[0-9a-f]{40,64}$/);
const time = z.iso.datetime({ offset: true });

const decision = z.object({
  /** As a proposal's. `retired`: no longer reported, though not known to be mended. */
  status: z.enum(['applied', 'fixed', 'rejected', 'retired']),
  at: time,
  by: z.string().optional(),
  commit: commit.optional(),
  reason: z.string().optional(),
  /** The id of the comment that gave the command. */
  command: z.number().optional(),
});

const finding = z.object({
  id: z.string().regex(/^[\w-]+$/),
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
  /** The commit whose lines it speaks of. */
  head: commit,
  proposedAt: time,
  decision: decision.optional(),
});

/** A proposal in version 1 of a marker. Only `stored.ts` knows this shape. */
export type StoredProposal = z.infer<typeof finding>;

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
  /** A review comment: its findings, which share one fix, the lines that it suggests, and whether that fix is out of date. */
  comment: z.object({
    head: commit,
    mergeBase: commit,
    findings: z.array(finding).min(1),
    suggestion: z.array(z.string()).optional(),
    superseded: z.boolean().optional(),
  }),
  /** The answer to the commands in a comment, by that comment's node id. */
  answer: z.object({ to: z.string() }),
  /** A review's body: what tells it from other reviews. */
  review: z.object({ head: z.string(), batch: z.string() }),
  /** The summary: the findings that no review comment shows as they are now, the model's answers, and its use over all runs. */
  summary: z.object({
    head: z.string(),
    findings: z.array(finding),
    answers: z.array(z.tuple([z.string(), z.unknown()])),
    usage: usage.optional(),
    semantic: z.object({ status: z.enum(['ran', 'skipped', 'failed']), reason: z.string().optional() }),
    unchecked: z.boolean(),
    coverage: z.string().optional(),
  }),
  /** The audit's pull request or issue: a digest of what it is about, and whether we closed it ourselves. */
  audit: z.object({
    about: z.string(),
    commit: commit.optional(),
    topics: z.array(z.string()).optional(),
    withdrawn: z.boolean().optional(),
    /** As in `history.jsonl`. */
    history: z.string(),
    answers: z.array(z.tuple([z.string(), z.unknown()])),
  }),
};

type Kind = keyof typeof RECORDS;

export type MarkerRecord<K extends Kind> = z.infer<(typeof RECORDS)[K]>;

export const markerStart = (kind: Kind): string => `<!-- driftmend:${kind} `;

/** Whether a comment opens with a marker of this kind, in any version and any state of repair. */
export const hasMarker = (kind: Kind, body: string): boolean => body.startsWith(markerStart(kind));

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
