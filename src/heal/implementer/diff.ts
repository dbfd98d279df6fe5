import { formatPatch, structuredPatch } from 'diff';

/** Comparing takes quadratic time. */
const MAX_EDIT_LINES = 3000;

/** A diff of one file that `git apply` takes. Without `before`, the file is new. */
export function fileDiff(path: string, before: string | undefined, after: string): string {
  const isCreate = before === undefined;
  const patch = structuredPatch(
    isCreate ? '/dev/null' : `a/${path}`,
    `b/${path}`,
    before ?? '',
    after,
    undefined,
    undefined,
    {
      context: 3,
      maxEditLength: MAX_EDIT_LINES,
    },
  );
  return patch ? formatPatch({ ...patch, isGit: true, isCreate }) : `${path}: too many lines changed to show.\n`;
}
