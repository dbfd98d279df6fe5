import { createHash } from 'node:crypto';
import { redact } from '../text/redact.ts';
import type { AnswerStore, Model, Question } from './model.ts';

/** Puts a question to one provider, within the run's spending cap. Rejects with a ModelFailure. */
export type Backend = <Answer>(question: Omit<Question<Answer>, 'advice'>) => Promise<Answer>;

/** A text cut in the middle of a character is refused by the API. */
const wellFormed = (text: string): string => Buffer.from(text).toString();

/** What holds for every back end: it sees no secret, and no question that has been answered. */
export function guarded(model: string, backend: Backend, store: AnswerStore | undefined): Model['ask'] {
  const asked = new Map<string, Promise<unknown>>();

  async function answer<Answer>(key: string, question: Question<Answer>): Promise<Answer> {
    const stored = await store?.get(key);
    const checked = stored === undefined ? undefined : question.schema.safeParse(stored);
    if (checked?.success) return checked.data;
    const fresh = await backend(question);
    await store?.set(key, fresh);
    return fresh;
  }

  return async <Answer>(question: Question<Answer>): Promise<Answer> => {
    const { schema } = question;
    const system = await redact(wellFormed(question.system));
    const context = await redact(wellFormed(question.context));
    const prompt = await redact(wellFormed(question.prompt));
    const key = createHash('sha256')
      .update(JSON.stringify([model, system, context, prompt, schema.toJSONSchema()]))
      .digest('hex');
    const advice = question.advice ? `${await redact(wellFormed(question.advice))}\n\n` : '';
    if (!asked.has(key)) asked.set(key, answer(key, { system, context, prompt: advice + prompt, schema }));
    try {
      return (await asked.get(key)) as Answer;
    } catch (error) {
      asked.delete(key);
      throw error;
    }
  };
}
