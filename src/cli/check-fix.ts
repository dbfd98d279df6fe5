import type { Diagnosis } from '../drift/diagnosis.ts';
import type { Diagnoser } from '../drift/local/diagnose.ts';
import { type Mending, writeFixes } from '../drift/local/mend.ts';
import { readFindings } from '../drift/local/queue.ts';
import type { Project } from '../local/project.ts';

/** A fix can uncover another, or wait for one that overlaps it. The limit ends fixes that would undo each other. */
const MAX_ROUNDS = 5;

export interface Fixed extends Mending {
  /** The project and its diagnosis once the fixes are written. */
  project: Project;
  diagnosis: Diagnosis;
}

/** Writes every proven fix, and diagnoses the disk again until none is left. */
export async function fixAll(opened: Project, reopen: () => Promise<Project>, diagnoser: Diagnoser): Promise<Fixed> {
  const { written, refused }: Mending = { written: [], refused: new Map() };
  let project = opened;
  async function mendWith(diagnose: (project: Project) => Promise<Diagnosis>): Promise<Diagnosis> {
    for (let round = 0; ; round++) {
      const diagnosis = await diagnose(project);
      if (round === MAX_ROUNDS) return diagnosis;
      const mending = await writeFixes(project, [...diagnosis.findings, ...(diagnosis.baseline?.accepted ?? [])]);
      for (const [path, reason] of mending.refused) refused.set(path, reason);
      if (mending.written.length === 0) return diagnosis;
      written.push(...mending.written);
      project = await reopen();
    }
  }
  // The queue calls a fault mended only if it last saw it on this branch.
  await readFindings(project.root);
  // The rules go first, so that the model is not paid to read text that is about to change.
  if (diagnoser.hasModel) await mendWith(diagnoser.byRules);
  const diagnosis = await mendWith(diagnoser.diagnose);
  if (written.length > 0) await readFindings(project.root);
  return { project, diagnosis, written, refused };
}
