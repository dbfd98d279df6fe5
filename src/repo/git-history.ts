import { fields, gitOrUndefined } from './git.ts';
import type { History, Removal } from './history.ts';

/** The removals that a local repository's log shows. */
export function gitHistory(root: string): History {
  let all: Promise<Removal[]> | undefined;
  async function load(): Promise<Removal[]> {
    const log = await gitOrUndefined(root, [
      'log',
      '-z',
      '--format=',
      '--name-status',
      '--diff-filter=DR',
      '-M',
      'HEAD',
    ]);
    const rows = fields(log ?? '');
    const removals: Removal[] = [];
    for (let index = 0; index < rows.length; index += 2) {
      const renamed = rows[index]?.startsWith('R');
      removals.push({ path: rows[index + 1] ?? '', renamedTo: renamed ? rows[++index + 1] : undefined });
    }
    return removals;
  }
  return {
    async removals(paths) {
      all ??= load();
      return (await all).filter((removal) => paths.some((path) => `${removal.path}/`.startsWith(`${path}/`)));
    },
  };
}
