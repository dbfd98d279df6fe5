import * as z from 'zod';
import { paragraphs } from '../text/markdown.ts';
import { type Lookup, lookupSchema, type Tools } from './lookups.ts';
import type { Model, Question } from './model.ts';
import { tagged } from './tagged.ts';

/** In one turn. */
export const MAX_LOOKUPS = 6;
/** Every turn pays for all the results so far, so past this size the model must conclude. */
const MAX_RESULT_CHARS = 100_000;

/** A question whose answer may need look-ups first. */
export interface Inquiry<Answer> extends Pick<Question<Answer>, 'system' | 'context' | 'advice'> {
  /** While look-ups are possible, the answer also has a list of them. */
  conclusion: z.ZodType<Answer> & Pick<z.ZodObject, 'shape'>;
  /** Whether an answer is final, even though it also asks for look-ups. */
  concludes(answer: Answer): boolean;
  tools: Tools;
  /** Calls to the model, over all that the inquiry is asked. */
  maxTurns: number;
  /** Names a turn in the prompt's last line. */
  position?(turn: number): string;
  onLookup?(lookup: Lookup): Promise<void>;
}

/**
 * Lets a model look things up until it concludes. Call the result again, with a remark on the conclusion, to go on
 * from there. Each turn is a fresh request that depends on nothing but its inputs, so stored answers replay a resumed job.
 */
export function inquiry<Answer extends object>(
  model: Model,
  {
    conclusion,
    concludes,
    tools,
    maxTurns,
    position = (turn) => `turn ${turn}`,
    onLookup,
    ...question
  }: Inquiry<Answer>,
): (remark?: string) => Promise<{ answer: Answer; turn: number }> {
  const names = Object.keys(tools);
  const tool = z.string().describe(`${names.slice(0, -1).join(', ')} or ${names.at(-1)}`);
  const withLookups = z.object({ lookups: z.array(lookupSchema.extend({ tool })), ...conclusion.shape });
  const results = new Map<string, string>();
  const hasRoom = (): boolean => [...results.values()].join('').length < MAX_RESULT_CHARS;
  let turn = 0;

  async function lookUp(lookup: Lookup): Promise<void> {
    const asked = JSON.stringify(lookup);
    if (results.has(asked) || !hasRoom()) return;
    await onLookup?.(lookup);
    const name = names.find((known) => known === lookup.tool.toLowerCase());
    results.set(
      asked,
      (name && (await tools[name]?.(lookup))) ?? tagged('result', `The tools are ${names.join(', ')}.`),
    );
  }

  return async (remark) => {
    for (;;) {
      const mayLook = ++turn < maxTurns && hasRoom();
      const prompt = paragraphs(
        ...[...results].map(([asked, result]) => `You looked up ${asked}:\n${result}`),
        remark,
        `This is ${position(turn)} of at most ${maxTurns}. ${mayLook ? 'Look up what you need, or conclude.' : 'No more look-ups are possible: conclude now.'}`,
      );
      const schema = (mayLook ? withLookups : conclusion) as z.ZodType<Answer & { lookups?: Lookup[] }>;
      const answer = await model.ask({ ...question, prompt, schema });
      if (concludes(answer) || !answer.lookups?.length) return { answer, turn };
      for (const lookup of answer.lookups.slice(0, MAX_LOOKUPS)) await lookUp(lookup);
    }
  };
}
