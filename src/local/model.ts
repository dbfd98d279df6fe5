import type { Config } from '../config/config.ts';
import type { UserConfig } from '../config/user.ts';
import { connectModel } from '../model/connect.ts';
import type { AnswerStore, Model } from '../model/model.ts';

export interface ModelChoices {
  /** The `--model` flag. */
  flag?: string;
  user: UserConfig;
  config: Config;
  answers?: AnswerStore;
}

/** The model for a run on this machine: the flag's, else the person's, else the repository's. */
export function personalModel({ flag, user, config, answers }: ModelChoices): Model | { unavailable: string } {
  const chosen = flag ?? user.model;
  return connectModel({
    id: chosen ?? config.model,
    isPersonal: chosen !== undefined,
    env: process.env,
    maxCostUsd: config.maxCostUsd,
    answers,
  });
}
