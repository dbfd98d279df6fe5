import { splitLines } from '../../repo/edit.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { ancestry, folderOf, pathIn } from '../../repo/tree.ts';

/** The library's time for a rule grows with the path's depth to the power of its `**`. No real rule has four. */
const isQuick = (rule: string): boolean => rule.split('**').length <= 4;

/** Tells whether git ignores a file or folder, for `paths` and the folders above them. Reads in one batch. */
export async function loadIgnored(snapshot: Snapshot, paths: readonly string[]): Promise<(path: string) => boolean> {
  const folders = new Set(paths.flatMap((path) => ancestry(folderOf(path))));
  const files = [...folders].map((folder) => pathIn(folder, '.gitignore'));
  const [contents, { default: ignore }] = await Promise.all([snapshot.read(files), import('ignore')]);
  const rules = new Map(
    [...contents].map(([file, { text = '' }]) => [
      folderOf(file),
      ignore({ ignorecase: false, allowRelativePaths: true }).add(splitLines(text).filter(isQuick)),
    ]),
  );
  return (path) => {
    for (const folder of ancestry(folderOf(path))) {
      const relative = folder === '' ? path : path.slice(folder.length + 1);
      // What is missing could be a file or a folder.
      const results = [relative, `${relative}/`].map((name) => rules.get(folder)?.test(name));
      if (results.some((result) => result?.unignored)) return false;
      if (results.some((result) => result?.ignored)) return true;
    }
    return false;
  };
}
