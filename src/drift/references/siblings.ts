import type { Document } from '../../instructions/document.ts';
import type { Setup } from '../../instructions/setup.ts';
import { memoized } from '../../memoized.ts';
import { type Missing, namesIn, resolutionsOf } from './missing.ts';
import { outlineOf } from './outline.ts';
import { bare, type Reference } from './reference.ts';

/** How many members of a group exist, and how many do not. */
export interface Tally {
  found: number;
  missing: number;
}

const MAX_COLUMN = 500;
const ITEM_START = /^\s*(?:[-*+]|\d+\.) [*_`]{0,3}$/;
const CELL_START = /\| {0,80}[*_`]{0,3}$/;

/** The folder of a drawing, the list or the column of a table in which a reference is a member. */
function groupOf({ parents, block, line, column, partial }: Reference, document: Document): string | undefined {
  if (parents) return `${block?.line}:${parents.join('/')}`;
  if (!block || block.kind === 'code' || partial || column > MAX_COLUMN) return undefined;
  const before = document.markdown.lines[line - 1]?.slice(0, column) ?? '';
  if (!(block.kind === 'row' ? CELL_START : ITEM_START).test(before)) return undefined;
  const { lead, heading } = outlineOf(document).get(line) ?? {};
  return `${heading?.line} ${lead?.line} ${block.depth} ${before.split('|').length}`;
}

const talliesOf = memoized((setup: Setup) =>
  memoized((document: Document) => {
    const { found, missing } = resolutionsOf(setup)(document);
    const tallies = new Map<string | undefined, Tally>();
    const count = (reference: Reference, exists: boolean): void => {
      const group = groupOf(reference, document);
      if (group === undefined) return;
      const tally = tallies.get(group) ?? { found: 0, missing: 0 };
      tally[exists ? 'found' : 'missing']++;
      tallies.set(group, tally);
    };
    for (const reference of found.keys()) count(reference, true);
    for (const { reference } of missing) {
      count(reference, !reference.parents && namesIn(setup).endingIn(bare(reference.path)).length > 0);
    }
    return tallies;
  }),
);

/** The state of the names that are drawn or listed beside this one, itself included. */
export const siblingsOf = ({ document, reference }: Missing, setup: Setup): Tally =>
  talliesOf(setup)(document).get(groupOf(reference, document)) ?? { found: 0, missing: 1 };
