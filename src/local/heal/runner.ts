import fs from 'node:fs';
import { join } from 'node:path';
import type { Run } from '../../heal/state.ts';
import type { Log } from '../../heal/triage/result.ts';
import { triage } from '../../heal/triage/triage.ts';
import { relocated } from '../paths.ts';
import type { LocalCheck } from './checks.ts';
import type { Copy } from './copy.ts';
import { type Ending, logAt, runCommand } from './run.ts';
import { type Sandbox, sandboxed } from './sandbox.ts';

export interface Ran {
  run: Run;
  log: Log;
}

/** Runs a check on a fresh copy of a commit. */
export type Runner = (check: LocalCheck, commit: string, isSandboxed: boolean) => Promise<Ran>;

export interface RunnerOptions {
  /** For the logs. */
  folder: string;
  timeoutSeconds: number;
  signal: AbortSignal;
}

/** A shell reports a missing program by its exit code, which a script that lacks some other tool gives too. */
function whyUnstarted({ command }: LocalCheck, ending: Ending, logFile: string): string | undefined {
  if (ending.kind === 'unstarted') return ending.reason;
  if (ending.kind !== 'failed' || fs.statSync(logFile).size > 1000) return undefined;
  const [program] = typeof command === 'string' ? command.trim().split(/\s/) : command;
  const output = fs.readFileSync(logFile, 'utf8');
  const isMissing =
    output.startsWith(`bwrap: execvp ${program}:`) ||
    (ending.code === 127 && output.startsWith('/bin/sh:') && output.includes(` ${program}: `));
  return isMissing ? `${program} was not found` : undefined;
}

export function createRunner(
  sandbox: Sandbox & { copy: Copy },
  { folder, timeoutSeconds, signal }: RunnerOptions,
): Runner {
  const { root, copy } = sandbox;
  const moved = (text: string): string => relocated(text, root, copy.path);
  let runs = 0;
  return async (check, commit, isSandboxed) => {
    await copy.reset(commit);
    const cwd = join(copy.path, check.folder);
    fs.mkdirSync(cwd, { recursive: true });
    const logFile = join(folder, `${++runs}.log`);
    const command = typeof check.command === 'string' ? moved(check.command) : check.command.map(moved);
    const options = { cwd, env: { ...sandbox.env, PWD: cwd }, logFile, timeoutSeconds, signal };
    const ending = await runCommand(isSandboxed ? sandboxed(sandbox, command, cwd) : command, options);
    const log = logAt(logFile);
    if (ending.kind === 'passed') return { log, run: { status: 'green', commit } };
    const reason = whyUnstarted(check, ending, logFile);
    if (reason) return { log, run: { status: 'not-run', reason, commit } };
    return { log, run: { status: 'red', failure: await triage(log), commit } };
  };
}
