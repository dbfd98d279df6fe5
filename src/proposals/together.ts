// Which fixes can go into one commit. The queue and GitHub choose alike.
import { isDeepStrictEqual } from 'node:util';
import { type Edit, editsOverlap, splitLines } from '../repo/edit.ts';
import { isByModel, passagesOf } from './finding.ts';
import type { Proposal } from './proposal.ts';

/** A proposal with its fix at the line where it belongs now. */
export interface Mending<One extends Proposal = Proposal> {
  proposal: One;
  fix: Edit;
}

export interface LeftOut {
  id: string;
  reason: string;
}

/** Whether a fix changes a passage of a model's finding, whose own fix may then be needless or wrong. */
const rewrites = (fix: Edit, { finding }: Proposal): boolean =>
  isByModel(finding) &&
  passagesOf(finding).some(
    ({ path, text = '' }) =>
      path === fix.path &&
      splitLines(text).some((line) => line.trim() !== '' && fix.before.includes(line) && !fix.after.includes(line)),
  );

const clash = (a: Mending, b: Mending): boolean =>
  !isDeepStrictEqual(a.fix, b.fix) &&
  (editsOverlap(a.fix, b.fix) || rewrites(a.fix, b.proposal) || rewrites(b.fix, a.proposal));

/** Of two fixes that clash, the earlier in the list is taken. Proposals that share a fix are all taken. */
export function together<One extends Mending>(candidates: readonly One[]): { taken: One[]; leftOut: LeftOut[] } {
  const taken: One[] = [];
  const leftOut: LeftOut[] = [];
  for (const one of candidates) {
    const rival = taken.find((other) => clash(one, other));
    if (rival) leftOut.push({ id: one.proposal.id, reason: `Its fix clashes with that of ${rival.proposal.id}.` });
    else taken.push(one);
  }
  return { taken, leftOut };
}

/** The edits that the proposals make, each once. */
export const editsOf = (mendings: readonly Pick<Mending, 'fix'>[]): Edit[] => [
  ...new Map(mendings.map(({ fix }) => [`${fix.line} ${fix.path}`, fix])).values(),
];
