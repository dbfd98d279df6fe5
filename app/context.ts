import type { Logger } from 'pino';
import type { Config } from '../src/config/config.ts';
import type { Repository } from '../src/github/api.ts';
import { readConfig } from '../src/github/config.ts';
import type { Allowance } from '../src/model/allowance.ts';
import { connectModel } from '../src/model/connect.ts';
import type { Model } from '../src/model/model.ts';
import type { Store } from '../src/store.ts';
import type { Database } from './database.ts';
import type { GitHub, Permissions } from './github.ts';
import type { Installed } from './repositories.ts';
import type { Sql } from './schema.ts';
import type { Settings } from './settings.ts';
import { storeOf } from './store.ts';
import { addTask } from './tasks.ts';

const ANSWER = 'model-answer';
const KEEP_ANSWER_DAYS = 30;

export interface Services {
  settings: Settings;
  sql: Sql;
  tidy: Database['tidy'];
  github: GitHub;
  log: Logger;
}

/** What a task has of its repository, for one turn. */
export interface RepositoryContext extends Allowance {
  repository: Repository;
  defaultBranch: string;
  /** The App's own, such as `driftmend[bot]`. */
  login: string;
  permissions: Permissions;
  /** A model that stores each answer, and calls `onSpend` with the cost of each call as soon as it is known. */
  model(id: string, capUsd: number, onSpend: (usd: number) => Promise<void>): Model | { unavailable: string };
  queueReview(number: number): Promise<void>;
  log(message: string, details?: object): void;
}

const modelsOf =
  (store: Store, { timeout }: Settings): RepositoryContext['model'] =>
  (id, maxCostUsd, onSpend) => {
    let reportedUsd = 0;
    async function reportSpending(): Promise<void> {
      const usd = 'usage' in model ? model.usage().costUsd - reportedUsd : 0;
      reportedUsd += usd;
      if (usd > 0) await onSpend(usd);
    }
    const model = connectModel({
      id,
      env: process.env,
      timeout,
      maxCostUsd,
      answers: {
        get: (key) => store.get(ANSWER, key),
        async set(key, answer) {
          // The cost goes first: a stored answer is never asked for again, so its cost would be lost in a crash.
          await reportSpending();
          await store.put(ANSWER, key, answer, KEEP_ANSWER_DAYS);
        },
      },
    });
    if ('unavailable' in model) return model;
    return { usage: model.usage, ask: (question) => model.ask(question).finally(reportSpending) };
  };

export async function contextFor(
  services: Services,
  installed: Installed,
  signal: AbortSignal,
): Promise<RepositoryContext> {
  const { settings, sql, github, log } = services;
  const { api, permissions } = await github.connect(installed.installationId, signal);
  const repository = { api, name: { owner: installed.owner, repo: installed.name }, webUrl: installed.webUrl };
  const store = storeOf(sql, installed.id);
  let config: Promise<Config> | undefined;
  return {
    repository,
    defaultBranch: installed.defaultBranch,
    login: await github.login(),
    permissions,
    config() {
      config ??= readConfig(repository);
      return config;
    },
    store,
    limits: settings.limits,
    model: modelsOf(store, settings),
    queueReview: (number) => addTask(sql, installed.id, { kind: 'review', number }),
    log: (message, details = {}) => log.info(details, message),
  };
}
