// Tells the work that was done here between two moments from what a pull, a merge or a switch of branch brought.

import { withIndex } from './build-commit.ts';
import { git, gitLine } from './git.ts';
import { type Moment, reflogOf } from './moment.ts';
import { rawRows } from './raw-diff.ts';

/** A move of HEAD that brought changes which were not made here. */
type Jump = [from: string, to: string];

/** The reflog's words for a commit that holds only work done here. */
const OWN_COMMIT = /^(?:commit(?: \((?:initial|amend)\))?|revert):/;

/**
 * The jumps on HEAD's way from `then` to `now`. Those in a row count as one, so a rebase brings only its new base.
 * Coming back to a commit undoes the jumps since. Without a reflog, the whole way is a jump.
 */
async function jumpsBetween(root: string, then: Moment, now: Moment): Promise<Jump[]> {
  if (!now.head || now.head === then.head) return [];
  const reflog = await reflogOf(root);
  const count = reflog.length - then.moves;
  const moves = reflog[count]?.commit === then.head ? reflog.slice(0, count).reverse() : [];

  // The last commit whose jumps are known, and where HEAD has gone since.
  let known = then.head ?? then.tree;
  let at = known;
  const jumpsTo = new Map<string, Jump[]>([[known, []]]);
  const jumps = (): Jump[] => [...(jumpsTo.get(known) ?? []), ...(at === known ? [] : [[known, at] satisfies Jump])];
  for (const { commit, action } of [...moves, { commit: now.head, action: '' }]) {
    if (!jumpsTo.has(commit) && OWN_COMMIT.test(action)) jumpsTo.set(commit, jumps());
    if (jumpsTo.has(commit)) known = commit;
    at = commit;
  }
  return jumps();
}

/** The files that differ, each with its `MODE ID` in `to`. One that is not there has the mode 0. */
async function versionsIn(root: string, [from, to]: Jump): Promise<[path: string, version: string][]> {
  const rows = await git(root, ['diff-tree', '-r', '-z', '--no-renames', from, to, '--']);
  return rawRows(rows).map(({ path, after }) => [path, `${after.mode} ${after.blob}`]);
}

/** `tree` is the tree of `now` without the work done here since `then`. `commit` is the one that this work began on. */
export async function beforeOwnWork(
  root: string,
  then: Moment,
  now: Moment,
): Promise<{ tree: string; commit?: string }> {
  const jumps = await jumpsBetween(root, then, now);
  if (jumps.length === 0) return { tree: then.tree, commit: then.head };
  const brought = new Map((await Promise.all(jumps.map((jump) => versionsIn(root, jump)))).flat());
  const uncommitted = new Map(then.head ? await versionsIn(root, [then.head, then.tree]) : []);
  const rows = (await versionsIn(root, [now.tree, then.tree]))
    // Such a file now mixes earlier work with what was brought, and nobody can tell what was added since.
    .filter(([path]) => !(brought.has(path) && uncommitted.has(path)))
    .map(([path, version]) => `${brought.get(path) ?? version}\t${path}\0`);
  const tree = await withIndex(root, {}, async (env) => {
    await git(root, ['read-tree', now.tree], { env });
    await git(root, ['update-index', '-z', '--index-info'], { env, input: rows.join('') });
    return gitLine(root, ['write-tree'], { env });
  });
  return { tree, commit: jumps.at(-1)?.[1] };
}
