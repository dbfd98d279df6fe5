import * as core from '@actions/core';
import { UserError } from '../errors.ts';
import type { Main } from '../io.ts';
import { redact } from '../text/redact.ts';
import { readJob } from './job.ts';
import { logText } from './report.ts';
import { attendEvent } from './run.ts';

export const main: Main = async (_argv, io) => {
  try {
    const job = readJob(io);
    if (job.inputs.mode === 'fix') return await (await import('./fix.ts')).fix(job);
    if (job.inputs.mode === 'heal') return await (await import('./heal/heal.ts')).heal(job);
    return await (job.inputs.mode === 'audit' ? (await import('./audit.ts')).audit(job) : attendEvent(job));
  } catch (error) {
    const text = error instanceof UserError ? error.message : ((error as Error).stack ?? String(error));
    core.error((await redact(text)).split('\n').map(logText).join('\n'));
    return 2;
  }
};
