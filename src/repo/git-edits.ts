import type { GitReader } from './git-reader.ts';
import type { FileEdit } from './history.ts';
import { rawRows } from './raw-diff.ts';

/** A word that keeps being edited is looked for no further back than this many of its edits. */
const MAX_EDITS = 20;

/** `Past.editsOf`, on a local repository's first-parent line. */
export async function gitEdits(reader: GitReader, paths: readonly string[], word: string): Promise<FileEdit[]> {
  const { head, runOnce } = reader;
  const commits = head && (await runOnce(['rev-list', '--first-parent', '--format=%H %P', head, '--', ...paths]));
  const pairs = commits?.match(/^[\da-f]{40,} [\da-f]+/gm);
  if (!pairs) return [];
  const search = ['-M', '--diff-filter=DMR', `-G${word.replace(/[^\w-]/g, '.')}`];
  const raw = await runOnce(['diff-tree', '--stdin', '-r', '-z', ...search, '--', ...paths], `${pairs.join('\n')}\n`);
  const found = rawRows(raw ?? '')
    .slice(0, MAX_EDITS)
    .map(({ commit = '', status, path, before, after }) => ({
      commit,
      path,
      ids: status === 'D' ? [before.blob] : [before.blob, after.blob],
    }));
  const texts = found.length > 0 ? await reader.blobs(found.flatMap(({ ids }) => ids)) : undefined;
  return found.flatMap(({ commit, path, ids }) => {
    const [before, after = ''] = ids.map((id) => texts?.get(id)?.text);
    // A file that is too large to read would look empty.
    const isRead = ids.every((id) => texts?.get(id)?.text !== undefined);
    return isRead && before !== undefined ? [{ commit, path, before, after }] : [];
  });
}
