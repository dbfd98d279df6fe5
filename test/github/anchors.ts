import { changedFiles, followLine, locate, proposedFiles } from './diff.ts';
import { unprocessable, unsupported } from './http.ts';
import { patchIsTooLarge } from './shapes.ts';

/** The fields that place a new review comment in the diff at `commit`, or GitHub's 422. */
export function anchor(pull, commit, draft) {
  const { path, line, side = 'RIGHT', start_line = null, start_side = side, subject_type = 'line' } = draft;
  if (draft.position !== undefined) throw unsupported('`position`, which GitHub is retiring');
  const file = proposedFiles(pull.site.git, pull.baseSha, commit).find((file) => file.path === path);
  if (!file) throw unprocessable('Path could not be resolved');
  const placed = (line, start_line, diff_hunk) => ({
    path,
    subject_type,
    commit_id: commit,
    original_commit_id: commit,
    side,
    line,
    original_line: line,
    start_side: start_line === null ? null : start_side,
    start_line,
    original_start_line: start_line,
    diff_hunk,
  });
  if (subject_type === 'file') {
    if (line !== undefined || start_line !== null) throw unprocessable('A file comment takes no line');
    return placed(null, null, '');
  }
  if (patchIsTooLarge(pull.site, file)) throw unprocessable(`Diff entry ${path} diff is too large`);
  const end = locate(file, line, side);
  const start = start_line === null ? end : locate(file, start_line, start_side);
  if (!end || !start) throw unprocessable('Line could not be resolved');
  if (start.hunk !== end.hunk) throw unprocessable('Start line must be part of the same hunk as the line');
  if (start_line !== null && start.index >= end.index) throw unprocessable('Start line must precede the end line');
  const rows = end.hunk.rows.slice(0, end.index + 1).map((row) => row.text);
  return placed(line, start_line, [end.hunk.header, ...rows].join('\n'));
}

export const isOutdated = (comment) => comment.subject_type === 'line' && comment.line === null;

/** How far the comment's lines have moved by `head`; undefined if they changed or left the diff. */
function movement(git, comment, base, head) {
  const { path, side, original_line: last, original_commit_id: origin } = comment;
  const inPath = (files) => files.find((file) => file.path === path);
  const shown = inPath(proposedFiles(git, base, head));
  if (!shown) return undefined;
  // Deleted lines are numbered in the base, which a push does not change.
  const change = side === 'RIGHT' && inPath(changedFiles(git, origin, head));
  const first = comment.start_side === side ? comment.original_start_line : last;
  const shift = change ? followLine(change, last) - last : 0;
  for (let line = first; change && line <= last; line++) {
    if (followLine(change, line) !== line + shift) return undefined;
  }
  return locate(shown, last + shift, side) ? shift : undefined;
}

/** Carries a comment to the new head. An outdated one keeps only its original lines. */
export function reanchor(git, comment, base, head) {
  if (comment.subject_type === 'file') return;
  const shift = movement(git, comment, base, head);
  const moved = (line) => (shift === undefined || line === null ? null : line + shift);
  comment.line = moved(comment.original_line);
  comment.start_line = moved(comment.original_start_line);
  if (shift !== undefined) comment.commit_id = head;
}
