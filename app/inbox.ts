import * as z from 'zod';
import type { Services } from './context.ts';
import { forget, installedOf, saveRepository } from './repositories.ts';
import { addTask, hasOpenWork, type RepositoryTask } from './tasks.ts';

const ofInstallation = z.object({ installation: z.object({ id: z.int() }) });
const ofRepository = ofInstallation.extend({
  repository: z.object({
    id: z.int(),
    name: z.string(),
    owner: z.object({ login: z.string() }),
    default_branch: z.string(),
    html_url: z.string(),
  }),
});

/** Where handlers store what a webhook asks for. Each call resolves once that is in the database. */
export interface Inbox {
  add(payload: object, ...tasks: RepositoryTask[]): Promise<void>;
  /**
   * For an event that starts nothing, and matters only while the repository has an incident, issue or fix open.
   * Most are such, and a request for each would use up a large installation's rate limit.
   */
  addIfAnyOpen(payload: object, task: RepositoryTask): Promise<void>;
  syncRepositories(payload: object): Promise<void>;
  forgetInstallation(payload: object): Promise<void>;
  hasStored(payload: object): boolean;
}

export function createInbox({ sql, settings, github }: Services, wake: () => void): Inbox {
  const stored = new WeakSet<object>();

  async function add(payload: object, tasks: RepositoryTask[], needsOpenWork: boolean): Promise<void> {
    const { installation, repository } = ofRepository.parse(payload);
    const installed = installedOf(installation.id, repository);
    if (!settings.allows(installed.owner) || (needsOpenWork && !(await hasOpenWork(sql, installed.id)))) return;
    await saveRepository(sql, installed);
    for (const task of tasks) await addTask(sql, installed.id, task);
    stored.add(payload);
    wake();
  }

  return {
    add: (payload, ...tasks) => add(payload, tasks, false),
    addIfAnyOpen: (payload, task) => add(payload, [task], true),
    async syncRepositories(payload) {
      github.dropTokens();
      await addTask(sql, null, { kind: 'sync', sweep: false });
      stored.add(payload);
      wake();
    },
    async forgetInstallation(payload) {
      await forget(sql, 'installation_id', String(ofInstallation.parse(payload).installation.id));
      stored.add(payload);
    },
    hasStored: (payload) => stored.has(payload),
  };
}
