import { createHash } from 'node:crypto';
import * as z from 'zod';
import { loggedRepair } from '../../../audit/history.ts';
import { parseOwnRecord } from '../../json-record.ts';
import { formatVersion } from '../../version.ts';

const time = z.iso.datetime({ offset: true });

const isPlainName = (name: string): boolean => !/^(?:\.{0,2}|\.git)$|[\\\0]/i.test(name);

const fileChange = z.object({
  path: z.string().refine((path) => path.split('/').every(isPlainName)),
  /** `null` where there is no file. */
  before: z.string().nullable(),
  after: z.string().nullable(),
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

/** One audit's repairs of one place, as one entry of the queue, since each builds on those before it. */
export type RepairEntry = z.infer<typeof entrySchema> & {
  /** The folder that holds the entry, and the only one that it can change. Never read from the file. */
  root: string;
};

export const isRepairId = (id: string): boolean => id.startsWith('repair-');

export const repairId = (place: RepairEntry['place'], files: readonly FileChange[]): string =>
  `repair-${createHash('sha256')
    .update(JSON.stringify([place, files]))
    .digest('hex')
    .slice(0, 8)}`;

/** A path as the person knows it. */
export const shownPath = ({ place }: Pick<RepairEntry, 'place'>, path: string): string =>
  place === 'home' && !path.startsWith('~/') ? `~/${path}` : path;

export const formatEntry = ({ root: _, ...entry }: RepairEntry): string => `${JSON.stringify(entry, undefined, 2)}\n`;

export const parseEntry = (text: string, root: string, id: string): RepairEntry => ({
  ...parseOwnRecord(text, entrySchema.extend({ id: z.literal(id) }), 'it'),
  root,
});
