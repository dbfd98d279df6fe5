import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { ancestry } from '../../../repo/tree.ts';
import { type FileChange, type RepairProposal, shownPath } from '../../repair.ts';
import { replaceFile } from '../backup.ts';

/** Byte for byte, so that a file in another encoding never passes for its text. */
function holds(file: string, text: string | null): boolean {
  if (!fs.existsSync(file)) return text === null;
  return text !== null && fs.statSync(file).isFile() && fs.readFileSync(file).equals(Buffer.from(text));
}

/** Why the entry's files cannot be written now. Each may be on either side of its change, as a killed run leaves them. */
export function obstacleTo(entry: RepairProposal, differs = 'has changed since the audit'): string | undefined {
  for (const { path, before, after } of entry.files) {
    // Many people keep `~/.claude` among their dotfiles, behind a link of their own.
    const steps = ancestry(path).filter((step) => step && (entry.place === 'project' || step !== '.claude'));
    for (const step of steps.reverse()) {
      const stats = fs.lstatSync(join(entry.root, step), { throwIfNoEntry: false });
      if (stats?.isSymbolicLink()) return `${shownPath(entry, step)} is a symlink, and nothing is written through one`;
      if (stats && step !== path && !stats.isDirectory()) return `${shownPath(entry, step)} is not a folder`;
    }
    const file = join(entry.root, path);
    if (holds(file, before) || holds(file, after)) continue;
    return `${shownPath(entry, path)} ${before?.includes('\uFFFD') ? 'is not UTF-8, or ' : ''}${differs}`;
  }
  return undefined;
}

export const isMade = ({ root, files }: RepairProposal): boolean =>
  files.every(({ path, after }) => holds(join(root, path), after));

const rank = ({ before, after }: FileChange): number => (before === null ? 0 : after === null ? 2 : 1);
const growth = ({ before, after }: FileChange): number => (after?.length ?? 0) - (before?.length ?? 0);

function removeEmptyFolders(root: string, path: string): void {
  for (const folder of ancestry(path).filter((step) => step !== path && step.includes('/'))) {
    const full = join(root, folder);
    if (fs.existsSync(full) && fs.readdirSync(full).length === 0) fs.rmdirSync(full);
  }
}

/** New files come first and removals last, so that moved text always stands somewhere. Repeating it finishes it. */
export function writeFiles(root: string, changes: readonly FileChange[]): void {
  // Text from a file that only its owner may read stays so.
  const mode = changes
    .map(({ path }) => fs.statSync(join(root, path), { throwIfNoEntry: false })?.mode ?? 0o666)
    .reduce((all, one) => all & (one | 0o600), 0o666 & ~process.umask());
  for (const { path, before, after } of changes.toSorted((a, b) => rank(a) - rank(b) || growth(b) - growth(a))) {
    const file = join(root, path);
    if (after === null) {
      fs.rmSync(file, { force: true });
      removeEmptyFolders(root, path);
    } else if (!holds(file, after)) {
      fs.mkdirSync(dirname(file), { recursive: true });
      replaceFile(file, after, before === null ? mode : undefined);
    }
  }
}
