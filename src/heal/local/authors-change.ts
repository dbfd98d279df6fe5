import { fields, git, gitOrUndefined } from '../../repo/git.ts';
import type { AuthorsChange, AuthorsCommit } from '../workspace.ts';
import { changeBetween, greenRef } from './commits.ts';

const DEFAULT_BRANCHES = ['refs/remotes/origin/HEAD', 'refs/heads/main', 'refs/heads/master'];
/** Where nothing tells where the author began, as on the default branch. */
const RECENT_COMMITS = 5;
const MAX_COMMITS = 30;

/** Where the branch left the default one, else where the check last passed, else a few commits back. */
async function startOf(root: string, check: string, commit: string): Promise<string | undefined> {
  const head = await gitOrUndefined(root, ['rev-parse', '--verify', '--quiet', 'HEAD']);
  for (const name of DEFAULT_BRANCHES) {
    const base = await gitOrUndefined(root, ['merge-base', name, commit]);
    if (base && base !== head) return base;
    if (base) break;
  }
  const green = await gitOrUndefined(root, ['merge-base', greenRef(check), commit]);
  if (green && green !== commit) return green;
  const recent = await git(root, ['rev-list', '--first-parent', '--skip=1', `-${RECENT_COMMITS}`, commit]);
  return recent.trim().split('\n').at(-1) || undefined;
}

async function commitsSince(root: string, start: string, commit: string): Promise<AuthorsCommit[]> {
  const format = [
    '-z',
    '--format=%x01%H%n%B',
    '--encoding=UTF-8',
    '--no-show-signature',
    '--name-only',
    '--no-renames',
  ];
  const log = await git(root, ['log', ...format, '--no-merges', `-${MAX_COMMITS}`, `${start}..${commit}`, '--']);
  return log
    .split(/(?:^|\0)\cA/)
    .slice(1)
    .map((entry) => {
      const [head = '', ...paths] = fields(entry);
      const [sha = '', ...message] = head.split('\n');
      return { sha, message: message.join('\n'), paths: paths.map((path) => path.replace(/^\n/, '')) };
    });
}

/** What the person has done lately, their uncommitted work included. `commit` is the working tree. */
export async function authorsChange(root: string, check: string, commit: string): Promise<AuthorsChange | undefined> {
  const start = await startOf(root, check, commit);
  if (!start) return undefined;
  return { ...(await changeBetween(root, start, commit)), commits: await commitsSince(root, start, commit) };
}
