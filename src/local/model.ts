import type { Config } from '../config/config.ts';
import type { UserConfig } from '../config/user.ts';
import { connectModel } from '../model/connect.ts';
import type { AnswerStore, Model } from '../model/model.ts';
import { type Progress, withQuestionsCounted } from './progress.ts';

export interface ModelChoices {
  /** The `--model` flag. */
  flag?: string;
  user: UserConfig;
  config: Config;
  answers?: AnswerStore;
  progress?: Progress;
}

/** The model for a run on this machine: the flag's, else the person's, else the repository's. */
export function personalModel(choices: ModelChoices): Model | { unavailable: string } {
  const { flag, user, config, answers, progress } = choices;
  const chosen = flag ?? user.model;
  const model = connectModel({
    id: chosen ?? config.model,
    isPersonal: chosen !== undefined,
    env: process.env,
    maxCostUsd: config.maxCostUsd,
    answers,
  });
  return progress && 'ask' in model ? withQuestionsCounted(model, progress) : model;
}
