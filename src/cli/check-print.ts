import { partedEntries } from '../drift/baseline/spent.ts';
import type { Diagnosis } from '../drift/diagnosis.ts';
import type { WrittenFix } from '../drift/local/mend.ts';
import type { BaselineUpdate } from '../drift/local/write-baseline.ts';
import type { PassedOver } from '../drift/rule.ts';
import type { Io } from '../io.ts';
import { historyGap, type MissingHistory } from '../local/missing-history.ts';
import type { Project } from '../local/project.ts';
import { jsonText, printable } from '../text/terminal.ts';
import { baselineLines, updateLines } from './formats/baseline.ts';
import { diagnosisJson, writtenJson } from './formats/json.ts';
import { withSources } from './formats/sources.ts';
import { diagnosisText, passedOverText, writtenLine, writtenText } from './formats/text.ts';

export interface PrintOptions {
  writeBaseline?: boolean;
  explain?: boolean;
  format: 'text' | 'json' | 'sarif' | 'markdown';
}

/** The project as the run leaves it, what is wrong there, and what the run wrote. */
export interface Outcome {
  project: Project;
  diagnosis: Diagnosis;
  written?: WrittenFix[];
  refused?: ReadonlyMap<string, string>;
  update?: BaselineUpdate;
  /** Why the baseline could not be written. The fixes that were are still shown. */
  failure?: unknown;
}

export async function print(
  outcome: Outcome,
  { format, explain, writeBaseline = false }: PrintOptions,
  missing: MissingHistory | undefined,
  io: Io,
  passedOver?: PassedOver[],
): Promise<void> {
  const { project, diagnosis, written, refused, update } = outcome;
  const counts = diagnosis.baseline && {
    accepted: diagnosis.baseline.accepted.length,
    spent: partedEntries(diagnosis.baseline, missing).spent.length,
  };
  const caveat = missing && historyGap(missing);
  const shown = { ...diagnosis, findings: await withSources(diagnosis.findings, project.snapshot) };
  passedOver?.sort((a, b) => a.path.localeCompare(b.path, 'en') || a.line - b.line);
  for (const reason of refused?.values() ?? []) io.warn(printable(`driftmend: ${reason}`));
  if (format === 'json') {
    const fixed = written && writtenJson(written);
    const baseline = (counts || update) && {
      accepted: 0,
      spent: 0,
      ...counts,
      added: update?.added,
      removed: update?.removed,
    };
    return io.print(jsonText({ ...diagnosisJson(shown), fixed, baseline, missingHistory: missing, passedOver }));
  }
  const tell = format === 'text' ? io.print : io.warn;
  if (passedOver) tell(passedOverText(passedOver));
  for (const document of writtenText(written ?? [])) tell(`${document}\n`);
  const done = [...(written ? [writtenLine(written)] : []), ...(update ? updateLines(update, writeBaseline) : [])];
  // A new baseline's size has just been told.
  const baseline = counts && !(update && update.added === update.size) ? baselineLines(counts) : [];
  if (format === 'text') return io.print(diagnosisText(shown, { done, baseline, caveat }, explain));
  for (const line of [...done, ...baseline]) io.warn(line);
  if (caveat) io.warn(`driftmend: ${caveat}`);
  if (format === 'sarif')
    io.print(jsonText(await (await import('./formats/sarif.ts')).diagnosisSarif(diagnosis, project.snapshot)));
  else io.print(printable(await (await import('../drift/review/preview.ts')).renderPreview(diagnosis)));
}
