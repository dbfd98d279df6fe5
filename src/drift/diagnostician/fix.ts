import { documentAt, type Setup } from '../../instructions/setup.ts';
import type { Model } from '../../model/model.ts';
import { type Edit, lastLine } from '../../repo/edit.ts';
import { MASK } from '../../text/redact.ts';
import { cited, cutsSecret, placesOf } from './claims.ts';
import { type Conflict, samePassages } from './conflict.ts';
import type { Excerpt } from './excerpt.ts';
import { addsTo, marksOf } from './marks.ts';
import { repairTask } from './prompts.ts';
import { askForClaims, type Claim, statementOf } from './questions.ts';
import type { Passage } from './quote.ts';
import { byRelevance } from './relevance.ts';
import { chunksOf, maskedLines, overlap, type Span, sizeOf, textOf } from './source.ts';

const BARE_MARKER = /^(?:[-*+>]|\d{1,9}[.)])?$/;

/** The lines of a passage with its quote replaced. A quote is found without its white space, so that is put right. */
function replaced({ quote, lead, tail }: Passage, replacement: string): string[] {
  const text = replacement.replaceAll('\r', '');
  if (text.trim() === '') {
    if (tail.trim() !== '') return [lead + tail.trimStart()];
    return BARE_MARKER.test(lead.trim()) ? [] : [lead.trimEnd()];
  }
  const bringsIndent = lead.trim() === '' && (/^[ \t]/.test(text) || /^[ \t]/.test(quote));
  const start = bringsIndent ? text : lead + (/^\s/.test(quote) ? text.trimStart() : text);
  return (start.trimEnd() + tail).split('\n');
}

/** Leaves out the lines at both ends that stay as they are, but one if nothing else is replaced. */
function narrowed({ path, line, before, after }: Edit): Edit {
  let [start, end] = [0, 0];
  const hasSpare = (): boolean => start + end < Math.min(before.length - 1, after.length);
  while (hasSpare() && before[start] === after[start]) start++;
  while (hasSpare() && before.at(-1 - end) === after.at(-1 - end)) end++;
  const middle = (lines: string[]): string[] => lines.slice(start, lines.length - end);
  return { path, line: line + start, before: middle(before), after: middle(after) };
}

/** What no fix may add: a comment, which could switch off its own check, or other text that a reader cannot see. */
const HIDDEN = /driftmend-ignore|<!--|[^\P{Cc}\t]|[\u202A-\u202E\u2066-\u2069\u{E0000}-\u{E007F}]/gu;

const hiddenIn = (lines: readonly string[]): number => lines.join(' ').match(HIDDEN)?.length ?? 0;

/** The edit that puts a model's words in place of a quote, unless it would lose a secret or add hidden text. */
export async function editReplacing(place: Passage, replacement: string): Promise<Edit | undefined> {
  if (await cutsSecret(place)) return undefined;
  const { source, line, endLine } = place;
  const before = source.markdown.lines.slice(line - 1, endLine);
  const masked = (await maskedLines(source)).slice(line - 1, endLine);
  // A line that the model left alone keeps its secret, unless two lines look the same to it.
  const unmasked = (text: string): string => {
    const [only = text, ...others] = new Set(before.filter((_, index) => masked[index] === text));
    return others.length === 0 ? only : text;
  };
  const after = replaced(place, replacement).map(unmasked);
  if (after.some((text) => text.includes(MASK) && !before.includes(text))) return undefined;
  if (hiddenIn(after) > hiddenIn(before)) return undefined;
  return after.join('\n') === before.join('\n') ? undefined : narrowed({ path: source.path, line, before, after });
}

/** The edit that a claim proposes, if its quote stands in an instruction document that has a part in the conflict. */
export async function proposedEdit(
  setup: Setup,
  material: readonly Excerpt[],
  conflict: Conflict,
  fix: Claim['fix'],
): Promise<Edit | undefined> {
  const involved = [...conflict.sides, ...material.filter(({ marks }) => marks)].map(({ source }) => source.path);
  const [place] =
    fix && involved.includes(fix.path) && documentAt(setup, fix.path) ? await placesOf(material, fix) : [];
  return fix && place ? editReplacing(place, fix.replacement) : undefined;
}

/** In characters. Up to `whole`, most of the material comes from the API's cache, and cutting it would cost more. */
const RECHECK = { whole: 60_000, cut: 24_000 };

/** Of long material, the sections that hold the passages and those most related to them. */
function closestTo(passages: readonly Span[], query: string, material: Excerpt[]): Excerpt[] {
  const all = material.flatMap(({ source, spans }) =>
    chunksOf(source).filter((chunk) => spans.some((span) => overlap(span, chunk))),
  );
  if (sizeOf(all) <= RECHECK.whole) return material;
  const kept = all.filter((chunk) => passages.some((passage) => overlap(passage, chunk)));
  for (const chunk of byRelevance(all, query)) {
    if (!kept.includes(chunk) && sizeOf(kept) + chunk.chars <= RECHECK.cut) kept.push(chunk);
  }
  return material
    .map((excerpt) => ({ ...excerpt, spans: kept.filter(({ source }) => source === excerpt.source) }))
    .filter(({ spans, marks }) => marks || spans.length > 0);
}

/** Diagnoses the patched text: whether the conflict is gone, and the new lines conflict with nothing. */
export async function endsConflict(
  model: Model,
  material: readonly Excerpt[],
  conflict: Conflict,
  edit: Edit,
  patched: Setup,
): Promise<boolean> {
  const original = material.find(({ source }) => source.path === edit.path);
  const source = documentAt(patched, edit.path);
  if (!original || !source) return false;
  const shift = edit.after.length - edit.before.length;
  const moved = (span: Span): Span => {
    if (span.source.path !== edit.path) return span;
    const line = span.line > lastLine(edit) ? span.line + shift : Math.min(span.line, edit.line);
    return {
      source,
      line,
      endLine: span.endLine < edit.line ? span.endLine : Math.max(span.endLine, lastLine(edit)) + shift,
    };
  };
  const marks = await marksOf(source, original.source);
  const replacedLines = { source: original.source, line: edit.line, endLine: lastLine(edit) };
  const spans = [...original.spans, replacedLines].map(moved);
  const query = [...conflict.sides.map(textOf), ...edit.before, ...edit.after].join('\n');
  const shown = closestTo([...conflict.sides, replacedLines].map(moved), query, [
    { ...original, source, role: 'under review', spans, marks },
    ...material
      .filter((excerpt) => excerpt !== original)
      .map((excerpt): Excerpt => {
        return excerpt.role === 'under review' ? { ...excerpt, role: 'related', marks: undefined } : excerpt;
      }),
  ]);

  const repaired: Conflict = { ...conflict, sides: [moved(conflict.sides[0]), moved(conflict.sides[1])] };
  for (const claim of await askForClaims(model, shown, repairTask(await statementOf(conflict)))) {
    const found = await cited(shown, claim);
    if (!found) continue;
    const isNew = found.sides.some((side) => side.source === source && addsTo(marks, side));
    const causes = claim.cause
      ? await placesOf(material, { path: edit.path, line: edit.line, quote: claim.cause })
      : [];
    if (isNew || samePassages(found, repaired) || causes.some((cause) => overlap(cause, replacedLines))) return false;
  }
  return true;
}
