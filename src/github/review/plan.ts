import type { Related } from '../../drift/finding.ts';
import { type Edit, lastLine } from '../../repo/edit.ts';
import { hasControls } from '../../text/markdown.ts';
import { type Group, groupByFix, type ShownFinding } from './shown.ts';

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
  /** The files that start with a byte order mark. */
  withBom: ReadonlySet<string>;
}

/** The lines of a suggestion block that makes exactly this edit, if there is one. */
function suggestionFor({ path, line, after }: Edit, withBom: ReadonlySet<string>): string[] | undefined {
  if (after.some(hasControls)) return undefined;
  const [first, ...rest] = after;
  // To GitHub the mark is part of line 1, so it has to be put back.
  if (line === 1 && withBom.has(path)) return first === undefined ? undefined : [`\uFEFF${first}`, ...rest];
  // A block of one empty line can be taken for a deletion.
  return first === '' && rest.length === 0 ? undefined : after;
}

function anchorFor([finding]: Group, diff: Commentable): Anchor | undefined {
  const sides: Related[] = [finding, ...finding.related];
  for (const { path, line, text = '', gone } of sides) {
    const lines = gone ? [] : text.split('\n').map((_, index) => line + index);
    const end = lines.findLast((candidate) => diff.covers(path, candidate, candidate));
    if (end !== undefined) return { path, side: 'RIGHT', start: end, end };
  }
  // A contradiction's other side is a passage; a rule's cause is a change to a file, wherever in it.
  if (finding.rule === 'contradiction') return undefined;
  return finding.related.map((cause) => diff.nearest(cause)).find(Boolean);
}

/** The review comments for new findings. A finding that gets none belongs in the summary. */
export function planComments(findings: readonly ShownFinding[], options: PlanOptions): PlannedComment[] {
  const { diff, room, withBom } = options;
  const taken = [...options.suggested];

  function suggest(group: Group): PlannedComment | undefined {
    const { fix } = group[0];
    if (!fix) return undefined;
    const anchor: Anchor = { path: fix.path, side: 'RIGHT', start: fix.line, end: lastLine(fix) };
    const free = !taken.some(({ path, start, end }) => path === fix.path && start <= anchor.end && anchor.start <= end);
    const suggestion = suggestionFor(fix, withBom);
    if (!suggestion || !free || !diff.covers(fix.path, anchor.start, anchor.end)) return undefined;
    taken.push(anchor);
    return { findings: group, anchor, suggestion };
  }

  function remark(group: Group): PlannedComment | undefined {
    const anchor = anchorFor(group, diff);
    return anchor && { findings: group, anchor };
  }

  return groupByFix(findings)
    .flatMap((group) => suggest(group) ?? remark(group) ?? [])
    .slice(0, Math.max(0, room));
}
