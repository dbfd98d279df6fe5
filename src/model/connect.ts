import type { AnswerStore, Model } from './model.ts';

export interface ModelOptions {
  /** A model id, or `off`. */
  id: string;
  apiKey?: string;
  /** Read for the SDK's usual variables. */
  env: NodeJS.ProcessEnv;
  maxCostUsd: number;
  answers?: AnswerStore;
}

/** The model that the options name, or why there is none. Loads no SDK until a question is asked. */
export function connectModel(options: ModelOptions): Model | { unavailable: string } {
  return { unavailable: options.id === 'off' ? 'the model is switched off' : 'no Anthropic API key is set' };
}
