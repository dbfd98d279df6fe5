import type { HealContext } from '../context.ts';
import type { Incident } from '../incident.ts';

/** One of our commits, on its branch. */
export interface Pushed {
  branch: string;
  commit: string;
}

/** A closed one counts too, so that what a person has closed is not opened again. */
export async function findPull(
  { forge, login }: HealContext,
  { branch, commit }: Pushed,
): Promise<Incident['fixPull']> {
  const pulls = await forge.pulls.from(branch, 'all');
  const pull = pulls.find(({ author, isOpen, sha }) => author === login && (isOpen || sha === commit));
  return pull && { number: pull.number, url: pull.url };
}
