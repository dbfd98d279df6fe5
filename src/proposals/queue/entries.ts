import { join } from 'node:path';
import { UserError } from '../../errors.ts';
import { gitOrUndefined } from '../../repo/git.ts';
import { readRecord, recordsIn, writeRecords } from '../disk/records.ts';
import { healingEvent } from '../event.ts';
import { type Decision, isHealed, type Proposal, settle } from '../proposal.ts';
import { type Revision, reviseProposal } from '../proposal-file.ts';
import { eventFile, type Loaded, loadProposals, proposalPath, QUEUE_FOLDER } from '../records.ts';

// The queue's files. Whoever changes one holds the queue's lock.

export const entryFile = (root: string, id: string): string => join(root, '.claude', proposalPath(id));

export const entryText = (root: string, id: string): string => readRecord(root, proposalPath(id));

/** The entries as their files have them. Damaged files are named from the project's root. */
export async function loadEntries(root: string): Promise<Loaded<Proposal>> {
  const { records, damaged } = await loadProposals(recordsIn(root, `${QUEUE_FOLDER}/`));
  return { records, damaged: damaged.map((message) => message.replace(/^(?=drift\/)/gm, '.claude/')) };
}

export function findEntry({ records, damaged }: Loaded<Proposal>, id: string): Proposal {
  const found = records.find((proposal) => proposal.id === id);
  if (found) return found;
  const fault = damaged.find((message) => message.startsWith(`.claude/${proposalPath(id)}`));
  throw new UserError(fault ?? `There is no entry ${id} in this project. \`driftmend queue --all\` lists them.`);
}

export function reviseEntry(root: string, id: string, revision: Revision): void {
  writeRecords(root, new Map([[proposalPath(id), reviseProposal(entryText(root, id), revision)]]));
}

/** Stores a decision. A healing event comes first: after a crash it is written again, never missed. */
export function settleEntry(root: string, proposal: Proposal, decision: Decision): void {
  const settled = settle(proposal, decision);
  const { id, status, decidedAt, decidedBy, reason } = settled;
  if (isHealed(settled)) writeRecords(root, new Map([eventFile(healingEvent(settled))]));
  reviseEntry(root, id, { status, decidedAt, decidedBy, reason });
}

export const currentBranch = async (root: string): Promise<string> =>
  (await gitOrUndefined(root, ['branch', '--show-current'])) ?? '';

/** The name under which git knows the person. */
export const personAt = async (root: string): Promise<string | undefined> =>
  (await gitOrUndefined(root, ['var', 'GIT_AUTHOR_IDENT']))?.split(' <')[0];
