import type { Logger } from 'pino';
import type { Repository } from '../src/github/api.ts';
import { configReader } from '../src/github/config.ts';
import type { HealContext } from '../src/heal/ci/context.ts';
import { connectModel } from '../src/model/connect.ts';
import { storedModels } from '../src/model/stored-model.ts';
import type { Database } from './database.ts';
import type { GitHub } from './github.ts';
import type { Installed } from './repositories.ts';
import type { Sql } from './schema.ts';
import type { Settings } from './settings.ts';
import { storeOf } from './store.ts';
import { addTask } from './tasks.ts';

export interface Services {
  settings: Settings;
  sql: Sql;
  tidy: Database['tidy'];
  github: GitHub;
  log: Logger;
}

/** What a task has of its repository, for one turn. */
export interface RepositoryContext extends Omit<HealContext, 'host' | 'forge' | 'startsCi'> {
  repository: Repository;
  queueReview(number: number): Promise<void>;
}

export async function contextFor(
  services: Services,
  installed: Installed,
  signal: AbortSignal,
): Promise<RepositoryContext> {
  const { settings, sql, github, log } = services;
  const { api, permissions } = await github.connect(installed.installationId, signal);
  const repository = { api, name: { owner: installed.owner, repo: installed.name }, webUrl: installed.webUrl };
  const store = storeOf(sql, installed.id);
  return {
    repository,
    defaultBranch: installed.defaultBranch,
    login: await github.login(),
    permissions,
    config: configReader(repository),
    store,
    limits: settings.limits,
    model: storedModels(store, (options) => connectModel({ ...options, env: process.env, timeout: settings.timeout })),
    queueReview: (number) => addTask(sql, installed.id, { kind: 'review', number }),
    log: (message, details = {}) => log.info(details, message),
  };
}
