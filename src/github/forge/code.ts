import type { Code } from '../../heal/ci/forge.ts';
import type { Repository } from '../api.ts';
import { advanceBranch, branchHead, createCommit } from '../commit.ts';
import { changedFiles } from '../pull.ts';
import { commitReader } from '../snapshot.ts';
import { readWorkflow } from '../workflow/read.ts';
import { NO_RETRY } from '../write.ts';

export function githubCode(repository: Repository): Code {
  const { api, name, webUrl } = repository;
  const { git, repos } = api.rest;
  const readCommit = async (commit_sha: string) => (await git.getCommit({ ...name, commit_sha })).data;
  return {
    async open(sha) {
      const read = commitReader(repository);
      const snapshot = await read(sha);
      return {
        snapshot,
        async changeSince(earlier) {
          const before = await read(earlier);
          return { before, files: changedFiles(before, snapshot, []) };
        },
      };
    },
    workflow: (path, ref, elsewhere = name) => readWorkflow({ ...repository, name: elsewhere }, path, ref),
    head: (branch) => branchHead(repository, branch),
    parent: async (sha) => (await readCommit(sha)).parents[0]?.sha,
    async compare(base, head) {
      const { data } = await repos.compareCommitsWithBasehead({ ...name, basehead: `${base}...${head}`, per_page: 1 });
      const paths = data.files?.map(({ filename }) => filename) ?? [];
      return { isAhead: data.status === 'ahead', mergeBase: data.merge_base_commit.sha, paths };
    },
    commitUrl: (sha) => `${webUrl}/commit/${sha}`,
    async commit(parent, patch, message) {
      const { files } = await commitReader(repository)(parent);
      const executable = (path: string): boolean => files.get(path)?.executable ?? false;
      return createCommit(repository, { parent, patch, executable, message });
    },
    async copyCommit(sha, parent, message) {
      const { tree } = await readCommit(sha);
      return (await git.createCommit({ ...name, tree: tree.sha, parents: [parent], message })).data.sha;
    },
    createBranch: async (branch, sha) => (await advanceBranch(repository, branch, sha)) === 'advanced',
    async deleteBranch(branch) {
      await git.deleteRef({ ...name, ...NO_RETRY, ref: `heads/${branch}` });
    },
    async keep(ref, sha) {
      // A ref outside `heads/` starts no workflow and is in nobody's list of branches.
      await git.createRef({ ...name, ...NO_RETRY, ref: `refs/${ref}`, sha }).catch((error: Error) => {
        if (!/already exists/i.test(error.message)) throw error;
      });
    },
  };
}
