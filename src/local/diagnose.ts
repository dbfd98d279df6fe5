import { diagnose } from '../drift/diagnose.ts';
import type { Diagnosis } from '../drift/diagnosis.ts';
import { connectModel } from '../model/connect.ts';
import type { Project } from './project.ts';

export interface LocalOptions {
  /** The `--model` flag. */
  model?: string;
  /** Whether the model's answers are stored. A plain `check` writes nothing. */
  record?: boolean;
}

/** Diagnoses a project on this machine: with the person's own settings, and what they have rejected. */
export async function diagnoseLocally(project: Project, options: LocalOptions): Promise<Diagnosis> {
  const { model: configured, maxCostUsd } = project.config;
  const model = connectModel({ id: options.model ?? configured, env: process.env, maxCostUsd });
  return diagnose({ ...project, model });
}
