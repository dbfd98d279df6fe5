import { setImmediate } from 'node:timers/promises';
import { type History, historyWith, NO_HISTORY } from '../../repo/history.ts';
import { isWithin, nameOf } from '../../repo/tree.ts';
import type { RuleContext } from '../rule.ts';
import { neverThere } from './absent.ts';
import { loadCarried } from './carried.ts';
import { isExact, isWord, onceThere, type Suspect, wrongCase } from './evidence.ts';
import { passOver } from './excuses.ts';
import { type Missing, resolutionsOf } from './missing.ts';
import { indexNames, type NameIndex, withFolders } from './names.ts';
import { bare, describesRepository } from './reference.ts';
import { drawnWith, inSampleDrawings } from './samples.ts';
import { loadWriters, standingOf } from './written.ts';

/** Adds to each suspect whether its file was there when the document named it. */
export async function withStanding(suspects: readonly Suspect[], history: History): Promise<Suspect[]> {
  const undated = suspects.filter(({ evidence, standing }) => evidence.kind === 'gone' && !standing);
  const writersOf = await loadWriters(
    undated.map(({ document }) => document),
    history,
  );
  const writers = new Map(undated.map((suspect) => [suspect, writersOf(suspect.document, suspect.reference)]));
  const commits = new Set([...writers.values()].flatMap(({ all }) => all));
  const pathsOf = ({ evidence }: Suspect): string[] => [evidence.path, ...(evidence.former ?? [])];
  const paths = new Set(undated.flatMap(pathsOf));
  const files = [...((await history.past?.filesAt([...paths], [...commits])) ?? [])];
  const standings = new Map(
    [...writers].map(([suspect, written]) => {
      const held = files.filter(([file]) => pathsOf(suspect).some((path) => isWithin(file, path)));
      return [suspect, standingOf(written, (commit) => held.some(([, at]) => at.has(commit)))];
    }),
  );

  // A squashed branch may write a line and then move its file. A check of that change counts it, so this one does too.
  const mayBeOversight = ({ document, reference, evidence: { path } }: Suspect): boolean =>
    // A plain word matches the root by chance too often, and so does a skill for any project.
    (path.includes('/') || (reference.form !== 'prose' && !isWord(reference))) &&
    describesRepository(document) &&
    // Whoever took the full path out of the document knew that it went.
    (document.text.includes(path) ||
      ![path, `${path}/`].some((text) => writersOf(document, { ...reference, text }).all.length > 0));
  const open = undated.filter((suspect) => !standings.get(suspect) && mayBeOversight(suspect));
  const removals = open.length > 0 ? await history.removals(open.map(({ evidence }) => evidence.path)) : [];
  for (const suspect of open) {
    const { commit } = removals.find(({ path }) => isWithin(path, suspect.evidence.path)) ?? {};
    if (commit && writers.get(suspect)?.all.includes(commit)) standings.set(suspect, 'reworded');
  }
  return suspects.map((suspect) => ({ ...suspect, standing: suspect.standing ?? standings.get(suspect) }));
}

/**
 * Real files around a name suggest that it was real too. That is only a doubt once history shows that the line has
 * stood without the file, since plans and text copied from elsewhere read the same.
 */
export async function withDoubts(suspects: readonly Suspect[], { history }: RuleContext): Promise<readonly Suspect[]> {
  const guessed = suspects.filter(
    (one) =>
      one.evidence.kind === 'absent' &&
      !one.evidence.doubtful &&
      !isExact(one.reference) &&
      describesRepository(one.document),
  );
  const { past } = history;
  if (!past || guessed.length === 0 || !(await past.reachesBack())) return suspects;
  const documents = guessed.map(({ document }) => document);
  const writersOf = await loadWriters(documents, history);
  const writers = new Map(guessed.map((suspect) => [suspect, writersOf(suspect.document, suspect.reference).all]));
  const paths = guessed.map(({ evidence }) => evidence.path);
  const held = [...(await past.filesAt(paths, [...new Set([...writers.values()].flat())])).keys()];
  return suspects.map((suspect) => {
    const wasSeenWritten = (writers.get(suspect) ?? []).length > 0;
    const isDoubtful = wasSeenWritten && !held.some((file) => isWithin(file, suspect.evidence.path));
    return isDoubtful ? { ...suspect, evidence: { ...suspect.evidence, doubtful: true } } : suspect;
  });
}

/** The references that do not resolve, and of which something suggests that they should. */
export async function findSuspects(context: RuleContext): Promise<Suspect[]> {
  const { setup, documents, history, change } = context;
  const removed = await historyWith(change?.files ?? [], NO_HISTORY).removedFiles();
  const justGone = indexNames(withFolders(removed));
  const carried = await loadCarried(documents, change);
  const suspects: Suspect[] = [];
  const open: Missing[] = [];
  let removedEver: Promise<string[]> | undefined;
  for (const document of documents) {
    if (removed.length === 0 && carried.document(document)) continue;
    for (const missing of resolutionsOf(setup)(document).missing) {
      const isCarried = carried.line(document, missing.reference.line);
      const evidence = change && onceThere(missing, justGone, setup, isCarried);
      if (evidence) suspects.push({ ...missing, evidence, standing: isCarried ? 'worked' : 'reworded' });
      else if (!isCarried) open.push(missing);
    }
    if (open.length === 0) continue;
    // Git reads history while the other documents are parsed, if the event loop gets a turn to drive it.
    removedEver ??= history.removedFiles();
    await Promise.race([removedEver, setImmediate()]);
  }
  const withoutSamples = (gone: NameIndex): Suspect[] => {
    const samples = new Set(inSampleDrawings(suspects, gone, setup));
    for (const { document, reference } of samples) passOver(context, document, reference, 'example');
    return suspects.filter((suspect) => !samples.has(suspect));
  };
  if (!removedEver) return withoutSamples(justGone);

  const asked = open.flatMap(({ reference, places }) => [bare(reference.path), ...places.map(({ path }) => path)]);
  const drawn = [...new Set([...open, ...suspects].map(drawnWith))].flat().map(({ path }) => bare(path));
  const gone = indexNames(withFolders(await removedEver, new Set([...asked, ...drawn].map(nameOf))));
  for (const missing of open) {
    const evidence = wrongCase(missing, setup) ?? onceThere(missing, gone, setup, false) ?? neverThere(missing, setup);
    if (evidence) suspects.push({ ...missing, evidence });
    // Prose is full of words such as `e.g` and `and/or`, which nobody takes for a path.
    else if (missing.reference.form !== 'prose' || /\/[^/]*\.\w/.test(missing.reference.path))
      passOver(context, missing.document, missing.reference, 'no-evidence');
  }
  return withoutSamples(gone);
}
