import fs from 'node:fs';
import { join } from 'node:path';
import { loadUserConfig } from '../../config/user.ts';
import { personalModel } from '../../local/model.ts';
import type { Progress } from '../../local/progress.ts';
import { type Project, withReadCode } from '../../local/project.ts';
import type { AnswerStore } from '../../model/model.ts';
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

/** Diagnoses one project as often as it changes, under one spending cap and with no question asked twice. */
export interface Diagnoser {
  hasModel: boolean;
  diagnose(project: Project): Promise<Diagnosis>;
  /** Without the model. */
  byRules(project: Project): Promise<Diagnosis>;
}

function alsoInMemory(store: AnswerStore | undefined): AnswerStore {
  const answers = new Map<string, unknown>();
  return {
    get: async (key) => answers.get(key) ?? store?.get(key),
    async set(key, answer) {
      answers.set(key, answer);
      await store?.set(key, answer);
    },
  };
}

/** For a project on this machine: with the person's own settings, and what they have rejected. */
export async function localDiagnoser(opened: Project, options: LocalOptions): Promise<Diagnoser> {
  const { model: flag, readCode, record = false, progress, passedOver } = options;
  const project = withReadCode(opened, readCode);
  const { root, config } = project;
  const user = await loadUserConfig(process.env);
  // Reading records loads a validator, which a project without any should not wait for.
  const hasRecords = config.ledger || fs.existsSync(join(root, '.claude', 'drift'));
  const past =
    hasRecords || record || config.readCode
      ? await (await import('./remembered.ts')).remembered(project, record)
      : undefined;
  const model = personalModel({ flag, user, config, answers: alsoInMemory(past?.answers), progress });
  const outside = 'unavailable' in model ? [] : outsideReferences(user, root, process.env);
  const rejected = past?.rejected;
  return {
    hasModel: 'ask' in model,
    diagnose(now) {
      passedOver?.splice(0);
      return diagnoseOnce({ ...withReadCode(now, readCode), model, outside, rejected, passedOver });
    },
    byRules: (now) => diagnoseOnce({ ...now, model: { unavailable: 'only the rules were run' }, rejected }),
  };
}

export const diagnoseLocally = async (project: Project, options: LocalOptions): Promise<Diagnosis> =>
  (await localDiagnoser(project, options)).diagnose(project);
