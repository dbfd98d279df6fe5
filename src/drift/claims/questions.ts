import * as z from 'zod';
import type { Setup } from '../../instructions/setup.ts';
import { inquiry } from '../../model/inquiry.ts';
import { fileTools, type Tools } from '../../model/lookups.ts';
import { type Model, ModelFailure } from '../../model/model.ts';
import { tagged } from '../../model/tagged.ts';
import { paragraphs } from '../../text/markdown.ts';
import { maskedLines, type Span } from '../diagnostician/source.ts';
import { type Claim, type Suspicion, suspicionSchema } from './claim.ts';
import type { Dossier } from './dossiers.ts';
import { MAX_CODE_FILES, type Piece } from './pieces.ts';
import { CHANGE_TASK, CHECKER, falseAlarmAdvice, SCEPTIC, STANDING_TASK } from './prompts.ts';
import { showPassages, showPieces } from './show.ts';

const MAX_TURNS = 3;

const verdictSchema = z.object({ falseStatements: z.array(suspicionSchema) });
const rulingsSchema = z.object({
  rulings: z.array(z.object({ number: z.number(), reason: z.string(), isFalse: z.boolean() })),
});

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

/** A claim, and the passage in which the sceptic reads its statement. */
export interface Hearing {
  claim: Claim;
  passage: Span;
  /** The words that now stand in place of the statement. */
  corrected?: string;
}

/** As JSON, so that nothing in it can pass for a part of the prompt. */
async function claimText({ claim, corrected }: Hearing, index: number): Promise<string> {
  const cite = async ({ source, line, endLine }: Span): Promise<object> => ({
    path: source.path,
    text: (await maskedLines(source)).slice(line - 1, endLine).join('\n'),
  });
  const [statement, code] = [await cite(claim.statement), await cite(claim.code)];
  return tagged('claim', JSON.stringify({ number: index + 1, statement, code, reason: claim.reason, corrected }));
}

/** Whether the sceptic finds each passage false. Rejects with a ModelFailure unless it rules on all. */
export async function askForRulings(
  model: Model,
  setup: Setup,
  { hearings, pieces, task }: { hearings: readonly Hearing[]; pieces: readonly Piece[]; task: string },
): Promise<Map<Claim, boolean>> {
  if (hearings.length === 0) return new Map();
  const ask = inquiry(model, {
    system: SCEPTIC,
    // The code alone, so that the question about corrections reads it from the cache.
    context: await showPieces(pieces),
    conclusion: rulingsSchema,
    concludes: ({ rulings }) => rulings.length >= hearings.length,
    tools: toolsFor(setup, pieces),
    maxTurns: MAX_TURNS,
  });
  const passages = await showPassages(hearings.map(({ passage }) => passage));
  const { rulings } = (await ask(paragraphs(passages, ...(await Promise.all(hearings.map(claimText))), task))).answer;
  return new Map(
    hearings.map(({ claim }, index) => {
      const ruling = rulings.find(({ number }) => number === index + 1);
      if (!ruling) throw new ModelFailure('the sceptic gave no ruling; try another model');
      return [claim, ruling.isFalse];
    }),
  );
}
