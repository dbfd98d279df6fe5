// What one session's agent has yet to be told, and what it has been told. Looked at on every event, so it uses no library.
import fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Fields, sessionFolder, textOf } from './event.ts';

/** `ID.json` awaits the session's next event. An empty `ID.told` takes its place. */
export const noticesFolder = (root: string, session: string): string =>
  join(root, '.claude', 'drift', 'notices', session);

/** The ids of the findings that await the agent. */
export function dueIn(root: string, session: string): string[] {
  const folder = noticesFolder(root, session);
  return fs.existsSync(folder) ? fs.readdirSync(folder).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []) : [];
}

export const wasTold = (root: string, session: string, id: string): boolean =>
  fs.existsSync(join(noticesFolder(root, session), `${id}.told`));

/** The project in which a notice awaits the agent. Asking git for the root would take longer than all the rest. */
export function rootWithNotice(event: Fields, session: string): string | undefined {
  for (const start of new Set([textOf(event.cwd) || sessionFolder(event), sessionFolder(event)])) {
    for (let folder = resolve(start); folder !== dirname(folder); folder = dirname(folder))
      if (dueIn(folder, session).length > 0) return folder;
  }
  return undefined;
}
