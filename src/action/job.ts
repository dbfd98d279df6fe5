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
