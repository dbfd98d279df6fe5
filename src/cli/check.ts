import type { Diagnosis } from '../drift/diagnosis.ts';
import type { PassedOver } from '../drift/rule.ts';
import { hasUnreadable } from '../drift/unread.ts';
import type { Io } from '../io.ts';
import { historyGap, missingHistory } from '../local/missing-history.ts';
import { openProject, type Project } from '../local/project.ts';
import { jsonText, printable } from '../text/terminal.ts';
import { diagnosisJson } from './formats/json.ts';
import { withSources } from './formats/sources.ts';
import { diagnosisText, passedOverText } from './formats/text.ts';
import { withProgress } from './progress.ts';

export interface CheckOptions {
  base?: string;
  model?: string;
  readCode?: boolean;
  queue?: boolean;
  explain?: boolean;
  format: 'text' | 'json' | 'sarif' | 'markdown';
}

async function print(
  diagnosis: Diagnosis,
  format: CheckOptions['format'],
  project: Project,
  io: Io,
  passedOver?: PassedOver[],
): Promise<void> {
  const missing = await missingHistory(project.root);
  const caveat = missing && historyGap(missing);
  const shown = { ...diagnosis, findings: await withSources(diagnosis.findings, project.snapshot) };
  passedOver?.sort((a, b) => a.path.localeCompare(b.path, 'en') || a.line - b.line);
  if (format === 'json') return io.print(jsonText({ ...diagnosisJson(shown), missingHistory: missing, passedOver }));
  if (passedOver) (format === 'text' ? io.print : io.warn)(passedOverText(passedOver));
  if (format === 'text') return io.print(diagnosisText(shown, caveat));
  if (caveat) io.warn(`driftmend: ${caveat}`);
  if (format === 'sarif')
    io.print(jsonText(await (await import('./formats/sarif.ts')).diagnosisSarif(diagnosis, project.snapshot)));
  else io.print(printable(await (await import('../drift/review/preview.ts')).renderPreview(diagnosis)));
}

export async function check(path: string, options: CheckOptions, io: Io): Promise<number> {
  const queue = options.queue ? await import('./queue/fill.ts') : undefined;
  const opened = await openProject(path, options.base, () => import('../drift/local/diagnose.ts'));
  const { diagnoseLocally } = await import('../drift/local/diagnose.ts');
  const project = (await queue?.projectWithQueue(opened)) ?? opened;
  const passedOver = options.explain ? [] : undefined;
  const diagnosis = await withProgress(io, (progress) =>
    diagnoseLocally(project, {
      model: options.model,
      readCode: options.readCode,
      record: options.queue,
      progress,
      passedOver,
    }),
  );
  await print(diagnosis, options.format, project, io, passedOver);
  const queued = await queue?.fillQueue(project, diagnosis, options.base, io);
  if (queued) (options.format === 'text' ? io.print : io.warn)(queued);
  if (diagnosis.verdict !== 'none') return 1;
  // Half a check that found nothing is not a pass.
  return diagnosis.semantic.status === 'failed' || hasUnreadable(diagnosis.findings) ? 2 : 0;
}
