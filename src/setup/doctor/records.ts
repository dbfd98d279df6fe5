import { homeFolder } from '../../config/user.ts';
import { linkOnTheWay } from '../../proposals/disk/drift-folder.ts';
import { localIncidents, localRecords } from '../../proposals/disk/records.ts';
import { loadIncidents } from '../../proposals/incident.ts';
import { captureBacklog } from '../../proposals/queue/captures.ts';
import { loadEntries } from '../../proposals/queue/entries.ts';
import { readRepairs } from '../../proposals/queue/queue.ts';
import { loadEvents } from '../../proposals/records.ts';
import { plural } from '../../text/plural.ts';
import { type Patient, problem, type Remark } from './remark.ts';

const RECORD_FOLDERS = ['drift/queue', 'drift/captures', 'drift/events', 'memory/incidents'];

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
