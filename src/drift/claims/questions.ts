import * as z from 'zod';
import type { Setup } from '../../instructions/setup.ts';
import { inquiry } from '../../model/inquiry.ts';
import { fileTools, type Tools } from '../../model/lookups.ts';
import type { Model } from '../../model/model.ts';
import { tagged } from '../../model/tagged.ts';
import { paragraphs } from '../../text/markdown.ts';
import { maskedLines, type Span } from '../diagnostician/source.ts';
import type { Dossier } from './dossiers.ts';
import { MAX_CODE_FILES, type Piece } from './pieces.ts';
import { CHANGE_TASK, CHECKER, falseAlarmAdvice, SCEPTIC, STANDING_TASK } from './prompts.ts';
import { showPassages, showPieces } from './show.ts';

const MAX_TURNS = 3;

const suspicionSchema = z.object({
  path: z.string(),
  quote: z.string(),
  codePath: z.string(),
  codeQuote: z.string(),
  reason: z.string(),
  replacement: z.string().nullable(),
});
const verdictSchema = z.object({ falseStatements: z.array(suspicionSchema) });
const rulingSchema = z.object({ ruling: z.object({ reason: z.string(), isFalse: z.boolean() }).nullable() });

/** A false statement as the model gives it. Nothing in it has been checked. */
export type Suspicion = z.infer<typeof suspicionSchema>;

const toolsFor = ({ snapshot, tree }: Setup, pieces: readonly Piece[]): Tools =>
  fileTools({ snapshot, tree, searchLimit: MAX_CODE_FILES, leads: pieces.map(({ path }) => path) });

export async function askForSuspicions(
  model: Model,
  setup: Setup,
  { statements, pieces, isChange }: Dossier,
  falseAlarms: readonly string[],
): Promise<Suspicion[]> {
  const ask = inquiry(model, {
    system: CHECKER,
    context: paragraphs(await showPieces(pieces), await showPassages(statements)),
    advice: falseAlarms.length > 0 ? falseAlarmAdvice(falseAlarms) : undefined,
    conclusion: verdictSchema,
    concludes: ({ falseStatements }) => falseStatements.length > 0,
    tools: toolsFor(setup, pieces),
    maxTurns: MAX_TURNS,
  });
  return (await ask(isChange ? CHANGE_TASK : STANDING_TASK)).answer.falseStatements;
}

/** A claim as JSON, so that nothing in it can pass for a part of the prompt. */
export async function claimText([statement, code]: readonly [Span, Span], reason: string): Promise<string> {
  const cite = async ({ source, line, endLine }: Span): Promise<object> => ({
    path: source.path,
    text: (await maskedLines(source)).slice(line - 1, endLine).join('\n'),
  });
  return tagged('claim', JSON.stringify({ statement: await cite(statement), code: await cite(code), reason }, null, 1));
}

/** The sceptic's ruling on a passage. Undefined if it gave none. */
export async function isFalse(
  model: Model,
  setup: Setup,
  { passage, pieces, task }: { passage: Span; pieces: readonly Piece[]; task: string },
): Promise<boolean | undefined> {
  const ask = inquiry(model, {
    system: SCEPTIC,
    // The code alone, so that the ruling on a correction reads it from the cache.
    context: await showPieces(pieces),
    conclusion: rulingSchema,
    concludes: ({ ruling }) => ruling !== null,
    tools: toolsFor(setup, pieces),
    maxTurns: MAX_TURNS,
  });
  return (await ask(paragraphs(await showPassages([passage]), task))).answer.ruling?.isFalse;
}
