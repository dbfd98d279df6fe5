import { CONFIG_PATH, type Config } from '../config/config.ts';
import { UserError } from '../errors.ts';
import { MAX_LINKED_FILES } from '../limits.ts';
import { globMatcher } from '../repo/glob.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { isWithin, pathIn, type Tree } from '../repo/tree.ts';
import { thousands } from '../text/plural.ts';
import { copyAt } from './copies.ts';
import { type Role, roleOf, standingOf } from './kinds.ts';

/** A path under which an agent finds a document. */
export interface Sighting extends Role {
  name: string;
  /** The real file. A dangling symlink's does not exist. */
  path: string;
  /** Kept apart from the live documents. */
  example: boolean;
  /** The suffix of a translation or another variant. */
  copy?: string;
}

type Placing = Role & Pick<Sighting, 'example' | 'copy'>;

/** A copy has its original's role, but no agent looks for it. One in a place for skills or prompts stays live. */
function placingOf(name: string, isPlugin: (folder: string) => boolean): Placing | undefined {
  const own = roleOf(name, isPlugin);
  const copy = !own || own.kind === 'skill' || own.kind === 'guide' ? copyAt(name) : undefined;
  const role = copy && (own ?? roleOf(copy.original, isPlugin));
  return role ? { ...role, agents: [], example: !own, copy: copy.suffix } : own && { ...own, example: false };
}

const tooManyLinks = (): UserError =>
  new UserError(
    `Nothing was checked: links to folders lead to more than ${thousands(MAX_LINKED_FILES)} text files. List some of those links under documents.exclude in ${CONFIG_PATH}.`,
  );

/** The paths that symlinked folders add for `paths`. */
export function linkedNames(tree: Tree, paths: readonly string[], excluded: (path: string) => boolean): string[] {
  let count = 0;
  return [...tree.links.keys()].flatMap((link) => {
    const target = tree.real(link);
    // A link to a folder above itself would repeat the whole tree.
    if (!target || !tree.folders.has(target) || isWithin(link, target) || excluded(link)) return [];
    const inside = paths.filter((path) => isWithin(path, target));
    count += inside.length;
    if (count > MAX_LINKED_FILES) throw tooManyLinks();
    return inside.map((path) => link + path.slice(target.length));
  });
}

/** The `names` that are documents, as their paths or the configuration shows; real files come before links. */
export function discover(
  snapshot: Snapshot,
  tree: Tree,
  names: readonly string[],
  { include, exclude }: Config['documents'],
): Sighting[] {
  const included = globMatcher(include);
  const excluded = globMatcher(exclude);
  const isPlugin = (folder: string): boolean =>
    snapshot.entries.has(pathIn(folder, '.claude-plugin/plugin.json')) ||
    (tree.folders.has('.claude-plugin') && /^plugins\/[^/]+$/.test(folder));

  return names
    .flatMap((name): Sighting[] => {
      const role: Placing | undefined = included(name)
        ? { kind: 'guide', scope: '', agents: [], ...roleOf(name, isPlugin), example: false }
        : placingOf(name, isPlugin);
      const path = role && tree.real(name);
      if (!role || !path || !['file', 'missing'].includes(tree.kindOf(path)) || excluded(name) || excluded(path))
        return [];
      const standing = included(name) ? 'live' : standingOf(role.scope);
      return standing === 'fixture' ? [] : [{ ...role, name, path, example: role.example || standing === 'example' }];
    })
    .sort((a, b) => Number(a.name !== a.path) - Number(b.name !== b.path));
}
