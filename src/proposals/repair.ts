// An audit's repairs as a proposal, and version 1 of its file.

import * as z from 'zod';
import { METRICS } from '../config/metric-ids.ts';
import { digest } from '../text/digest.ts';
import { parseOwnRecord } from './json-record.ts';
import type { Proposal } from './proposal.ts';
import { formatVersion } from './version.ts';

const time = z.iso.datetime({ offset: true });

const isPlainName = (name: string): boolean => !/^(?:\.{0,2}|\.git)$|[\\\0]/i.test(name);

const fileChange = z.object({
  path: z.string().refine((path) => path.split('/').every(isPlainName)),
  /** `null` where there is no file. */
  before: z.string().nullable(),
  after: z.string().nullable(),
});

/** A repair without its patch, as the history and the queue keep it. */
export const loggedRepair = z.object({
  target: z.string(),
  summary: z.string(),
  reason: z.string(),
  revert: z.string(),
  measure: z.enum([...METRICS, 'drift']),
  before: z.number(),
  after: z.number().optional(),
  /** Of a drift repair: the fingerprints of the findings that it fixes. */
  fixes: z.array(z.string()).optional(),
  /** Of a move: a digest for each heading that it takes. */
  sections: z.array(z.string()).optional(),
});

const entrySchema = z.object({
  version: formatVersion,
  id: z.string(),
  /** `approved`: applying has begun, and was cut short. */
  status: z.enum(['pending', 'approved', 'applied', 'rejected', 'retired']),
  place: z.enum(['project', 'home']),
  /** The project whose audit proposed it. Several share one home folder. */
  project: z.string(),
  proposedAt: time,
  decidedAt: time.optional(),
  reason: z.string().optional(),
  repairs: z.tuple([loggedRepair], loggedRepair),
  files: z.array(fileChange),
});

export type FileChange = z.infer<typeof fileChange>;
export type LoggedRepair = z.infer<typeof loggedRepair>;

/** One audit's repairs of one place, as one proposal, since each builds on those before it. */
export type RepairProposal = Proposal<
  Pick<z.infer<typeof entrySchema>, 'place' | 'project' | 'repairs' | 'files'> & {
    /** The folder that holds its file, and the only one that it can change. Never read from the file. */
    root: string;
  }
>;

/** What the queue holds. */
export type Entry = Proposal | RepairProposal;

export const isRepair = (entry: Entry): entry is RepairProposal => 'repairs' in entry;

export const isRepairId = (id: string): boolean => id.startsWith('repair-');

export const repairId = (place: RepairProposal['place'], files: readonly FileChange[]): string =>
  `repair-${digest(JSON.stringify([place, files]), 8)}`;

/** A path as the person knows it. */
export const shownPath = ({ place }: Pick<RepairProposal, 'place'>, path: string): string =>
  place === 'home' && !path.startsWith('~/') ? `~/${path}` : path;

export function formatEntry(entry: RepairProposal): string {
  const { id, status, place, project, proposedAt, decidedAt, reason, repairs, files } = entry;
  const stored = { version: 1, id, status, place, project, proposedAt, decidedAt, reason, repairs, files };
  return `${JSON.stringify(stored, undefined, 2)}\n`;
}

export function parseEntry(text: string, root: string, id: string): RepairProposal {
  const { version: _, ...entry } = parseOwnRecord(text, entrySchema.extend({ id: z.literal(id) }), 'it');
  return { ...entry, root };
}
