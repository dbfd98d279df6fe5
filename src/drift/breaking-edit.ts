import type { FileEdit, History } from '../repo/history.ts';

/** The newest edit of a line with `word` after which a file, which has had these paths, no longer passed `holds`. */
export async function breakingEdit(
  { past }: History,
  paths: readonly string[],
  word: string,
  holds: (path: string, text: string) => boolean | Promise<boolean>,
): Promise<FileEdit | undefined> {
  for (const edit of (await past?.editsOf(paths, word)) ?? [])
    if ((await holds(edit.path, edit.before)) && !(await holds(edit.path, edit.after))) return edit;
  return undefined;
}
