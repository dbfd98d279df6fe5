import fs from 'node:fs';
import { join } from 'node:path';
import type { Proposal } from '../../proposals/proposal.ts';
import { readRepairs } from '../../proposals/queue/queue.ts';
import type { Loaded } from '../../proposals/records.ts';
import type { Entry } from '../../proposals/repair.ts';

/** The queue's findings, brought up to date with the disk. Calls no model, and loads nothing when there is no entry. */
export async function readFindings(root: string): Promise<Loaded<Proposal>> {
  const folder = join(root, '.claude', 'drift', 'queue');
  if (!fs.existsSync(folder) || fs.readdirSync(folder).length === 0) return { records: [], damaged: [] };
  return (await import('./reconcile.ts')).reconcile(root);
}

/** The whole queue: its findings, then the audit's repairs. */
export async function readQueue(root: string, home: string): Promise<Loaded<Entry>> {
  const [findings, repairs] = await Promise.all([readFindings(root), readRepairs(root, home)]);
  return { records: [...findings.records, ...repairs.records], damaged: [...findings.damaged, ...repairs.damaged] };
}
