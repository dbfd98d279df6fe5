import { digestOf } from '../../audit/weekly/digest.ts';
import { AUDIT_BRANCH, type RepairCommit, type Tip } from '../../audit/weekly/forge.ts';
import type { Repository } from '../api.ts';
import { advanceBranch, branchHead, createCommit } from '../commit.ts';
import type { CommitSnapshot } from '../snapshot.ts';
import { NO_RETRY } from '../write.ts';

const TRAILER = /^Driftmend-Audit: (\w+) (\w+)\s*$/m;
const TOPICS = /^Driftmend-Topics: (\w+(?: \w+)*)\s*$/m;
const NO_COMMIT = '0'.repeat(40);
const UPDATE_REFS = 'mutation ($input: UpdateRefsInput!) { updateRefs(input: $input) { clientMutationId } }';

/** A hash that shows a commit is as we made it. Its author cannot: amending keeps it, and a token may be a person's. */
const sealOf = (parents: readonly string[], tree: string): string => digestOf([parents, tree]);

export async function readTip({ api, name }: Repository, commit: string): Promise<Tip> {
  const { data } = await api.rest.git.getCommit({ ...name, commit_sha: commit });
  const parents = data.parents.map(({ sha }) => sha);
  const [, change, seal] = TRAILER.exec(data.message) ?? [];
  const isOurs = seal === sealOf(parents, data.tree.sha);
  const topics = TOPICS.exec(data.message)?.[1]?.split(' ');
  return { commit, parent: parents[0], at: data.committer.date, change: isOurs ? change : undefined, topics };
}

export async function branchTip(repository: Repository): Promise<Tip | undefined> {
  const commit = await branchHead(repository, AUDIT_BRANCH);
  return commit ? readTip(repository, commit) : undefined;
}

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

/** Makes the branch one commit on its parent, whose files are given. Gives nothing if someone pushed to it meanwhile. */
export async function pushRepair(
  repository: Repository,
  { files }: CommitSnapshot,
  { parent, patch, change, topics, message }: RepairCommit,
  old: Tip | undefined,
): Promise<Tip | undefined> {
  const commit = await createCommit(repository, {
    parent,
    content: { patch, files },
    message: (tree) =>
      `${message}\n\nDriftmend-Topics: ${topics.join(' ')}\nDriftmend-Audit: ${change} ${sealOf([parent], tree)}`,
  });
  const isPushed = old
    ? await swapBranch(repository, old.commit, commit)
    : (await advanceBranch(repository, AUDIT_BRANCH, commit)) === 'advanced';
  return isPushed ? readTip(repository, commit) : undefined;
}
