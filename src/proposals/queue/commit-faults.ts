import { compact } from '../../text/markdown.ts';
import { isByModel, passagesOf } from '../finding.ts';
import { isOpen, type Proposal } from '../proposal.ts';
import type { FileCommit } from './commit.ts';

interface Passage {
  path: string;
  text: string;
}

/** The passages of a fault. It is present when all of them are. */
function faultyTexts({ finding }: Proposal): Passage[] {
  const { path, text, fix } = finding;
  if (isByModel(finding)) return passagesOf(finding).map(({ path, text = '' }) => ({ path, text }));
  return [{ path, text: (fix?.path === path && fix.before.join('\n')) || text }];
}

/** However the passage has been wrapped since. */
const timesIn = (document: string, { text }: Passage): number => compact(document).split(compact(text)).length - 1;

function brings(files: readonly FileCommit[], entry: Proposal): boolean {
  const counts = faultyTexts(entry).flatMap((passage) => {
    const file = files.find(({ path }) => path === passage.path);
    if (!file || compact(passage.text) === '') return [];
    return { before: timesIn(file.head ?? '', passage), after: timesIn(file.committed, passage) };
  });
  return counts.every(({ after }) => after > 0) && counts.some(({ before, after }) => after > before);
}

/** An applied contradiction counts too: its fix may be uncommitted, and lie on the side that this commit leaves out. */
const isFault = (entry: Proposal): boolean => isOpen(entry) || (entry.status === 'applied' && isByModel(entry.finding));

/** The first of `entries` whose fault HEAD would gain with these files. */
export const faultBrought = (files: readonly FileCommit[], entries: readonly Proposal[]): Proposal | undefined =>
  entries.find((entry) => isFault(entry) && brings(files, entry));
