import parseDiff from 'parse-diff';
import type { Anchor, Commentable } from '../../drift/review/plan.ts';
import { memoizedByArguments } from '../../memoized.ts';
import type { Related } from '../../proposals/finding.ts';
import type { ListedFile } from '../pull.ts';

const hunksOf = (file: ListedFile | undefined): parseDiff.Chunk[] => parseDiff(file?.patch)[0]?.chunks ?? [];

/** The lines that the pull request's patches show. A file without a patch has none. */
export function commentableLines(listed: readonly ListedFile[]): Commentable {
  const byName = new Map(listed.map((file) => [file.filename, file]));
  const hunks = memoizedByArguments((path: string) => hunksOf(byName.get(path)));

  /** A file that is gone may be listed under its new name. */
  const listedPath = ({ path, gone }: Related): string =>
    (gone ? listed.find((file) => file.previous_filename === path)?.filename : undefined) ?? path;

  return {
    covers: (path, start, end) =>
      hunks(path).some((hunk) => hunk.newStart <= start && end < hunk.newStart + hunk.newLines),
    removal(passage) {
      const { line, gone } = passage;
      if (!gone) return undefined;
      const path = listedPath(passage);
      const isRemoved = hunks(path).some(({ changes }) => changes.some((one) => one.type === 'del' && one.ln === line));
      return isRemoved ? { path, side: 'LEFT', start: line, end: line } : undefined;
    },
    nearest(cause) {
      const path = listedPath(cause);
      let best: Anchor | undefined;
      for (const change of hunks(path).flatMap((hunk) => hunk.changes)) {
        // parse-diff reports "\ No newline at end of file" as a changed line.
        if (change.type === 'normal' || change.content.startsWith('\\')) continue;
        if (best && Math.abs(best.end - cause.line) < Math.abs(change.ln - cause.line)) continue;
        best = { path, side: change.type === 'add' ? 'RIGHT' : 'LEFT', start: change.ln, end: change.ln };
      }
      return best;
    },
  };
}
