import type { DiagnosedFinding, Related } from '../../proposals/finding.ts';
import { lastLine } from '../../repo/edit.ts';
import type { FileContent } from '../../repo/snapshot.ts';
import { type Group, groupByFix } from './shown.ts';
import { asSuggestion } from './suggestion.ts';

/** The most review comments that are open at one time. */
export const MAX_COMMENTS = 30;

/** The lines that a review comment is on. `LEFT` counts lines before the change. */
export interface Anchor {
  path: string;
  side: 'LEFT' | 'RIGHT';
  start: number;
  end: number;
}

/** Where GitHub takes comments. */
export interface Commentable {
  /** Whether one hunk holds all these lines of the new file. */
  covers(path: string, start: number, end: number): boolean;
  /** Where the diff shows this line as removed, if it does. */
  removal(passage: Related): Anchor | undefined;
  /** The changed line closest to a cause, if its file has one. */
  nearest(cause: Related): Anchor | undefined;
}

export interface PlannedComment {
  findings: Group;
  anchor: Anchor;
  /** What replaces the anchored lines. */
  suggestion?: string[];
}

export interface PlanOptions {
  diff: Commentable;
  /** How many comments may be added. */
  room: number;
  /** Where our earlier suggestions still stand. */
  suggested: readonly Anchor[];
  /** The files that fixes lie in. */
  files: ReadonlyMap<string, FileContent>;
}

function anchorFor([finding]: Group, diff: Commentable): Anchor | undefined {
  const sides: Related[] = [finding, ...finding.related];
  for (const { path, line, text = '', gone } of sides) {
    const lines = gone ? [] : text.split('\n').map((_, index) => line + index);
    const end = lines.findLast((candidate) => diff.covers(path, candidate, candidate));
    if (end !== undefined) return { path, side: 'RIGHT', start: end, end };
  }
  // The other side of a contradiction is a passage; any other cause is a change to a file, wherever in it.
  if (finding.rule === 'contradiction') return undefined;
  return finding.related.map((cause) => diff.removal(cause) ?? diff.nearest(cause)).find(Boolean);
}

/** The review comments for new findings. A finding that gets none belongs in the summary. */
export async function planComments(
  findings: readonly DiagnosedFinding[],
  options: PlanOptions,
): Promise<PlannedComment[]> {
  const { diff, room, files } = options;
  const taken = [...options.suggested];

  async function suggest(group: Group): Promise<PlannedComment | undefined> {
    const { fix } = group[0];
    const edit = fix && (await asSuggestion(fix, files.get(fix.path)?.text ?? ''));
    if (!edit) return undefined;
    const anchor: Anchor = { path: edit.path, side: 'RIGHT', start: edit.line, end: lastLine(edit) };
    const clashes = taken.some(({ path, start, end }) => path === edit.path && start <= anchor.end && edit.line <= end);
    if (clashes || !diff.covers(anchor.path, anchor.start, anchor.end)) return undefined;
    taken.push(anchor);
    return { findings: group, anchor, suggestion: edit.after };
  }

  function remark(group: Group): PlannedComment | undefined {
    const anchor = anchorFor(group, diff);
    return anchor && { findings: group, anchor };
  }

  const planned: PlannedComment[] = [];
  for (const group of groupByFix(findings)) {
    if (planned.length >= room) break;
    const comment = (await suggest(group)) ?? remark(group);
    if (comment) planned.push(comment);
  }
  return planned;
}
