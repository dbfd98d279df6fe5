// Writes to the ledger with git's plumbing, so the person's branch, index and files stay as they are.
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UserError } from '../../../errors.ts';
import { GitError, git } from '../../../repo/git.ts';
import { LEDGER_BRANCH } from '../../records.ts';
import type { Remote } from './remote.ts';

const ATTEMPTS = 5;
const BRANCH = `refs/heads/${LEDGER_BRANCH}`;

/** A time zone would tell the people of a team apart, as a name does. */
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
  return (await git(root, ['rev-parse', '--verify', tracking])).trimEnd();
}

/** A commit on `parent` that holds the record, or none if `parent` has it already. */
async function commitOn(
  root: string,
  parent: string | undefined,
  [path, text]: [string, string],
  subject: string,
): Promise<string | undefined> {
  const folder = fs.mkdtempSync(join(tmpdir(), 'driftmend-ledger-'));
  const env = { ...anonymous(), GIT_INDEX_FILE: join(folder, 'index') };
  const run = async (args: string[], input?: string): Promise<string> =>
    (await git(root, args, { env, input })).trimEnd();
  try {
    if (parent) await run(['read-tree', parent]);
    const blob = await run(['hash-object', '-w', '--stdin'], text);
    await run(['update-index', '--add', '--cacheinfo', `100644,${blob},${path}`]);
    const tree = await run(['write-tree']);
    if (parent && tree === (await run(['rev-parse', `${parent}^{tree}`]))) return undefined;
    return await run(
      ['commit-tree', '--no-gpg-sign', ...(parent ? ['-p', parent] : []), tree],
      `${subject} [skip ci]\n`,
    );
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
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
