import * as z from 'zod';
import type { Model } from '../../model/model.ts';
import { paragraphs } from '../../text/markdown.ts';
import type { Conflict } from './conflict.ts';
import { type Excerpt, renderAll } from './excerpt.ts';
import { DIAGNOSTICIAN, falseAlarmAdvice, intentAdvice, SCEPTIC, scepticTask } from './prompts.ts';
import { maskedLines, type Span } from './source.ts';

const citation = { path: z.string(), line: z.number(), quote: z.string() };

const claimSchema = z.object({
  passage: z.object(citation),
  other: z.object(citation),
  cause: z.string().nullable(),
  rationale: z.string(),
  // The API may return an enum's value in another letter case.
  severity: z.preprocess((value) => String(value).toLowerCase(), z.enum(['hard', 'soft'])),
  fix: z.object({ ...citation, replacement: z.string() }).nullable(),
});

const verdictSchema = z.object({ conflicts: z.array(claimSchema) });
const rulingSchema = z.object({ reason: z.string(), upheld: z.boolean() });

/** A conflict as the model states it. Nothing in it has been checked. */
export type Claim = z.infer<typeof claimSchema>;

/** Lines of JSON that guide an answer. A stored answer stays in use when they change. */
interface Advice {
  falseAlarms?: readonly string[];
  intent?: readonly string[];
}

/** The background goes first: it is the same when a fix is diagnosed again, and is then read from the cache. */
export async function askForClaims(
  model: Model,
  material: readonly Excerpt[],
  task: string,
  { falseAlarms = [], intent = [] }: Advice = {},
): Promise<Claim[]> {
  const context = await renderAll(material.filter(({ role }) => role !== 'under review'));
  const subject = await renderAll(material.filter(({ role }) => role === 'under review'));
  const prompt = `${subject}\n\n${task}`;
  const advice = paragraphs(
    falseAlarms.length > 0 && falseAlarmAdvice(falseAlarms),
    intent.length > 0 && intentAdvice(intent),
  );
  return (await model.ask({ system: DIAGNOSTICIAN, context, advice, prompt, schema: verdictSchema })).conflicts;
}

/** A conflict as JSON, so that nothing in it can pass for a part of the prompt. */
export async function statementOf({ severity, sides, rationale }: Conflict): Promise<string> {
  const cite = async ({ source, line, endLine }: Span): Promise<object> => ({
    path: source.path,
    line,
    text: (await maskedLines(source)).slice(line - 1, endLine).join('\n'),
  });
  return JSON.stringify({ severity, passage: await cite(sides[0]), other: await cite(sides[1]), rationale }, null, 1);
}

export async function isUpheld(model: Model, material: readonly Excerpt[], conflict: Conflict): Promise<boolean> {
  const bearing = material.filter(
    ({ source, role, marks }) =>
      marks || role === 'loaded with it' || conflict.sides.some((side) => side.source.path === source.path),
  );
  const [context, claim] = [await renderAll(bearing), await statementOf(conflict)];
  return (await model.ask({ system: SCEPTIC, context, prompt: scepticTask(claim), schema: rulingSchema })).upheld;
}
