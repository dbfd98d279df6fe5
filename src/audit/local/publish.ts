import { randomBytes } from 'node:crypto';
import { UserError } from '../../errors.ts';
import type { Project } from '../../local/project.ts';
import { hasGit } from '../../local/root.ts';
import { pushRecord } from '../../proposals/disk/ledger/push.ts';
import { ledgerRemote, type Visibility, visibilityOf } from '../../proposals/disk/ledger/remote.ts';
import { GitError, git, gitOrUndefined } from '../../repo/git.ts';
import { machineFile } from '../machines.ts';
import type { Audit } from '../result.ts';

// Both lie in git's own configuration, which a clone does not bring along.
const MACHINE = 'driftmend.machine';
const AGREED = 'driftmend.publishOpenly';

export type Publication = 'published' | 'unchanged' | 'no-transcripts';

const setting = (root: string, key: string): Promise<string | undefined> =>
  gitOrUndefined(root, ['config', '--local', '--get', key]);

/** Random, and another in each clone, so it leads to no person and to no other repository. */
async function machineId(root: string): Promise<string> {
  const stored = await setting(root, MACHINE);
  if (stored && /^[\da-f]{16}$/.test(stored)) return stored;
  const id = randomBytes(8).toString('hex');
  await git(root, ['config', '--local', MACHINE, id]);
  return id;
}

/** Sends this machine's counts to the ledger. Where strangers may read them, `agrees` is asked first, once a clone. */
export async function publishCounts(
  { root, config }: Project,
  { at, metrics }: Audit,
  agrees: (visibility: Exclude<Visibility, 'private'>) => Promise<boolean>,
): Promise<Publication> {
  if (!hasGit(root)) throw new UserError('The ledger is a git branch. Run this in a clone of the repository.');
  if (!config.ledger)
    throw new UserError('The ledger is off, so no audit would read the counts. Run `driftmend init --ledger`.');
  const remote = await ledgerRemote(root);
  const record = machineFile(await machineId(root), at, metrics);
  if (!record) return 'no-transcripts';

  const visibility = (await setting(root, AGREED)) === 'true' ? undefined : await visibilityOf(remote);
  if (visibility && visibility !== 'private') {
    if (!(await agrees(visibility))) throw new UserError('To agree, add --yes once.');
    await git(root, ['config', '--local', AGREED, 'true']);
  }
  try {
    return (await pushRecord(root, remote, record, "Record a machine's week")) ? 'published' : 'unchanged';
  } catch (cause) {
    if (!(cause instanceof GitError)) throw cause;
    throw new UserError(`${cause.message}\nSee that you can push to ${remote.name}, and run this again.`, { cause });
  }
}
