import fs from 'node:fs';
import { join } from 'node:path';
import { loadUserConfig } from '../../config/user.ts';
import { personalModel } from '../../local/model.ts';
import type { Progress } from '../../local/progress.ts';
import { type Project, withReadCode } from '../../local/project.ts';
import type { Diagnosis } from '../diagnosis.ts';
import type { PassedOver } from '../rule.ts';
import { outsideReferences } from './outside.ts';
import { diagnoseOnce } from './repeat.ts';

export interface LocalOptions {
  /** The `--model` flag. */
  model?: string;
  /** The `--read-code` flag. */
  readCode?: boolean;
  /** Whether the model's answers become records. A plain `check` writes nothing in the working tree. */
  record?: boolean;
  progress?: Progress;
  passedOver?: PassedOver[];
}

/** Diagnoses a project on this machine: with the person's own settings, and what they have rejected. */
export async function diagnoseLocally(opened: Project, options: LocalOptions): Promise<Diagnosis> {
  const { model: flag, readCode, record = false, progress } = options;
  const project = withReadCode(opened, readCode);
  const { root, config } = project;
  const user = await loadUserConfig(process.env);
  // Reading records loads a validator, which a project without any should not wait for.
  const hasRecords = config.ledger || fs.existsSync(join(root, '.claude', 'drift'));
  const past =
    hasRecords || record || config.readCode
      ? await (await import('./remembered.ts')).remembered(project, record)
      : undefined;
  const model = personalModel({ flag, user, config, answers: past?.answers, progress });
  const outside = 'unavailable' in model ? [] : outsideReferences(user, root, process.env);
  return diagnoseOnce({ ...project, model, outside, rejected: past?.rejected, passedOver: options.passedOver });
}
