import { BASELINE_PATH } from '../config/config.ts';
import { partedEntries } from '../drift/baseline/spent.ts';
import { localDiagnoser } from '../drift/local/diagnose.ts';
import { hasUnreadable } from '../drift/unread.ts';
import type { Io } from '../io.ts';
import { missingHistory } from '../local/missing-history.ts';
import { openProject, type Project } from '../local/project.ts';
import { printable } from '../text/terminal.ts';
import { type Outcome, type PrintOptions, print } from './check-print.ts';
import { nextStep, partOnly } from './formats/next-step.ts';
import { withProgress } from './progress.ts';

export interface CheckOptions extends PrintOptions {
  base?: string;
  model?: string;
  readCode?: boolean;
  fix?: boolean;
  queue?: boolean;
}

export async function check(path: string, options: CheckOptions, io: Io): Promise<number> {
  const { base, model, readCode, format, writeBaseline = false } = options;
  const queue = options.queue ? await import('./queue/fill.ts') : undefined;
  async function open(): Promise<Project> {
    const opened = await openProject(path, base);
    return (await queue?.projectWithQueue(opened)) ?? opened;
  }
  const opened = await open();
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
  const hasWritten = written.length > 0 || Boolean(update?.added || update?.removed || update?.moved);
  const spent = partedEntries(diagnosis.baseline, missing).spent.length;
  const run = { ...options, path, hasWritten, spent };
  const next = nextStep(diagnosis, run);
  // Run from a subfolder, a clean result would pass for the whole project's.
  if (path === '.' && project.within && format === 'text') io.print(printable(partOnly(project.within, run)));
  if (queued) (format === 'text' ? io.print : io.warn)(queued);
  else if (next && format === 'text') io.print(`\n${printable(next)}`);
  if (diagnosis.verdict !== 'none') return 1;
  // Half a check that found nothing is not a pass.
  return diagnosis.semantic.status === 'failed' || hasUnreadable(diagnosis.findings) ? 2 : 0;
}
