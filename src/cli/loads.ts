import fs from 'node:fs';
import { dirname, isAbsolute } from 'node:path';
import { CONFIG_PATH } from '../config/config.ts';
import { type Place, readingsAt } from '../drift/loads/at.ts';
import { UserError } from '../errors.ts';
import type { Agent } from '../instructions/document.ts';
import { standingOf } from '../instructions/kinds.ts';
import { loadSetup } from '../instructions/setup.ts';
import type { Io } from '../io.ts';
import { openProject } from '../local/project.ts';
import { isIgnored } from '../local/root.ts';
import { relativePath } from '../repo/folder.ts';
import { topLevel } from '../repo/top-level.ts';
import { folderOf } from '../repo/tree.ts';
import { jsonText, printable } from '../text/terminal.ts';
import { loadsText } from './formats/loads.ts';

export interface LoadsOptions {
  agent?: Agent;
  format: 'text' | 'json';
}

/** An agent in an example or an ignored folder still reads the documents above it, so `check`'s root will not do. */
async function locate(path: string): Promise<{ root: string; place: Place }> {
  if (!fs.existsSync(path))
    throw new UserError(`${path} does not exist. Name a project's folder, or a file or folder in it.`);
  const target = fs.realpathSync.native(path);
  const isFile = !fs.statSync(target).isDirectory();
  const folder = isFile ? dirname(target) : target;
  const here = fs.realpathSync.native('.');
  const way = relativePath(here, folder);
  const isBelowHere = !isAbsolute(way) && way.split('/')[0] !== '..';
  const root = (await topLevel(folder)) ?? (isBelowHere ? here : folder);
  return { root, place: { path: relativePath(root, target), isFile } };
}

export async function loads(path: string, { agent, format }: LoadsOptions, io: Io): Promise<number> {
  const { root, place } = await locate(path);
  const { snapshot, config, history } = await openProject(root);
  const { readings, notes } = await readingsAt(await loadSetup(snapshot, config), place, { config, history });
  const folder = place.isFile ? folderOf(place.path) : place.path;
  if (folder !== '' && (standingOf(folder) === 'fixture' || (await isIgnored(root, folder))))
    notes.push(`${folder}/ is ignored by git, or holds fixtures or others' code. Documents there are not shown.`);
  if (config.documents.exclude.length > 0)
    notes.push(`Documents under documents.exclude in ${CONFIG_PATH} are not shown. Agents still read them.`);
  for (const note of notes) io.warn(printable(`driftmend: ${note}`));
  const shown = readings.filter((reading) => reading.agent === (agent ?? reading.agent));
  io.print(format === 'json' ? jsonText(shown) : loadsText(shown, place, agent));
  return 0;
}
