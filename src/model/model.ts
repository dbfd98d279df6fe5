import type * as z from 'zod';

/** One single-turn request with a structured answer. */
export interface Question<Answer> {
  system: string;
  /** Material that the following questions repeat, cached by the provider. */
  context: string;
  /** Goes before the prompt. A stored answer is reused whatever advice it was given with. */
  advice?: string;
  prompt: string;
  schema: z.ZodType<Answer>;
}

export interface Usage {
  model: string;
  calls: number;
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
  costUsd: number;
}

/** The one way to a model. It redacts secrets, holds the spending cap and reuses stored answers. */
export interface Model {
  /** Rejects with a ModelFailure when there is no usable answer. */
  ask<Answer>(question: Question<Answer>): Promise<Answer>;
  /** What this run has spent so far. */
  usage(): Usage;
}

/** Answers by a hash of the whole request. Values are JSON, and are checked against the schema when read. */
export interface AnswerStore {
  get(key: string): Promise<unknown>;
  set(key: string, answer: unknown): Promise<void>;
}

/** The model gave no usable answer. The message says why, and what to do about it. */
export class ModelFailure extends Error {
  override name = 'ModelFailure';
  /** A rate limit, an outage or a timeout: the same question may be answered later, on a new connection. */
  readonly transient: boolean;

  constructor(message: string, { transient = false }: { transient?: boolean } = {}) {
    super(message);
    this.transient = transient;
  }
}

/** The next call could pass the spending cap. */
export class OverBudget extends ModelFailure {}
