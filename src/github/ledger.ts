import { setTimeout } from 'node:timers/promises';
import { UserError } from '../errors.ts';
import { LEDGER_BRANCH, type Ledger } from '../proposals/records.ts';
import type { Patch } from '../repo/patch.ts';
import { cachedSnapshot, type Snapshot } from '../repo/snapshot.ts';
import { explained, type Repository } from './api.ts';
import { advanceBranch, branchHead, createCommit } from './commit.ts';
import { commitReader } from './snapshot.ts';

/** When several runs write at once, only one succeeds per attempt. A merge queue can start many together. */
const ATTEMPTS = 12;
const PAUSE_MS = 500;

async function withoutUnchanged(records: Snapshot, patch: Patch): Promise<Patch> {
  const stored = await records.read([...patch.keys()]);
  return new Map([...patch].filter(([path, text]) => text !== (stored.get(path)?.text ?? null)));
}

export async function openLedger(repository: Repository): Promise<Ledger> {
  const openCommit = commitReader(repository);
  async function read(): Promise<{ head?: string; records: Snapshot }> {
    const head = await explained('read the ledger', 'contents: read', branchHead(repository, LEDGER_BRANCH));
    return { head, records: head ? await openCommit(head) : cachedSnapshot(new Map(), async () => new Map()) };
  }
  let state = await read();

  async function append(subject: string, update: Parameters<Ledger['append']>[1]): Promise<void> {
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      const patch = await withoutUnchanged(state.records, await update(state.records));
      if (patch.size === 0) return;
      const message = `${subject} [skip ci]`;
      const commit = await createCommit(repository, { parent: state.head, content: { patch }, message });
      if ((await advanceBranch(repository, LEDGER_BRANCH, commit, state.head)) === 'advanced') return;
      await setTimeout(Math.random() * (attempt - 1) * PAUSE_MS);
      state = await read();
    }
    throw new UserError(`Could not write to \`${LEDGER_BRANCH}\`: other runs kept moving it. Run the job again.`);
  }
  return {
    records: state.records,
    append: (...args) => explained('write to the ledger', 'contents: write', append(...args)),
  };
}
