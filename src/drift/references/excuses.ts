import type { Setup } from '../../instructions/setup.ts';
import { memoized } from '../../memoized.ts';
import { ancestry, folderOf, pathIn } from '../../repo/tree.ts';
import type { RuleContext } from '../rule.ts';
import { neverThere } from './absent.ts';
import { readCatalogue } from './commands/catalogue.ts';
import { isExact, type Suspect } from './evidence.ts';
import { isExpectedMissing } from './expected.ts';
import { loadIgnored } from './ignored.ts';
import { type Resolution, resolutionsOf } from './missing.ts';
import type { Fate } from './moves.ts';
import { isInChangelog } from './wording.ts';

/** Two folders and a name are no coincidence, outside the dot-folders that every project's tools lay out alike. */
const SPECIFIC = /^(?:\.{0,2}\/)*[^./][^/]*\/[^/]+\/[^/]/;

const FEW_FILES = 4;

/** Whether a folder holds more than the odd file that is added by force to a build's output. */
const isSource = memoized(({ snapshot }: Setup) => {
  const sizes = new Map<string, number>();
  for (const path of snapshot.entries.keys()) {
    for (const folder of ancestry(folderOf(path))) sizes.set(folder, (sizes.get(folder) ?? 0) + 1);
  }
  return (folder: string): boolean => (sizes.get(folder) ?? 0) > FEW_FILES;
});

/** Leaves out what git ignores, which a build or a person may supply. */
async function withoutIgnored(suspects: Suspect[], setup: Setup): Promise<Suspect[]> {
  const readings = ({ evidence, places }: Suspect): string[] => [evidence.path, ...places.map(({ path }) => path)];
  const isIgnored = await loadIgnored(setup.snapshot, suspects.flatMap(readings));
  return suspects.filter((suspect) => {
    const { kind, path } = suspect.evidence;
    if (kind !== 'gone') return !readings(suspect).some(isIgnored);
    // A rule for a binary can match a source folder of the same name, which is tracked all the same.
    const isTracked = (folder: string): boolean =>
      folder !== '' && setup.tree.folders.has(folder) && isIgnored(folder) && isSource(setup)(folder);
    return !isIgnored(path) || ancestry(folderOf(path)).some(isTracked);
  });
}

/** A project such as Chart.js is named like a file, and may once have had that file. */
async function withoutOwnName(suspects: Suspect[], { snapshot }: Setup): Promise<Suspect[]> {
  if (suspects.every(({ reference }) => reference.path.includes('/'))) return suspects;
  const name = (await readCatalogue(snapshot, ['package.json'])).get('package.json')?.packageName;
  return suspects.filter(({ reference }) => isExact(reference) || reference.path.toLowerCase() !== name);
}

function isKnownToBeMissing(suspect: Suspect, setup: Setup): boolean {
  const { document, reference, evidence } = suspect;
  if (evidence.kind === 'case') return false;
  if (isExpectedMissing(suspect, evidence.path, setup)) return true;
  return !isExact(reference) && isInChangelog(document, reference.line);
}

/** Leaves out the suspects that are missing for a reason. */
export async function withoutExcused(suspects: Suspect[], setup: Setup): Promise<Suspect[]> {
  const open = suspects.filter((suspect) => !isKnownToBeMissing(suspect, setup));
  return open.length === 0 ? [] : withoutOwnName(await withoutIgnored(open, setup), setup);
}

const filesCited = memoized(
  ({ found }: Resolution) =>
    new Set([...found].flatMap(([{ line, partial }, path]) => (partial ? [] : `${line}:${path}`))),
);

/** A line that has the right name beside the wrong one is about the difference between them. */
export const namesBoth = ({ document, reference }: Suspect, right: string | undefined, setup: Setup): boolean =>
  !isExact(reference) && filesCited(resolutionsOf(setup)(document)).has(`${reference.line}:${right}`);

/** A document, and the names under which its text may have stood earlier. */
const formerNames = ({ document: { path, kind, scope } }: Suspect): string[] =>
  kind === 'memory' ? [path, pathIn(scope, 'CLAUDE.md'), pathIn(scope, 'AGENTS.md')] : [path];

/**
 * The suspects whose only evidence is a file that had already left when the document first named it. The writer then
 * knew that it was gone, or meant another of that name.
 */
export async function namedAfterwards(
  suspects: readonly Suspect[],
  fates: ReadonlyMap<string, Fate>,
  { history, setup }: RuleContext,
): Promise<Set<Suspect>> {
  const questions = suspects.flatMap((suspect) => {
    const { reference, evidence } = suspect;
    const commit = fates.get(evidence.path)?.commit;
    const isSpecific = isExact(reference) || reference.parents?.length || SPECIFIC.test(reference.path);
    if (commit === undefined || isSpecific || neverThere(suspect, setup)?.doubtful === false) return [];
    return [{ suspect, commit, paths: formerNames(suspect), text: reference.text }];
  });
  const answers = questions.length === 0 ? [] : await history.saidAt?.(questions);
  return new Set(questions.filter((_, index) => answers?.[index] === false).map(({ suspect }) => suspect));
}
