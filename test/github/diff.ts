const STATUS = { A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed' };

/** Each hunk as its rows: `{ mark, text, LEFT, RIGHT }`, the last two being the line's number on that side. */
function parseHunks(patch) {
  const hunks = [];
  let left = 0;
  let right = 0;
  for (const text of patch.split('\n')) {
    const header = /^@@ -(\d+)(?:,\d+)? \+(\d+)/.exec(text);
    const mark = text[0];
    if (header) {
      [left, right] = [Number(header[1]), Number(header[2])];
      hunks.push({ header: text, rows: [] });
    } else if (mark && mark !== '\\') {
      hunks.at(-1).rows.push({ mark, text, LEFT: mark !== '+' && left++, RIGHT: mark !== '-' && right++ });
    }
  }
  return hunks;
}

/** The files that differ between two commits, with renames. `patch` is empty for binary files and pure renames. */
export function changedFiles(git, from, to) {
  const compare = (...format) => git.remember('diff-tree', '-r', '-M', '-l3000', ...format, from, to);
  const fields = compare('--raw', '-z').split('\0').values();
  const sections = `\n${compare('--patch')}`.split('\ndiff --git ').slice(1).values();
  const nextPatch = () => {
    const section = sections.next().value;
    const start = section.indexOf('\n@@ ');
    return start < 0 ? '' : section.slice(start + 1).replace(/\n$/, '');
  };
  const files = [];
  for (const field of fields) {
    if (!field) break;
    const [, , oldSha, newSha, [letter]] = field.split(' ');
    const previous = letter === 'R' ? fields.next().value : undefined;
    // git prints a change of type as a deletion and an addition.
    const patch = letter === 'T' ? [nextPatch(), nextPatch()].filter(Boolean).join('\n') : nextPatch();
    const sha = letter === 'D' ? oldSha : newSha;
    files.push({ path: fields.next().value, previous, status: STATUS[letter], sha, patch, hunks: parseHunks(patch) });
  }
  return files;
}

/** What a pull request shows: the changes since the merge base. */
export const proposedFiles = (git, base, head) => changedFiles(git, git.mergeBase(base, head), head);

/** Where `{ line, side }` is in the file's diff, if it is. LEFT is a deleted line; RIGHT is added or context. */
export function locate(file, line, side) {
  for (const hunk of file.hunks) {
    const index = hunk.rows.findIndex((row) => row[side] === line && (side === 'RIGHT' || row.mark === '-'));
    if (index >= 0) return { hunk, index };
  }
  return undefined;
}

/** Where a line stands after the change to `file`; undefined if the change touched it. */
export function followLine(file, line) {
  let shift = 0;
  for (const row of file.hunks.flatMap((hunk) => hunk.rows)) {
    if (row.LEFT === line) return row.RIGHT || undefined;
    if (row.LEFT > line) break;
    shift += { '+': 1, '-': -1, ' ': 0 }[row.mark];
  }
  return line + shift;
}
