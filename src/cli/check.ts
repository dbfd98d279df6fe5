import { diagnose } from '../drift/diagnose.ts';
import type { Diagnosis } from '../drift/diagnosis.ts';
import { connectModel } from '../model/connect.ts';
import { diagnosisJson } from './formats/json.ts';
import { diagnosisSarif } from './formats/sarif.ts';
import { diagnosisText } from './formats/text.ts';
import { printJson } from './output.ts';
import { openProject } from './project.ts';

export interface CheckOptions {
  base?: string;
  model?: string;
  format: 'text' | 'json' | 'sarif' | 'markdown';
}

async function print(diagnosis: Diagnosis, format: CheckOptions['format']): Promise<void> {
  if (format === 'json') printJson(diagnosisJson(diagnosis));
  else if (format === 'sarif') printJson(diagnosisSarif(diagnosis));
  else if (format === 'text') console.log(diagnosisText(diagnosis));
  else console.log(await (await import('../github/review/preview.ts')).renderPreview(diagnosis));
}

export async function check(path: string, options: CheckOptions): Promise<number> {
  const project = await openProject(path, options.base);
  const { model: configured, maxCostUsd } = project.config;
  const model = connectModel({ id: options.model ?? configured, env: process.env, maxCostUsd });
  const diagnosis = await diagnose({ ...project, model });
  await print(diagnosis, options.format);
  if (diagnosis.verdict !== 'none') return 1;
  // Half a check that found nothing is not a pass.
  return diagnosis.semantic.status === 'failed' ? 2 : 0;
}
