import type { Setup } from '../../instructions/setup.ts';
import { memoized } from '../../memoized.ts';
import { ancestry, nameOf } from '../../repo/tree.ts';
import { type Missing, type Resolution, resolutionsOf } from './missing.ts';
import { hasExtension } from './reference.ts';
import { hedgeOf, isMade, isMadeOrProbed } from './wording.ts';

const NEARBY_LINES = 12;

const madeOrProbed = memoized(
  ({ missing }: Resolution) =>
    new Set(
      missing
        .filter(({ document, reference }) => !reference.partial && isMadeOrProbed(document, reference))
        .flatMap(({ places }) => places.map(({ path }) => path)),
    ),
);

const made = memoized(
  ({ missing }: Resolution) =>
    new Set(
      missing
        .filter(({ document, reference }) => isMade(document, reference))
        .flatMap(({ places }) => places.flatMap(({ path }) => ancestry(path))),
    ),
);

/** A document that makes a file, or asks whether it is there, does not count on it anywhere else either. */
export const isExpectedMissing = ({ document }: Missing, path: string, setup: Setup): boolean =>
  madeOrProbed(resolutionsOf(setup)(document)).has(path);

/** Whether a document makes that path or something in it, so that it comes and goes as work is done. */
export function isMadeByProcedure({ document: own }: Missing, path: string, setup: Setup): boolean {
  // Procedures share their folders, but a lone name such as `src` is made by those for any project.
  const documents = path.includes('/') && !hasExtension(path) ? [...setup.documents.values()] : [own];
  return documents.some((document) => document.text.includes(path) && made(resolutionsOf(setup)(document)).has(path));
}

const wordsOf = (path: string): string[] => nameOf(path).replace(/\..*/, '').split(/[-_]/);

/** The last line on which a document tells its reader to make a file, by that file's name. */
const invented = memoized(({ missing }: Resolution): Map<string, number> => {
  const lines = new Map<string, number>();
  for (const { document, reference } of missing) {
    const name = hasExtension(reference.path) ? wordsOf(reference.path).join('-') : '';
    if (name && hedgeOf(document, reference) === 'output') lines.set(name, reference.line);
  }
  return lines;
});

/** Its name is built on one that the lines above tell the reader to make, as a test's is. */
export function followsInvented({ document, reference }: Missing, setup: Setup): boolean {
  const words = wordsOf(reference.path);
  return [words, words.slice(1), ...words.map((word) => [word])].some((name) => {
    const line = invented(resolutionsOf(setup)(document)).get(name.join('-'));
    return line !== undefined && line <= reference.line && line >= reference.line - NEARBY_LINES;
  });
}
