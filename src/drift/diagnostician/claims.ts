import type { Document } from '../../instructions/document.ts';
import { documentAt, type Setup } from '../../instructions/setup.ts';
import { redact } from '../../text/redact.ts';
import type { Conflict } from './conflict.ts';
import type { Excerpt } from './excerpt.ts';
import { addsTo, type Marks } from './marks.ts';
import type { Claim } from './questions.ts';
import { occurrences, type Passage } from './quote.ts';
import { maskedLines, type Span, textOf } from './source.ts';

export const MAX_RATIONALE_CHARS = 800;
const SENTENCE_END = /[.!?]\s|。/;

const lettersIn = (text: string): number => text.replace(/[\s\d.*_`>-]/g, '').length;

export interface CitedConflict extends Conflict {
  sides: readonly [Passage, Passage];
}

/** Where a citation stands, in a file that the model was shown. */
export async function placesOf(
  material: readonly Excerpt[],
  { path, quote, line }: Claim['passage'],
): Promise<Passage[]> {
  const source = material.find((excerpt) => excerpt.source.path === path)?.source;
  return source ? occurrences(source, quote, line) : [];
}

/** Lines from the middle of a private key are not known for a secret once they are quoted alone. */
export async function cutsSecret(passage: Span): Promise<boolean> {
  const masked = (await maskedLines(passage.source)).slice(passage.line - 1, passage.endLine);
  return (await redact(textOf(passage))) !== masked.join('\n');
}

/** The conflict that a claim states, if both its quotes are there and are two passages. */
export async function cited(material: readonly Excerpt[], claim: Claim): Promise<CitedConflict | undefined> {
  const [passage] = await placesOf(material, claim.passage);
  if (!passage) return undefined;
  const other = (await placesOf(material, claim.other)).find(
    ({ source, line, lead }) => source !== passage.source || line !== passage.line || lead !== passage.lead,
  );
  if (!other || (await cutsSecret(passage)) || (await cutsSecret(other))) return undefined;
  const rationale = claim.rationale.replace(/\s+/g, ' ').trim().slice(0, MAX_RATIONALE_CHARS);
  return { severity: claim.severity, sides: [passage, other], rationale };
}

/** The conflict with a side that `suits` first, or undefined if neither does. */
export function ledBy(conflict: CitedConflict, suits: (side: Passage) => boolean): CitedConflict | undefined {
  const [passage, other] = conflict.sides;
  if (suits(passage)) return conflict;
  return suits(other) ? { ...conflict, sides: [other, passage] } : undefined;
}

/** What a change did to the instruction documents. */
export interface Edits {
  setup: Setup;
  edited: readonly { document: Document; previous: Document | undefined; marks: Marks }[];
  deleted: readonly Document[];
}

/** How many more times a quote stands than before. Text moved among the documents of one scope is not new. */
async function growthOf({ edited, deleted }: Edits, scope: string | undefined, quote: string): Promise<number> {
  const count = async (document: Document | undefined): Promise<number> =>
    document && document.scope === scope ? (await occurrences(document, quote)).length : 0;
  let growth = 0;
  for (const { document, previous } of edited) growth += (await count(document)) - (await count(previous));
  for (const document of deleted) growth -= await count(document);
  return growth;
}

/** Whether the change took words from the sentence around a quote, such as the condition that kept a conflict away. */
async function wasCutDown(edits: Edits, scope: string | undefined, side: Passage): Promise<boolean> {
  const sentenceOf = ({ lead, quote, tail }: Passage): string =>
    `${lead.split(SENTENCE_END).at(-1)}${quote}${SENTENCE_END.test(`${quote.slice(-1)} `) ? '' : tail.split(SENTENCE_END)[0]}`;
  const previous = edits.edited.find(({ document }) => document === side.source)?.previous;
  const [old] = previous ? await occurrences(previous, side.quote, side.line) : [];
  if (!old || lettersIn(sentenceOf(old)) <= lettersIn(sentenceOf(side))) return false;
  return (await growthOf(edits, scope, sentenceOf(old))) < 0;
}

/**
 * The conflict, led by its edited side, if the change wrote one of its quotes or cut down its sentence,
 * or did add or remove the words in `subject` that the claim gives as the `cause`.
 */
export async function causedByEdit(
  edits: Edits,
  subject: Document,
  conflict: CitedConflict,
  cause: string | null,
): Promise<CitedConflict | undefined> {
  const scopeOf = ({ source }: Passage): string | undefined => documentAt(edits.setup, source.path)?.scope;
  const isEdited = (side: Passage): boolean =>
    edits.edited.some(({ document, marks }) => document === side.source && addsTo(marks, side));
  const written: Passage[] = [];
  for (const side of conflict.sides) {
    if (!isEdited(side)) continue;
    const scope = scopeOf(side);
    if ((await growthOf(edits, scope, side.quote)) > 0 || (await wasCutDown(edits, scope, side))) written.push(side);
  }
  if (written.length > 0) return ledBy(conflict, (side) => written.includes(side));
  if (!cause || (await growthOf(edits, subject.scope, cause)) === 0) return undefined;
  return (
    ledBy(conflict, isEdited) ??
    ledBy(conflict, ({ source }) => source === subject) ??
    ledBy(conflict, (side) => scopeOf(side) !== undefined)
  );
}
