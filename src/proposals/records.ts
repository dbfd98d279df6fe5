import { UserError } from '../errors.ts';
import type { Patch } from '../repo/patch.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { type HealingEvent, parseEvent } from './event.ts';
import type { Proposal } from './proposal.ts';
import { formatProposal, parseProposal } from './proposal-file.ts';

// Records have the same layout under `.claude/` on a person's machine, and at the root of the ledger.
// They are read from a Snapshot and written as a Patch.

export const QUEUE_FOLDER = 'drift/queue';
const EVENTS_FOLDER = 'drift/events';

export const LEDGER_BRANCH = 'driftmend/data';

export interface Loaded<Record> {
  records: Record[];
  /** One message for each file that could not be read, naming it and the fault. */
  damaged: string[];
}

export const proposalPath = (id: string): string => `${QUEUE_FOLDER}/${id}.md`;

export const proposalFile = (proposal: Proposal): [path: string, text: string] => [
  proposalPath(proposal.id),
  formatProposal(proposal),
];

/** Named after the proposal, so that recording one confirmation twice leaves one event. */
export const eventFile = (event: HealingEvent): [path: string, text: string] => [
  `${EVENTS_FOLDER}/${event.proposedAt.replace(/\.\d+|[^\dT]/g, '')}-${event.id}.json`,
  `${JSON.stringify(event, undefined, 2)}\n`,
];

const filesIn =
  (folder: string, ending: string) =>
  (path: string): boolean =>
    path.startsWith(`${folder}/`) && path.endsWith(ending);

/** Reads the files that `wanted` accepts. One that `parse` refuses with a UserError does not stop the rest. */
export async function loadRecords<Record>(
  home: Snapshot,
  wanted: (path: string) => boolean,
  parse: (text: string, file: string) => Record,
): Promise<Loaded<Record>> {
  const paths = [...home.entries.keys()].filter(wanted);
  const loaded: Loaded<Record> = { records: [], damaged: [] };
  for (const [path, { text }] of await home.read(paths.sort())) {
    try {
      if (home.entries.get(path) === 'symlink')
        throw new UserError(`${path}: it is a symlink. Replace it with a file.`);
      if (text === undefined) throw new UserError(`${path}: it is not text, or too large. Save it as UTF-8.`);
      loaded.records.push(parse(text, path));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      loaded.damaged.push(error.message);
    }
  }
  return loaded;
}

function parseFiled(text: string, file: string): Proposal {
  const proposal = parseProposal(text, file);
  if (file === proposalPath(proposal.id)) return proposal;
  throw new UserError(
    `${file}: it holds proposal ${proposal.id}. Name it ${proposal.id}.md, or remove it if it is a copy.`,
  );
}

const byAge = (a: Proposal, b: Proposal): number =>
  Date.parse(a.proposedAt) - Date.parse(b.proposedAt) ||
  a.finding.path.localeCompare(b.finding.path, 'en') ||
  a.finding.line - b.finding.line;

/** Oldest first, and those of one run as they stand in the documents. */
export async function loadProposals(home: Snapshot): Promise<Loaded<Proposal>> {
  const { records, damaged } = await loadRecords(home, filesIn(QUEUE_FOLDER, '.md'), parseFiled);
  return { records: records.sort(byAge), damaged };
}

export const loadEvents = (home: Snapshot): Promise<Loaded<HealingEvent>> =>
  loadRecords(home, filesIn(EVENTS_FOLDER, '.json'), parseEvent);

/** The records that a team shares, on an orphan branch. */
export interface Ledger {
  /** As they were when it was opened. */
  records: Snapshot;
  /**
   * Adds what `update` makes of the records in one commit, or in none if that changes nothing. When another run got
   * there first, `update` is asked again. Rejects with a UserError when the write is refused.
   */
  append(subject: string, update: (records: Snapshot) => Patch | Promise<Patch>): Promise<void>;
}
