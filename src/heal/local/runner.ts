import fs from 'node:fs';
import { join } from 'node:path';
import { relocated } from '../../local/paths.ts';
import type { Ran } from '../state.ts';
import { triage } from '../triage/triage.ts';
import type { LocalCheck } from './checks.ts';
import type { Copy } from './copy.ts';
import { type Ending, logAt, runCommand } from './run.ts';
import { mounted, type Sandbox, sandboxed } from './sandbox.ts';
import type { Scratch } from './scratch.ts';

/** Runs a check on a fresh copy of a commit. */
export type Runner = (check: LocalCheck, commit: string, isSandboxed: boolean) => Promise<Ran>;

export interface RunnerOptions {
  scratch: Scratch;
  timeoutSeconds: number;
  signal: AbortSignal;
}

/** A shell reports a missing program by its exit code, which a script that lacks some other tool gives too. */
function whyUnstarted({ command }: LocalCheck, ending: Ending, logFile: string): string | undefined {
  if (ending.kind === 'unstarted') return ending.reason;
  if (ending.kind !== 'failed' || fs.statSync(logFile).size > 1000) return undefined;
  const [program] = typeof command === 'string' ? command.trim().split(/\s/) : command;
  const output = fs.readFileSync(logFile, 'utf8');
  if (output.startsWith(`bwrap: execvp ${program}: Permission denied`)) return `${program} is not executable`;
  const isMissing =
    output.startsWith(`bwrap: execvp ${program}:`) ||
    (ending.code === 127 && output.startsWith('/bin/sh:') && output.includes(` ${program}: `));
  return isMissing ? `${program} was not found` : undefined;
}

export function createRunner(
  sandbox: Sandbox & { copy: Copy },
  { scratch, timeoutSeconds, signal }: RunnerOptions,
): Runner {
  const { root, copy } = sandbox;
  const place = copy.isMounted ? root : copy.path;
  const moved = (text: string): string => relocated(text, root, place);
  let runs = 0;
  return async (check, commit, isSandboxed) => {
    if (!check.keepsCopy) await copy.reset(commit);
    const [onDisk, cwd] = [join(copy.path, check.folder), join(place, check.folder)];
    fs.mkdirSync(onDisk, { recursive: true });
    const logFile = join(scratch.folder, `${++runs}.log`);
    const command = typeof check.command === 'string' ? moved(check.command) : check.command.map(moved);
    const wrap = isSandboxed ? sandboxed : mounted;
    const env = { ...sandbox.env, ...scratch.mark, PWD: cwd };
    const options = { cwd: onDisk, env, logFile, timeoutSeconds, signal, onStart: scratch.started };
    const ending = await runCommand(copy.isMounted ? wrap(sandbox, command, cwd) : command, options);
    scratch.ended();
    const log = logAt(logFile);
    if (ending.kind === 'passed') return { log, run: { status: 'green', commit } };
    const reason = whyUnstarted(check, ending, logFile);
    if (reason) return { log, run: { status: 'not-run', reason, commit } };
    return { log, run: { status: 'red', failure: await triage(log), commit } };
  };
}
