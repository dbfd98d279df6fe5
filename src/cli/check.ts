import type { Diagnosis } from '../drift/diagnosis.ts';
import { openProject } from '../local/project.ts';
import { diagnosisJson } from './formats/json.ts';
import { diagnosisText } from './formats/text.ts';
import { printJson } from './output.ts';
import { withProgress } from './progress.ts';

export interface CheckOptions {
  base?: string;
  model?: string;
  queue?: boolean;
  format: 'text' | 'json' | 'sarif' | 'markdown';
}

async function print(diagnosis: Diagnosis, format: CheckOptions['format']): Promise<void> {
  if (format === 'json') printJson(diagnosisJson(diagnosis));
  else if (format === 'sarif') printJson((await import('./formats/sarif.ts')).diagnosisSarif(diagnosis));
  else if (format === 'text') console.log(diagnosisText(diagnosis));
  else console.log(await (await import('../github/review/preview.ts')).renderPreview(diagnosis));
}

export async function check(path: string, options: CheckOptions): Promise<number> {
  const queue = options.queue ? await import('./queue/fill.ts') : undefined;
  const opened = await openProject(path, options.base, (history) => {
    // A full check nearly always asks for history. Git reads it, and lists the files, while the rules load.
    if (options.base === undefined) void history.removedFiles();
    return import('../local/diagnose.ts');
  });
  const { diagnoseLocally } = await import('../local/diagnose.ts');
  const project = (await queue?.projectWithQueue(opened)) ?? opened;
  const diagnosis = await withProgress((progress) =>
    diagnoseLocally(project, { model: options.model, record: options.queue, progress }),
  );
  await print(diagnosis, options.format);
  const queued = await queue?.fillQueue(project, diagnosis, options.base);
  if (queued) (options.format === 'text' ? console.log : console.error)(queued);
  if (diagnosis.verdict !== 'none') return 1;
  // Half a check that found nothing is not a pass.
  return diagnosis.semantic.status === 'failed' ? 2 : 0;
}
