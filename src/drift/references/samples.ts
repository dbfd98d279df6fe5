// A drawing of some other project shares a few names with this one by chance, such as `src/`.
import { groupedBy } from '../../grouped.ts';
import type { Document } from '../../instructions/document.ts';
import type { Setup } from '../../instructions/setup.ts';
import { memoized } from '../../memoized.ts';
import type { Suspect } from './evidence.ts';
import { referencesOf } from './extract.ts';
import { namesIn, resolutionsOf } from './missing.ts';
import type { NameIndex } from './names.ts';
import { bare, type Reference } from './reference.ts';

const MIN_ENTRIES = 6;

const drawingsOf = memoized((document: Document) =>
  groupedBy(
    referencesOf(document).filter(({ form, partial }) => form === 'entry' && !partial),
    ({ block }) => block,
  ),
);

/** The names that are drawn with a suspect, itself included. */
export const drawnWith = ({ document, reference }: Pick<Suspect, 'document' | 'reference'>): Reference[] =>
  reference.form === 'entry' ? (drawingsOf(document).get(reference.block) ?? []) : [];

/** The suspects in drawings of which most names neither exist nor are among the `gone`. */
export function inSampleDrawings(suspects: readonly Suspect[], gone: NameIndex, setup: Setup): Suspect[] {
  const drawn = suspects.filter(({ reference }) => reference.form === 'entry');
  return [...groupedBy(drawn, ({ reference }) => reference.block).values()].flatMap((group) => {
    const { found } = resolutionsOf(setup)(group[0].document);
    const entries = drawnWith(group[0]);
    const real = entries.filter((entry) => {
      // The top line may be any name for the repository.
      const tail = [...(entry.parents?.slice(1).slice(-1) ?? []), entry.path].map(bare).join('/');
      return found.has(entry) || [gone, namesIn(setup)].some((names) => names.endingIn(tail).length > 0);
    });
    return entries.length >= MIN_ENTRIES && real.length * 2 < entries.length ? group : [];
  });
}
