import { documentAt, type Setup } from '../../instructions/setup.ts';
import { inBatches, noteFailures } from '../../model/attempts.ts';
import type { Model } from '../../model/model.ts';
import type { Finding } from '../../proposals/finding.ts';
import { type CitedConflict, causedByEdit, cited, type Edits, ledBy } from './claims.ts';
import { type Conflict, findingOf, samePassages } from './conflict.ts';
import type { Excerpt } from './excerpt.ts';
import { falseAlarmsIn, isRejected } from './false-alarms.ts';
import { endsConflict, proposedEdit } from './fix.ts';
import { intentLines } from './intent.ts';
import type { Standing } from './known.ts';
import { marksOf } from './marks.ts';
import { outsideSources } from './named.ts';
import { mostLoadedFirst } from './neighbours.ts';
import { EDIT_TASK, STANDING_TASK } from './prompts.ts';
import { askForClaims, type Claim, isUpheld } from './questions.ts';
import type { ContradictionRequest, Contradictions } from './request.ts';
import { editReviews, excerptsOf, materialFor, type Review, standingReviews } from './review.ts';
import { chunksOf, overlap, sizeOf, surroundingsOf } from './source.ts';

/** Of a longer document, the sceptic is shown again only the sections that hold the passages. */
const RETRIAL_CHARS = 40_000;

interface Candidate {
  conflict: Conflict;
  fix: Claim['fix'];
  material: Excerpt[];
}

async function editsOf({ setup, documents, renames }: ContradictionRequest, before: Setup): Promise<Edits> {
  const edited = await Promise.all(
    mostLoadedFirst(setup, documents).map(async (document) => {
      const previous = documentAt(before, renames.get(document.path) ?? document.path);
      return { document, previous, marks: await marksOf(document, previous) };
    }),
  );
  const moved = new Set(renames.values());
  const deleted = [...before.documents.values()].filter(({ path }) => !documentAt(setup, path) && !moved.has(path));
  return { setup, edited, deleted };
}

/** The model's claims about a review that pass the checks in code. */
async function candidatesOf(
  { setup, config, rejected, outside, intent }: ContradictionRequest,
  model: Model,
  review: Review,
  edits: Edits | undefined,
): Promise<Candidate[]> {
  const material = await materialFor(setup, config, review, outsideSources(setup, outside));
  const concerning = async (conflict: CitedConflict, { cause }: Claim): Promise<Conflict | undefined> =>
    edits
      ? causedByEdit(edits, review.documents[0], conflict, cause)
      : ledBy(conflict, ({ source }) => review.documents.some((document) => document === source));
  const candidates: Candidate[] = [];
  const task = edits ? EDIT_TASK : STANDING_TASK;
  const advice = {
    falseAlarms: await falseAlarmsIn(rejected),
    intent: intent ? await intentLines(await intent()) : [],
  };
  for (const claim of await askForClaims(model, material, task, advice)) {
    const real = await cited(material, claim);
    const conflict = real && (await concerning(real, claim));
    if (conflict && !(await isRejected(rejected, conflict))) candidates.push({ conflict, fix: claim.fix, material });
  }
  return candidates;
}

/** Asks the sceptic about an earlier finding whose surroundings have changed. */
async function retried(setup: Setup, model: Model, { finding, conflict }: Standing): Promise<Finding[]> {
  const chunks = [...new Set(conflict.sides.map(({ source }) => source))].flatMap((source) => {
    const all = chunksOf(source);
    return sizeOf(all) <= RETRIAL_CHARS
      ? all
      : all.filter((chunk) => conflict.sides.some((side) => overlap(side, chunk)));
  });
  const upheld = await isUpheld(model, excerptsOf(setup, chunks, 'under review'), conflict);
  return upheld ? [{ ...finding, surroundings: surroundingsOf(conflict.sides) }] : [];
}

/** Diagnoses the documents with a model. `standing` are the findings of earlier pushes. */
export async function examine(
  request: ContradictionRequest,
  model: Model,
  standing: readonly Standing[],
): Promise<Contradictions> {
  const { setup, before, documents } = request;
  const { attempt, note, summary } = noteFailures();

  async function provenFix({ conflict, fix, material }: Candidate): Promise<Finding['fix']> {
    const edit = await proposedEdit(setup, material, conflict, fix);
    const patched = edit && (await request.verify(edit));
    if (!edit || !patched) return undefined;
    const works = await attempt(
      endsConflict(model, material, conflict, edit, patched.setup),
      'a fix could not be checked: ',
    );
    return works ? edit : undefined;
  }

  async function confirmed({ conflict, material }: Candidate): Promise<Finding | undefined> {
    const finding = findingOf(conflict);
    if (request.silenced(finding)) return undefined;
    const upheld = await attempt(isUpheld(model, material, conflict), 'a suspected conflict could not be confirmed: ');
    return upheld ? finding : undefined;
  }

  const edits = before && (await editsOf(request, before));
  const reviews = edits
    ? edits.edited.flatMap(({ document, marks }) => editReviews(document, marks))
    : standingReviews(setup, mostLoadedFirst(setup, documents));
  /** Every conflict that has been judged, with its finding if it holds. */
  const judged: { conflict: Conflict; finding: Finding | undefined }[] = [];

  for (const earlier of standing) {
    const kept = earlier.settled ? undefined : await attempt(retried(setup, model, earlier));
    judged.push({ conflict: earlier.conflict, finding: kept ? kept[0] : earlier.finding });
  }
  async function judge(candidates: readonly Candidate[]): Promise<void> {
    for (const candidate of candidates) {
      let entry = judged.find(({ conflict }) => samePassages(conflict, candidate.conflict));
      if (!entry) {
        entry = { conflict: candidate.conflict, finding: await confirmed(candidate) };
        judged.push(entry);
      }
      // An earlier run may have posted the finding and failed before it could check the fix.
      if (entry.finding && !entry.finding.fix) entry.finding = { ...entry.finding, fix: await provenFix(candidate) };
    }
  }

  const missed = await inBatches(reviews, (review) => attempt(candidatesOf(request, model, review, edits)), judge);
  const unchecked = new Set(missed.flatMap((review) => review.documents));

  for (const file of reviews.length > 0 ? request.outside : []) {
    if ('fault' in file) {
      note(`the reference \`${file.path}\` ${file.fault}; correct \`references\` in your own config.yml`);
    }
  }

  const findings = judged.flatMap(({ finding }) => finding ?? []);
  const isPartial = unchecked.size > 0 && documents.length > 1;
  const extent = isPartial ? `${unchecked.size} of ${documents.length} documents were not checked: ` : '';
  const failure = summary();
  if (failure) return { findings, semantic: { status: 'failed', reason: extent + failure } };
  if (reviews.length > 0) return { findings, semantic: { status: 'ran' } };
  return { findings, semantic: { status: 'skipped', reason: 'there is no new wording to check' } };
}
