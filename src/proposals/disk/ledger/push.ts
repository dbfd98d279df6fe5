// Writes to the ledger with git's plumbing, so the person's branch, index and files stay as they are.
import { UserError } from '../../../errors.ts';
import { commitTree, treeWith } from '../../../repo/build-commit.ts';
import { GitError, git, gitLine } from '../../../repo/git.ts';
import { LEDGER_BRANCH } from '../../records.ts';
import type { Remote } from './remote.ts';

const ATTEMPTS = 5;
const BRANCH = `refs/heads/${LEDGER_BRANCH}`;

/** The commit is anonymous, and a time zone could identify a person as a name does. */
const anonymous = (): NodeJS.ProcessEnv =>
  Object.fromEntries(
    ['AUTHOR', 'COMMITTER'].flatMap((who) => [
      [`GIT_${who}_NAME`, 'Driftmend'],
      [`GIT_${who}_EMAIL`, 'driftmend@invalid'],
      [`GIT_${who}_DATE`, `${Math.floor(Date.now() / 1000)} +0000`],
    ]),
  );

/** A schedule has nobody to type a password. */
const network = (root: string, args: readonly string[]): Promise<string> =>
  git(root, args, { env: process.stdin.isTTY ? {} : { GIT_TERMINAL_PROMPT: '0' } });

async function fetchHead(root: string, { name }: Remote): Promise<string | undefined> {
  if (!(await network(root, ['ls-remote', '--', name, BRANCH]))) return undefined;
  const tracking = `refs/remotes/${name}/${LEDGER_BRANCH}`;
  const flags = ['--no-tags', '--no-write-fetch-head', '--no-recurse-submodules'];
  await network(root, ['fetch', ...flags, '--', name, `+${BRANCH}:${tracking}`]);
  return gitLine(root, ['rev-parse', '--verify', tracking]);
}

/** A commit on `parent` that holds the record, or none if `parent` has it already. */
async function commitOn(
  root: string,
  parent: string | undefined,
  record: [path: string, text: string],
  subject: string,
): Promise<string | undefined> {
  const tree = await treeWith(root, parent, new Map([record]));
  if (parent && tree === (await gitLine(root, ['rev-parse', `${parent}^{tree}`]))) return undefined;
  return commitTree(root, { tree, parent, message: `${subject} [skip ci]` }, anonymous());
}

/** Sets one record by a fast-forward, again if another run got there first. Gives false if it stood there already. */
export async function pushRecord(
  root: string,
  remote: Remote,
  record: [path: string, text: string],
  subject: string,
): Promise<boolean> {
  // The hooks are for the project's code, of which this branch has none.
  const flags = ['--no-verify', '--no-follow-tags', '--no-signed', '--no-recurse-submodules'];
  let head = await fetchHead(root, remote);
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const commit = await commitOn(root, head, record, subject);
    if (!commit) return attempt > 1;
    try {
      await network(root, ['push', ...flags, '--', remote.name, `${commit}:${BRANCH}`]);
      return true;
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      const moved = await fetchHead(root, remote);
      if (moved === head) throw error;
      head = moved;
    }
  }
  throw new UserError(`Other runs kept moving ${LEDGER_BRANCH}. Run this again.`);
}
