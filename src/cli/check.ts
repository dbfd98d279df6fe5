import type { Diagnosis } from '../drift/diagnosis.ts';
import { diagnoseLocally } from '../local/diagnose.ts';
import { openProject } from '../local/project.ts';
import { diagnosisJson } from './formats/json.ts';
import { diagnosisSarif } from './formats/sarif.ts';
import { diagnosisText } from './formats/text.ts';
import { printJson } from './output.ts';

export interface CheckOptions {
  base?: string;
  model?: string;
  queue?: boolean;
  format: 'text' | 'json' | 'sarif' | 'markdown';
}

async function print(diagnosis: Diagnosis, format: CheckOptions['format']): Promise<void> {
  if (format === 'json') printJson(diagnosisJson(diagnosis));
  else if (format === 'sarif') printJson(diagnosisSarif(diagnosis));
  else if (format === 'text') console.log(diagnosisText(diagnosis));
  else console.log(await (await import('../github/review/preview.ts')).renderPreview(diagnosis));
}

export async function check(path: string, options: CheckOptions): Promise<number> {
  const queue = options.queue ? await import('./queue/fill.ts') : undefined;
  const opened = await openProject(path, options.base);
  const project = (await queue?.projectWithQueue(opened)) ?? opened;
  const diagnosis = await diagnoseLocally(project, { model: options.model, record: options.queue });
  await print(diagnosis, options.format);
  const queued = await queue?.fillQueue(project, diagnosis, options.base);
  if (queued) (options.format === 'text' ? console.log : console.error)(queued);
  if (diagnosis.verdict !== 'none') return 1;
  // Half a check that found nothing is not a pass.
  return diagnosis.semantic.status === 'failed' ? 2 : 0;
}
