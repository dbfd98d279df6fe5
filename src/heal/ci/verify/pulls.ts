import type { Repository } from '../../../github/api.ts';
import { NO_RETRY } from '../../../github/write.ts';
import type { HealContext } from '../context.ts';

export interface OwnPull {
  number: number;
  url: string;
}

/** One of our commits, on its branch. */
export interface Pushed {
  branch: string;
  commit: string;
}

export const getPull = async ({ api, name }: Repository, pull_number: number) =>
  (await api.rest.pulls.get({ ...name, pull_number })).data;

/** A closed one counts too, so that what a person has closed is not opened again. */
export async function findPull(
  { repository: { api, name }, login }: HealContext,
  { branch, commit }: Pushed,
): Promise<OwnPull | undefined> {
  const { data } = await api.rest.pulls.list({ ...name, head: `${name.owner}:${branch}`, state: 'all' });
  const pull = data.find(({ user, state, head }) => user?.login === login && (state === 'open' || head.sha === commit));
  return pull && { number: pull.number, url: pull.html_url };
}

export async function openPull(
  { repository: { api, name } }: HealContext,
  pull: { head: string; base: string; title: string; body: string; draft?: boolean },
): Promise<OwnPull> {
  const { data } = await api.rest.pulls.create({ ...name, ...pull, ...NO_RETRY });
  return { number: data.number, url: data.html_url };
}
