import type { Logger } from 'pino';
import type { Config } from '../src/config/config.ts';
import type { AppContext } from '../src/github/app-context.ts';
import { readConfig } from '../src/github/config.ts';
import { githubForge } from '../src/github/forge/forge.ts';
import { allowModel } from '../src/github/fork-review.ts';
import type { HealContext, Store } from '../src/heal/ci/context.ts';
import { connectModel } from '../src/model/connect.ts';
import type { Database } from './database.ts';
import type { GitHub } from './github.ts';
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

const modelsOf =
  (store: Store): HealContext['model'] =>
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

export async function contextFor(services: Services, installed: Installed, signal: AbortSignal): Promise<AppContext> {
  const { settings, sql, github, log } = services;
  const { api, permissions } = await github.connect(installed.installationId, signal);
  const repository = { api, name: { owner: installed.owner, repo: installed.name }, webUrl: installed.webUrl };
  const store = storeOf(sql, installed.id);
  let config: Promise<Config> | undefined;
  const login = await github.login();
  const note: HealContext['log'] = (message, details = {}) => log.info(details, message);
  const context: AppContext = {
    repository,
    forge: githubForge(repository, { login, store, log: note }),
    defaultBranch: installed.defaultBranch,
    login,
    permissions,
    config() {
      config ??= readConfig(repository);
      return config;
    },
    store,
    limits: settings.limits,
    model: modelsOf(store),
    queueReview: (number) => addTask(sql, installed.id, { kind: 'review', number }),
    allowReview: (number) => allowModel(context, number),
    log: note,
  };
  return context;
}
