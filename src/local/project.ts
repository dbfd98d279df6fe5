import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { CONFIG_PATH, type Config, DEFAULT_CONFIG } from '../config/config.ts';
import { configOf } from '../config/load.ts';
import { CONFIG_FOLDERS, isMisnamed } from '../config/misnamed.ts';
import { UserError } from '../errors.ts';
import { PERSONAL_DOCUMENTS } from '../instructions/kinds.ts';
import type { Change } from '../repo/change.ts';
import { folderSnapshot, relativePath } from '../repo/folder.ts';
import { gitOrUndefined } from '../repo/git.ts';
import { gitHistory } from '../repo/git-history.ts';
import { gitReader } from '../repo/git-reader.ts';
import { type History, NO_HISTORY } from '../repo/history.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { pathIn } from '../repo/tree.ts';
import { changeSince } from '../repo/working-change.ts';
import { withSparseFiles, workingTree } from '../repo/working-tree.ts';
import { headAndCache } from './git-cache.ts';
import { hasGit, repositoryOf } from './root.ts';

export interface Project {
  root: string;
  /** The part of it that the person named. */
  within: string;
  snapshot: Snapshot;
  change?: Change;
  history: History;
  config: Config;
}

async function openRepository(root: string, base?: string): Promise<Omit<Project, 'within'>> {
  const listing = workingTree(root, PERSONAL_DOCUMENTS, (): void => cache.distrustRun());
  const [tree, change, { head, cache }] = await Promise.all([
    listing,
    base === undefined ? undefined : changeSince(root, base, listing),
    headAndCache(root),
  ]);
  const history = gitHistory(gitReader(root, head, cache, tree.isStaged));
  return { root, snapshot: tree, change, history, config: await configOf(withSparseFiles(tree)) };
}

/** Opens the project around a folder or file, with what changed in it since it left `base`. */
export async function openProject(path: string, base?: string): Promise<Project> {
  if (!fs.existsSync(path))
    throw new UserError(`${path} does not exist. Name a project's folder, or a document in it.`);
  const target = fs.realpathSync.native(path);
  const folder = fs.statSync(target).isDirectory() ? target : dirname(target);
  // A folder with a `.git` is nearly always the root, so the listing does not wait for git to say so.
  const likely = hasGit(folder) && openRepository(folder, base);
  if (likely) likely.catch(() => {});
  const repository = await repositoryOf(folder);

  if (repository === undefined) {
    if (base === undefined) {
      const snapshot = folderSnapshot(folder);
      const config = await configOf(snapshot);
      return { root: folder, within: relativePath(folder, target), snapshot, history: NO_HISTORY, config };
    }
    throw new UserError(
      `--base needs a git repository, and ${path} is not a live part of one. Leave --base out to check all of it.`,
    );
  }
  const opened = await ((repository === folder && likely) || openRepository(repository, base));
  return { ...opened, within: relativePath(repository, target) };
}

/** The files on disk that were meant as the configuration of the project at `root`, and are never read. */
export const misnamedAt = (root: string): string[] =>
  CONFIG_FOLDERS.filter((folder) => fs.statSync(join(root, folder), { throwIfNoEntry: false })?.isDirectory())
    .flatMap((folder) => fs.readdirSync(join(root, folder)).map((name) => pathIn(folder, name)))
    .filter(isMisnamed);

/** The configuration of the project at `root`. Its files are listed only if it has one. */
export async function configAt(root: string): Promise<Config> {
  const hasOne =
    fs.existsSync(join(root, CONFIG_PATH)) ||
    misnamedAt(root).length > 0 ||
    (await gitOrUndefined(root, ['ls-files', '--', CONFIG_PATH]).catch(() => ''));
  return hasOne ? (await openProject(root)).config : DEFAULT_CONFIG;
}

/** The project as the `--read-code` flag leaves it. */
export const withReadCode = (project: Project, flag: boolean | undefined): Project =>
  flag ? { ...project, config: { ...project.config, readCode: true } } : project;
