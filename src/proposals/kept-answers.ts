import type { AnswerStore } from '../model/model.ts';
import { redactJson } from '../text/redact.ts';

/** A model's answers by their keys, as a comment or an issue keeps them. */
export type Answers = [key: string, answer: unknown][];

export interface KeptAnswers extends AnswerStore {
  /** Those that this run used, then the older ones. A run that asked nothing leaves them as they were. */
  list(): Answers;
}

/** A post's answers, backed by the ledger's. Both get new ones with their secrets masked. */
export function keepAnswers(stored: Answers, ledger?: AnswerStore): KeptAnswers {
  const answers = new Map(stored);
  const used = new Set<string>();
  let asked = false;
  return {
    async get(key) {
      if (answers.has(key)) used.add(key);
      return answers.get(key) ?? ledger?.get(key);
    },
    async set(key, answer) {
      answers.set(key, await redactJson(answer));
      await ledger?.set(key, answers.get(key));
      used.add(key);
      asked = true;
    },
    list() {
      if (!asked) return stored;
      return [...new Set([...used, ...answers.keys()])].map((key) => [key, answers.get(key)]);
    },
  };
}
