import { parseWorkflow } from '../../config/workflow.ts';
import { UserError } from '../../errors.ts';
import type { Code } from '../../heal/ci/forge.ts';
import type { Repository } from '../api.ts';
import { advanceBranch, branchHead, compare, createCommit } from '../commit.ts';
import { readText } from '../contents.ts';
import { changedFiles } from '../pull.ts';
import { commitReader } from '../snapshot.ts';
import { NO_RETRY } from '../write.ts';

export function githubCode(repository: Repository): Code {
  const { api, name, webUrl } = repository;
  const { git } = api.rest;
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
    async workflow(runPath, ref, elsewhere = name) {
      // A run's path may end in the ref that it came from.
      const path = runPath.replace(/@.*/, '');
      const text = await readText({ ...repository, name: elsewhere }, path, ref);
      try {
        return text === undefined ? undefined : parseWorkflow(text, path);
      } catch (error) {
        if (error instanceof UserError) return { on: {}, jobs: [] };
        throw error;
      }
    },
    head: (branch) => branchHead(repository, branch),
    parent: async (sha) => (await readCommit(sha)).parents[0]?.sha,
    compare: (base, head) => compare(repository, base, head),
    commitUrl: (sha) => `${webUrl}/commit/${sha}`,
    async commit(parent, patch, message) {
      const { files } = await commitReader(repository)(parent);
      return createCommit(repository, { parent, content: { patch, files }, message });
    },
    copyCommit: (sameAs, parent, message) => createCommit(repository, { parent, content: { sameAs }, message }),
    createBranch: async (branch, sha) => (await advanceBranch(repository, branch, sha)) === 'advanced',
    advanceBranch: async (...move) => (await advanceBranch(repository, ...move)) === 'advanced',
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
