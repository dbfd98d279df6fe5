// What Driftmend needs on this machine, apart from its hooks.
import fs from 'node:fs';
import { join } from 'node:path';
import { CONFIG_PATH } from '../../config/config.ts';
import { homeFolder, resolveUserPath, userConfigPath } from '../../config/user.ts';
import { loadEvents } from '../../confirm/records.ts';
import { loadIncidents } from '../../heal/incident.ts';
import { captureBacklog } from '../../local/captures.ts';
import { linkOnTheWay } from '../../local/drift-folder.ts';
import { loadEntries } from '../../local/entries.ts';
import { sandboxFaultHere } from '../../local/heal/sandbox.ts';
import { historyGap, missingHistory } from '../../local/missing-history.ts';
import { outsideReferences } from '../../local/outside.ts';
import { readRepairs } from '../../local/queue.ts';
import { localIncidents, localRecords } from '../../local/records.ts';
import { signInFault } from '../../model/connect.ts';
import { plural } from '../../text/plural.ts';
import { redact } from '../../text/redact.ts';
import { modelGap } from '../init/model.ts';
import { brokenSchedule } from '../init/schedule/schedule.ts';
import { note, type Patient, problem, type Remark } from './remark.ts';

const RECORD_FOLDERS = ['drift/queue', 'drift/captures', 'drift/events', 'memory/incidents'];
const MISNAMED = ['.github/driftmend.yaml', 'driftmend.yml', '.driftmend.yml'];

export function configurationRemarks({ root, user, hook }: Patient): Remark[] {
  const { env } = process;
  const own = userConfigPath(env);
  const schedule = brokenSchedule(root, hook);
  return [
    ...MISNAMED.filter((path) => fs.existsSync(join(root, path))).map((path) =>
      problem(`${path} is never read. Name it ${CONFIG_PATH}.`),
    ),
    ...outsideReferences(user, root, env).flatMap((file) =>
      'fault' in file ? problem(`The reference ${file.path} ${file.fault}. Correct \`references\` in ${own}.`) : [],
    ),
    ...Object.keys(user.projects)
      .filter((folder) => !fs.existsSync(resolveUserPath(folder, root, env)))
      .map((folder) =>
        note(`${own} has settings for ${folder}, which does not exist. If it has moved, correct the path.`),
      ),
    ...(schedule
      ? [problem(`${schedule} runs a Driftmend that is gone. Run \`driftmend init --schedule\` again.`)]
      : []),
  ];
}

export async function modelRemarks({ user, config }: Patient, isOnline: boolean): Promise<Remark[]> {
  const id = user.model ?? config.model;
  const gap = modelGap({ user, config });
  if (!gap) {
    const fault = isOnline && (await signInFault({ id, env: process.env }));
    return fault ? [problem(`${id} cannot be used: ${await redact(fault)}.`)] : [];
  }
  return [id === 'off' ? note(gap) : problem(`${gap} If that is meant, run \`driftmend init --model off\`.`)];
}

export async function historyRemarks({ root, inGit }: Patient): Promise<Remark[]> {
  if (!inGit)
    return [note('This is not a git repository, so moves are not followed and heal cannot run. Run `git init`.')];
  const missing = await missingHistory(root);
  return missing ? [note(historyGap(missing))] : [];
}

export async function recordRemarks({ root }: Patient): Promise<Remark[]> {
  const [entries, repairs, events, incidents] = await Promise.all([
    loadEntries(root),
    readRepairs(root, homeFolder(process.env)),
    loadEvents(localRecords(root)),
    loadIncidents(localIncidents(root)),
  ]);
  const inRecords = [...events.damaged, ...incidents.damaged].map((message) => `.claude/${message}`);
  const links = new Set(RECORD_FOLDERS.flatMap((folder) => linkOnTheWay(root, folder) ?? []));
  const { waiting, failure } = captureBacklog(root);
  const stuck = `${plural(waiting, 'edit')} could not be diagnosed yet: ${failure?.replace(/\.$/, '')}. \`driftmend queue\` tries again.`;
  return [
    ...[...entries.damaged, ...repairs.damaged, ...inRecords].map((message) =>
      problem(`Skipped until it can be read: ${message}`),
    ),
    ...[...links].map((link) => problem(`${link} is a symlink, so no record is kept there. Replace it with a folder.`)),
    ...(failure ? [problem(stuck)] : []),
  ];
}

export async function sandboxRemarks({ root }: Patient): Promise<Remark[]> {
  const fault = await sandboxFaultHere(root);
  if (!fault) return [];
  const remedy = process.platform === 'linux' ? 'Install bubblewrap and allow user namespaces' : 'Use a container';
  return [note(`heal would run model-written code with your rights: ${fault}. ${remedy} to confine it.`)];
}
