import fs from 'node:fs';
import { standingOf } from '../instructions/kinds.ts';
import { relativePath } from '../repo/folder.ts';
import { gitOrUndefined } from '../repo/git.ts';
import { hasGit, topLevel } from '../repo/top-level.ts';

export { hasGit };

export const isIgnored = async (folder: string, path: string): Promise<boolean> =>
  (await gitOrUndefined(folder, ['check-ignore', `./${path}`], { env: { GIT_LITERAL_PATHSPECS: '0' } })) !== undefined;

/** The repository that `folder` belongs to. A fixture, an example or an ignored folder is a project of its own. */
export async function repositoryOf(folder: string): Promise<string | undefined> {
  const root = await topLevel(folder);
  if (root === undefined || root === folder) return root;
  return (await isIgnored(folder, '.')) || standingOf(relativePath(root, folder)) !== 'live' ? undefined : root;
}

/** The root that `openProject` gives for a folder, without listing its files. */
export async function rootAround(path: string): Promise<string> {
  const folder = fs.realpathSync.native(path);
  return hasGit(folder) ? folder : ((await repositoryOf(folder)) ?? folder);
}
