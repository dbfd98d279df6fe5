import { createHash } from 'node:crypto';
import { splitLines } from '../../repo/edit.ts';
import type { Patch } from '../../repo/patch.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import type { Repository } from '../api.ts';
import { advanceBranch, branchHead, createCommit, descendsFrom } from '../commit.ts';
import type { CommitSnapshot } from '../snapshot.ts';
import { NO_RETRY } from '../write.ts';
import { AUDIT_BRANCH, type AuditPull } from './posted.ts';

const TRAILER = /^Driftmend-Audit: (\w+) (\w+)\s*$/m;
const NO_COMMIT = '0'.repeat(40);
const UPDATE_REFS = 'mutation ($input: UpdateRefsInput!) { updateRefs(input: $input) { clientMutationId } }';

/** The default branch, as it was audited. */
export interface Base {
  commit: string;
  snapshot: CommitSnapshot;
}

export interface Tip {
  commit: string;
  parent?: string;
  at: string;
  /** The repair that it holds. Absent unless the commit is exactly as we made it. */
  change?: string;
}

export const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

/** Names a repair by the lines that it removes and adds, so that an edit elsewhere in a file leaves it the same. */
export async function changeOf(snapshot: Snapshot, patch: Patch): Promise<string> {
  const files = await snapshot.read([...patch.keys()]);
  const changes = [...patch.keys()].sort().map((path) => {
    const before = new Set(splitLines(files.get(path)?.text ?? ''));
    const after = new Set(splitLines(patch.get(path) ?? ''));
    return [path, [...before].filter((line) => !after.has(line)), [...after].filter((line) => !before.has(line))];
  });
  return digestOf(changes);
}

/** Authorship would not do: amending keeps the author, and a personal token's commits are a person's. */
const sealOf = (parents: readonly string[], tree: string): string => digestOf([parents, tree]);

export async function readTip({ api, name }: Repository, commit: string): Promise<Tip> {
  const { data } = await api.rest.git.getCommit({ ...name, commit_sha: commit });
  const parents = data.parents.map(({ sha }) => sha);
  const [, change, seal] = TRAILER.exec(data.message) ?? [];
  const isOurs = seal === sealOf(parents, data.tree.sha);
  return { commit, parent: parents[0], at: data.committer.date, change: isOurs ? change : undefined };
}

export async function branchTip(repository: Repository): Promise<Tip | undefined> {
  const commit = await branchHead(repository, AUDIT_BRANCH);
  return commit ? readTip(repository, commit) : undefined;
}

/** Whether replacing the branch would lose nobody's work. */
export const isReplaceable = async (
  repository: Repository,
  tip: Tip,
  base: Base,
  pulls: readonly AuditPull[],
): Promise<boolean> =>
  tip.change !== undefined ||
  pulls.some(({ head, mergedAt }) => mergedAt && head === tip.commit) ||
  descendsFrom(repository, base.commit, tip.commit);

/** Replaces or deletes the branch only if it is still at `from`. REST's force would lose a push of that very moment. */
export async function swapBranch(repository: Repository, from: string, to?: string): Promise<boolean> {
  const { api, name } = repository;
  const repositoryId = (await api.rest.repos.get(name)).data.node_id;
  const update = { name: `refs/heads/${AUDIT_BRANCH}`, beforeOid: from, afterOid: to ?? NO_COMMIT, force: true };
  try {
    await api.graphql(UPDATE_REFS, { input: { repositoryId, refUpdates: [update] }, ...NO_RETRY });
    return true;
  } catch (error) {
    const head = await branchHead(repository, AUDIT_BRANCH);
    if (head === from) throw error;
    return head === to;
  }
}

/** Makes the branch one commit on the base. Gives nothing if someone pushed to it meanwhile. */
export async function pushRepair(
  repository: Repository,
  base: Base,
  { patch, change, message }: { patch: Patch; change: string; message: string },
  old: Tip | undefined,
): Promise<Tip | undefined> {
  const commit = await createCommit(repository, {
    parent: base.commit,
    content: { patch, files: base.snapshot.files },
    message: (tree) => `${message}\n\nDriftmend-Audit: ${change} ${sealOf([base.commit], tree)}`,
  });
  const isPushed = old
    ? await swapBranch(repository, old.commit, commit)
    : (await advanceBranch(repository, AUDIT_BRANCH, commit)) === 'advanced';
  return isPushed ? readTip(repository, commit) : undefined;
}
