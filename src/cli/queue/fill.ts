import { join } from 'node:path';
import type { Diagnosis } from '../../drift/diagnosis.ts';
import { readFindings } from '../../drift/local/queue.ts';
import type { Io } from '../../io.ts';
import { openProject, type Project } from '../../local/project.ts';
import { hasGit } from '../../local/root.ts';
import { isOpen } from '../../proposals/proposal.ts';
import { enqueue } from '../../proposals/queue/enqueue.ts';
import { queueRoot } from '../../proposals/queue/queue.ts';
import { relativePath } from '../../repo/folder.ts';
import { mergeBase } from '../../repo/working-change.ts';
import { plural } from '../../text/plural.ts';
import { warnOfDamage } from './show.ts';

/** Outside git, a subfolder belongs to the project above it that has a queue. */
export async function projectWithQueue(project: Project): Promise<Project> {
  const root = queueRoot(project.root);
  if (root === project.root || hasGit(root)) return project;
  return { ...(await openProject(root)), within: relativePath(root, join(project.root, project.within)) };
}

/** Queues the findings, and gives a line about the queue if anything waits there. */
export async function fillQueue(
  { root, snapshot }: Project,
  { findings }: Diagnosis,
  ref: string | undefined,
  io: Io,
): Promise<string> {
  const { records, damaged } = await readFindings(root);
  warnOfDamage(damaged, io);
  const base = ref && (await mergeBase(root, ref));
  const fresh = await enqueue(root, snapshot, findings, { kind: 'check', base });
  const waiting = new Set([...records.filter(isOpen), ...fresh].map(({ id }) => id)).size;
  if (waiting === 0) return '';
  return `Queued ${plural(fresh.length, 'proposal')}; ${waiting} waiting. Review with \`driftmend queue\`.`;
}
