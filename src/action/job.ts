import fs from 'node:fs';
import type { Io } from '../io.ts';
import { type Inputs, readInputs } from './inputs.ts';

interface Branch {
  repo?: { id: number } | null;
}

/** The fields of GitHub's event that the Action reads. It asks the API for the rest. */
interface Payload {
  action?: string;
  pull_request?: { number: number; head?: Branch; base?: Branch };
  issue?: { number: number; pull_request?: object };
  comment?: { id: number; created_at: string };
  workflow_run?: { id: number; created_at: string };
}

/** What the runner gives one run of the Action. */
export interface Job extends Pick<Io, 'env' | 'timeout'> {
  inputs: Inputs;
  eventName: string;
  payload: Payload;
}

export function readJob({ env, timeout }: Io): Job {
  const { GITHUB_EVENT_NAME: eventName = '', GITHUB_EVENT_PATH: file = '' } = env;
  const payload: Payload = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : {};
  return { env, timeout, inputs: readInputs(), eventName, payload };
}

/** Such as `.github/workflows/driftmend.yml`, from `owner/repo/PATH@ref`. */
export const workflowPath = ({ env }: Job): string | undefined =>
  env.GITHUB_WORKFLOW_REF?.split('@')[0]?.split('/').slice(2).join('/');
