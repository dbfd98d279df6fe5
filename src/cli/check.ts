import { BASELINE_PATH } from '../config/config.ts';
import { partedEntries } from '../drift/baseline/spent.ts';
import type { Diagnosis } from '../drift/diagnosis.ts';
import type { WrittenFix } from '../drift/local/mend.ts';
import type { BaselineUpdate } from '../drift/local/write-baseline.ts';
import type { PassedOver } from '../drift/rule.ts';
import { hasUnreadable } from '../drift/unread.ts';
import type { Io } from '../io.ts';
import { historyGap, type MissingHistory, missingHistory } from '../local/missing-history.ts';
import { openProject, type Project } from '../local/project.ts';
import { jsonText, printable } from '../text/terminal.ts';
import { baselineLines, updateLines } from './formats/baseline.ts';
import { diagnosisJson, writtenJson } from './formats/json.ts';
import { nextStep } from './formats/next-step.ts';
import { withSources } from './formats/sources.ts';
import { diagnosisText, passedOverText, writtenLine, writtenText } from './formats/text.ts';
import { withProgress } from './progress.ts';

export interface CheckOptions {
  base?: string;
  model?: string;
  readCode?: boolean;
  fix?: boolean;
  writeBaseline?: boolean;
  queue?: boolean;
  explain?: boolean;
  format: 'text' | 'json' | 'sarif' | 'markdown';
}

/** The project as the run leaves it, what is wrong there, and what the run wrote. */
interface Outcome {
  project: Project;
  diagnosis: Diagnosis;
  written?: WrittenFix[];
  refused?: ReadonlyMap<string, string>;
  update?: BaselineUpdate;
  /** Why the baseline could not be written. The fixes that were are still shown. */
  failure?: unknown;
}

async function print(
  outcome: Outcome,
  { format, explain, writeBaseline = false }: CheckOptions,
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
  const baseline = counts ? baselineLines(counts) : [];
  if (format === 'text') return io.print(diagnosisText(shown, { done, baseline, caveat }, explain));
  for (const line of [...done, ...baseline]) io.warn(line);
  if (caveat) io.warn(`driftmend: ${caveat}`);
  if (format === 'sarif')
    io.print(jsonText(await (await import('./formats/sarif.ts')).diagnosisSarif(diagnosis, project.snapshot)));
  else io.print(printable(await (await import('../drift/review/preview.ts')).renderPreview(diagnosis)));
}

export async function check(path: string, options: CheckOptions, io: Io): Promise<number> {
  const { base, model, readCode, format, writeBaseline = false } = options;
  const queue = options.queue ? await import('./queue/fill.ts') : undefined;
  async function open(): Promise<Project> {
    const opened = await openProject(path, base, () => import('../drift/local/diagnose.ts'));
    return (await queue?.projectWithQueue(opened)) ?? opened;
  }
  const opened = await open();
  const { localDiagnoser } = await import('../drift/local/diagnose.ts');
  const passedOver = options.explain ? [] : undefined;
  const outcome = await withProgress(io, async (progress): Promise<Outcome> => {
    const diagnoser = await localDiagnoser(opened, { model, readCode, record: options.queue, progress, passedOver });
    const checked = options.fix
      ? await (await import('./check-fix.ts')).fixAll(opened, open, diagnoser)
      : { project: opened, diagnosis: await diagnoser.diagnose(opened) };
    if (!writeBaseline && !(options.fix && opened.snapshot.entries.has(BASELINE_PATH))) return checked;
    const { updateBaseline } = await import('../drift/local/write-baseline.ts');
    try {
      return { ...checked, ...(await updateBaseline(checked.project, checked.diagnosis, diagnoser, writeBaseline)) };
    } catch (failure) {
      return { ...checked, failure };
    }
  });
  const { project, diagnosis, written = [], update } = outcome;
  if (outcome.failure && written.length === 0) throw outcome.failure;
  const missing = await missingHistory(project.root);
  await print(outcome, options, missing, io, passedOver);
  if (outcome.failure) throw outcome.failure;
  const queued = await queue?.fillQueue(project, diagnosis, base, io);
  const hasWritten = written.length > 0 || Boolean(update?.added || update?.removed);
  const spent = partedEntries(diagnosis.baseline, missing).spent.length;
  const next = nextStep(diagnosis, { ...options, path, hasWritten, spent });
  if (queued) (format === 'text' ? io.print : io.warn)(queued);
  else if (next && format === 'text') io.print(`\n${printable(next)}`);
  if (diagnosis.verdict !== 'none') return 1;
  // Half a check that found nothing is not a pass.
  return diagnosis.semantic.status === 'failed' || hasUnreadable(diagnosis.findings) ? 2 : 0;
}
