import { documentAt, type Setup } from '../../instructions/setup.ts';
import { isIgnored } from '../../local/root.ts';
import { type Edit, lastLine, mentions, splitLines, withEditsMade } from '../../repo/edit.ts';
import { fields, git } from '../../repo/git.ts';
import { readText } from '../../repo/snapshot.ts';
import { isByModel, passagesOf } from '../finding.ts';
import type { Proposal } from '../proposal.ts';
import { findPassage, textHash } from '../site.ts';
import { type FileCommit, storedText } from './commit.ts';
import { faultBrought } from './commit-faults.ts';
import { commitObstacle } from './commit-obstacle.ts';
import { type Span, separate } from './separate.ts';

/** What goes into the commit, or why there will be none. */
export type CommitPlan = { files: FileCommit[] } | { obstacle: string };

/** How much of the edit at fault is committed: all that a hook saw of it, or only what touches the passages. */
type Extent = 'edit' | 'passages';

/** A document as it is now, with the fixes that it is to get. */
interface Target {
  path: string;
  text: string;
  fixes: readonly Edit[];
}

/** Where the edit at fault is looked for in a document: at the passages, or all over if a hook saw all its changes. */
function causeIn(path: string, head: string, text: string, { finding, origin }: Proposal, extent: Extent): Span[] {
  const lines = splitLines(text);
  if (origin.kind === 'hook') {
    if (origin.path !== path) return [];
    if (extent === 'edit' && origin.before === textHash(head) && origin.after === textHash(text))
      return [{ line: 0, endLine: lines.length + 1 }];
  }
  const sides = isByModel(finding) ? passagesOf(finding) : [];
  return sides.flatMap((side) => (side.path === path && findPassage(lines, side.text ?? '', side.line)) || []);
}

async function fileObstacle(root: string, path: string, isNew: boolean): Promise<string | undefined> {
  if (await isIgnored(root, path)) return `git ignores ${path}`;
  const attributes = fields(await git(root, ['check-attr', '-z', 'filter', 'working-tree-encoding', '--', path]));
  if (attributes.some((value, n) => n % 3 === 2 && value !== 'unspecified' && value !== 'unset'))
    return `git stores ${path} through a filter`;
  const moves = ['diff-index', '--cached', '-M', '--diff-filter=R', '--name-only', '-z', 'HEAD', '--'];
  return isNew && fields(await git(root, moves)).includes(path) ? `the move of ${path} is not committed` : undefined;
}

/** A document's part in the commit, the reason why it cannot be made, or undefined if it has no part. */
async function planFile(
  root: string,
  proposals: readonly Proposal[],
  { path, text, fixes }: Target,
  extent: Extent,
): Promise<FileCommit | string | undefined> {
  const [head, index] = await Promise.all([storedText(root, 'HEAD', path), storedText(root, '', path)]);
  const spans = [
    ...proposals.flatMap((proposal) => causeIn(path, head ?? '', text, proposal, extent)),
    ...fixes.map((fix) => ({ line: fix.line, endLine: lastLine(fix) })),
  ];
  if (spans.length === 0) return undefined;
  const obstacle = await fileObstacle(root, path, head === undefined);
  if (obstacle) return fixes.length > 0 ? obstacle : undefined;
  const entangled = `other changes to ${path} cannot be separated from this one`;

  if (head === undefined) {
    const whole = withEditsMade(text, fixes) ?? text;
    return index && textHash(index) !== textHash(text) ? entangled : { path, committed: whole, staged: whole };
  }
  const committed = separate(head, text, spans, fixes);
  if (fixes.length === 0 && committed?.text === head) return undefined;
  const staged = index === undefined ? undefined : separate(index, text, spans, fixes);
  // A staged line that is neither in HEAD nor on disk would be lost.
  const kept = new Set([...splitLines(head), ...splitLines(text)]);
  if (!committed || !staged?.replaced.every((line) => kept.has(line))) return entangled;
  return { path, head, committed: committed.text, staged: staged.text };
}

/** The file that a fix rests on, such as a path's new name or a removed line, while HEAD lacks that change: the commit would be drift itself. */
async function uncommittedEvidence(root: string, setup: Setup, { finding }: Proposal): Promise<string | undefined> {
  for (const { path, line, text, gone } of finding.related) {
    const isRemovedLine = gone && (text !== undefined || finding.rule === 'stale-name');
    if ((!isRemovedLine && setup.snapshot.entries.get(path) !== 'file') || documentAt(setup, path)) continue;
    const [head, now = ''] = await Promise.all([storedText(root, 'HEAD', path), readText(setup.snapshot, path)]);
    if (isRemovedLine) {
      const removed = text ?? splitLines(head ?? '')[line - 1];
      if (removed && mentions(head, removed) > mentions(now, removed)) return path;
      continue;
    }
    if (head === undefined) return path;
    // A finding that cites a whole file names its first line, and quotes nothing.
    const cited = finding.rule === 'false-claim' ? text?.split('\n')[0] : line > 1 && splitLines(now)[line - 1];
    if (cited && !head.includes(cited.trim().replace(/,$/, ''))) return path;
  }
  return undefined;
}

/**
 * The commit of the proposals' fixes, together with the edits that caused the drift if those are not committed yet.
 * It never brings the fault of one of `otherEntries` into HEAD.
 */
export async function planCommit(
  root: string,
  setup: Setup,
  proposals: readonly Proposal[],
  fixed: readonly Target[],
  otherEntries: readonly Proposal[],
): Promise<CommitPlan> {
  const obstacle = await commitObstacle(root);
  if (obstacle) return { obstacle };
  for (const proposal of proposals) {
    const evidence = await uncommittedEvidence(root, setup, proposal);
    const fix = proposals.length > 1 ? `the fix of ${proposal.id}` : 'the fix';
    if (evidence) return { obstacle: `${fix} follows a change to ${evidence} that is not committed` };
  }

  const paths = proposals.flatMap(({ finding, origin }) =>
    origin.kind === 'hook' ? [origin.path] : [finding, ...finding.related].map(({ path }) => path),
  );
  const others = [...new Set(paths)]
    .filter((path) => !fixed.some((target) => target.path === path))
    .flatMap((path) => documentAt(setup, path) ?? []);
  const documents = [...fixed, ...others.map(({ path, text }) => ({ path, text, fixes: [] }))];
  async function planFiles(extent: Extent): Promise<CommitPlan> {
    const parts = await Promise.all(documents.map((document) => planFile(root, proposals, document, extent)));
    const refusal = parts.find((part) => typeof part === 'string');
    if (refusal) return { obstacle: refusal };
    const files = parts.filter((part) => typeof part === 'object');
    const fault = faultBrought(files, otherEntries);
    if (!fault) return { files };
    if (extent === 'edit') return planFiles('passages');
    return { obstacle: `the same edit holds the fault of ${fault.id}, which the commit would leave unmended` };
  }
  return planFiles('edit');
}
