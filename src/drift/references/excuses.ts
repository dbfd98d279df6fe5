import type { Document } from '../../instructions/document.ts';
import type { Setup } from '../../instructions/setup.ts';
import { memoized } from '../../memoized.ts';
import { ancestry, folderOf, isWithin } from '../../repo/tree.ts';
import type { RuleContext } from '../rule.ts';
import { readCatalogue } from './commands/catalogue.ts';
import { baseOf, isExact, namesakes, type Suspect } from './evidence.ts';
import { followsInvented, isExpectedMissing } from './expected.ts';
import { loadIgnored } from './ignored.ts';
import { namesIn } from './missing.ts';
import { bare, describesRepository, type Span } from './reference.ts';
import { hedgeOf, isInChangelog, isPlaceholder } from './wording.ts';

/** Every reason for which a reference that does not resolve is left alone. */
const REASONS = {
  'no-evidence': 'Nothing shows that it was meant to be in this repository.',
  ignored: 'Git ignores it, so a build or a person may supply it.',
  'change-log': 'A change log or a finished task names files as they were.',
  'project-name': 'It is the name of the project.',
  namesake: 'A reader would find it in another folder.',
  'any-project': 'The document may be about whichever project it is used in.',
  expected: 'The document makes it, or asks whether it is there.',
  absent: 'It is said not to be there, or not always.',
  example: 'It is given as an example.',
  output: 'Something is to make it.',
  placeholder: 'It stands for a name of the reader’s choosing.',
  'both-names': 'The new name stands beside it.',
  program: 'It may be an installed program, or a file that make can build.',
  'open-manifest': 'The manifest may declare more than can be read.',
  model: 'The model does not read it as a claim about this repository.',
};

export type Excuse = keyof typeof REASONS;

export function passOver(
  context: Pick<RuleContext, 'passedOver'>,
  { path }: Pick<Document, 'path'>,
  { line, text }: Pick<Span, 'line' | 'text'>,
  excuse: Excuse,
): void {
  context.passedOver?.push({ path, line, text, excuse, reason: REASONS[excuse] });
}

const FEW_FILES = 4;
/** Claude Code keeps these out of git without a line in the project's own ignore file. */
const PERSONAL = /(?:^|\/)(?:settings\.local\.json|CLAUDE\.local\.md)$/;

/** Whether a folder holds more than the odd file that is added by force to a build's output. */
const isSource = memoized(({ snapshot }: Setup) => {
  const sizes = new Map<string, number>();
  for (const path of snapshot.entries.keys()) {
    for (const folder of ancestry(folderOf(path))) sizes.set(folder, (sizes.get(folder) ?? 0) + 1);
  }
  return (folder: string): boolean => (sizes.get(folder) ?? 0) > FEW_FILES;
});

async function ignoredAmong(suspects: readonly Suspect[], setup: Setup): Promise<Suspect[]> {
  const readings = ({ evidence, places }: Suspect): string[] => [evidence.path, ...places.map(({ path }) => path)];
  const isIgnored = await loadIgnored(setup.snapshot, suspects.flatMap(readings));
  // `out/*` leaves git no folder to keep.
  const isUntracked = (path: string): boolean => isIgnored(path) || isIgnored(`${path}/*`) || PERSONAL.test(path);
  return suspects.filter((suspect) => {
    const { kind, path } = suspect.evidence;
    if (kind !== 'gone') return readings(suspect).some(isUntracked);
    // A rule for a binary can match a source folder of the same name, which is tracked all the same.
    const isTracked = (folder: string): boolean =>
      folder !== '' && setup.tree.folders.has(folder) && isIgnored(folder) && isSource(setup)(folder);
    return isUntracked(path) && !ancestry(folderOf(path)).some(isTracked);
  });
}

/** With no folder before it, a name may have matched a file by chance. */
const isLoneName = ({ reference }: Suspect): boolean =>
  !isExact(reference) && !reference.parents?.length && !bare(reference.path).includes('/');

/** Whether a file that exists elsewhere is as likely to be meant. */
function hasNamesake(suspect: Suspect, setup: Setup): boolean {
  const { document, reference, evidence } = suspect;
  const others = namesakes(suspect, namesIn(setup));
  if (evidence.kind !== 'gone' || isLoneName(suspect)) return others.length > 0;
  // The document may be speaking of a package that it lies in or names.
  const isMeant = (base: string): boolean =>
    !describesRepository(document) || isWithin(document.path, base) || document.text.includes(base);
  const isFromRoot = evidence.base === '' && !reference.parents?.length;
  return isFromRoot && others.some((other) => isMeant(baseOf(other, bare(reference.path))));
}

/** What holds however well a reference once worked. It needs no history, so none is read for these. */
function lastingExcuse(suspect: Suspect, setup: Setup): Excuse | undefined {
  const { document, reference, evidence, standing } = suspect;
  if (!isExact(reference) && isInChangelog(document, reference.line)) return 'change-log';
  if (isLoneName(suspect) && hedgeOf(document, reference) === 'absent') return 'absent';
  if (standing === 'worked') return undefined;
  if (hasNamesake(suspect, setup)) return 'namesake';
  const isCommonName = evidence.kind === 'gone' && isLoneName(suspect) && evidence.base === '';
  return isCommonName && !describesRepository(document) ? 'any-project' : undefined;
}

/** Leaves out the suspects that no history could convict. */
export async function withoutExcused(suspects: readonly Suspect[], context: RuleContext): Promise<Suspect[]> {
  if (suspects.length === 0) return [];
  const { setup } = context;
  const ignored = new Set(await ignoredAmong(suspects, setup));
  // A project such as Chart.js is named like a file, and may once have had that file.
  const manifests = await readCatalogue(setup.snapshot, suspects.some(isLoneName) ? ['package.json'] : []);
  const project = manifests.get('package.json')?.packageName;
  return suspects.filter((suspect) => {
    const isProject = isLoneName(suspect) && suspect.reference.path.toLowerCase() === project;
    const excuse = ignored.has(suspect) ? 'ignored' : isProject ? 'project-name' : lastingExcuse(suspect, setup);
    if (excuse) passOver(context, suspect.document, suspect.reference, excuse);
    return !excuse;
  });
}

/** What the words around a reference say for it. They count for less, the more history has against it. */
export function wordingExcuse(suspect: Suspect, setup: Setup): Excuse | undefined {
  const { document, reference, evidence, standing } = suspect;
  const isByChance =
    evidence.searched && isLoneName(suspect) && !document.text.includes(`${evidence.base}/${reference.path}`);
  if (standing === 'worked' && !isByChance) return undefined;
  if (evidence.kind !== 'case' && isExpectedMissing(suspect, evidence.path, setup)) return 'expected';
  const hedge = hedgeOf(document, reference);
  const wasThere = evidence.kind === 'gone' && (standing || isExact(reference) || reference.parents?.length);
  if (wasThere && !isByChance) return hedge === 'absent' ? hedge : undefined;
  if (hedge) return hedge;
  if (standing || evidence.kind === 'case') return undefined;
  const missingPart = evidence.path.slice(
    ancestry(evidence.path).find((folder) => setup.tree.folders.has(folder))?.length,
  );
  return isPlaceholder(missingPart) || followsInvented(suspect, setup) ? 'placeholder' : undefined;
}
