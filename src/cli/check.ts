import type { Diagnosis } from '../drift/diagnosis.ts';
import type { WrittenFix } from '../drift/local/mend.ts';
import type { PassedOver } from '../drift/rule.ts';
import { hasUnreadable } from '../drift/unread.ts';
import type { Io } from '../io.ts';
import { historyGap, missingHistory } from '../local/missing-history.ts';
import { openProject, type Project } from '../local/project.ts';
import { jsonText, printable } from '../text/terminal.ts';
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
}

async function print(
  outcome: Outcome,
  format: CheckOptions['format'],
  io: Io,
  passedOver?: PassedOver[],
): Promise<void> {
  const { project, diagnosis, written, refused } = outcome;
  const missing = await missingHistory(project.root);
  const caveat = missing && historyGap(missing);
  const shown = { ...diagnosis, findings: await withSources(diagnosis.findings, project.snapshot) };
  passedOver?.sort((a, b) => a.path.localeCompare(b.path, 'en') || a.line - b.line);
  for (const reason of refused?.values() ?? []) io.warn(printable(`driftmend: ${reason}`));
  if (format === 'json') {
    const fixed = written && writtenJson(written);
    return io.print(jsonText({ ...diagnosisJson(shown), fixed, missingHistory: missing, passedOver }));
  }
  const tell = format === 'text' ? io.print : io.warn;
  if (passedOver) tell(passedOverText(passedOver));
  for (const document of writtenText(written ?? [])) tell(`${document}\n`);
  const done = written ? [writtenLine(written)] : [];
  if (format === 'text') return io.print(diagnosisText(shown, done, caveat));
  for (const line of done) io.warn(line);
  if (caveat) io.warn(`driftmend: ${caveat}`);
  if (format === 'sarif')
    io.print(jsonText(await (await import('./formats/sarif.ts')).diagnosisSarif(diagnosis, project.snapshot)));
  else io.print(printable(await (await import('../drift/review/preview.ts')).renderPreview(diagnosis)));
}

export async function check(path: string, options: CheckOptions, io: Io): Promise<number> {
  const { base, model, readCode, format } = options;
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
    if (options.fix) return (await import('./check-fix.ts')).fixAll(opened, open, diagnoser);
    return { project: opened, diagnosis: await diagnoser.diagnose(opened) };
  });
  const { project, diagnosis, written = [] } = outcome;
  await print(outcome, format, io, passedOver);
  const queued = await queue?.fillQueue(project, diagnosis, base, io);
  const next = nextStep(diagnosis, { ...options, path, hasWritten: written.length > 0 });
  if (queued) (format === 'text' ? io.print : io.warn)(queued);
  else if (next && format === 'text') io.print(`\n${printable(next)}`);
  if (diagnosis.verdict !== 'none') return 1;
  // Half a check that found nothing is not a pass.
  return diagnosis.semantic.status === 'failed' || hasUnreadable(diagnosis.findings) ? 2 : 0;
}
