import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { scratch } from '../../support/process.ts';
import { timestamp } from '../http.ts';
import { logLines } from '../runs.ts';
import { parseOutputs } from '../workflow-commands.ts';
import { expand, holds, isTrue } from './expressions.ts';

const expandAll = (values, context) =>
  Object.fromEntries(Object.entries(values ?? {}).map(([name, value]) => [name, expand(value, context)]));

async function shell(script, options, signal) {
  // Its own process group, so that whatever a step leaves running ends with it.
  const child = spawn('bash', ['-ec', `exec 2>&1; ${script}`], {
    ...options,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const kill = () => {
    try {
      process.kill(-child.pid, 'SIGKILL');
    } catch {
      // Nothing was left.
    }
  };
  signal.addEventListener('abort', kill);
  child.on('exit', kill);
  if (signal.aborted) kill();
  const [output, [code]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  signal.removeEventListener('abort', kill);
  return { output, code: code ?? 137 };
}

/** The commit's files, without a `.git`. */
function checkOut(git, commit, workspace) {
  fs.mkdirSync(workspace, { recursive: true });
  for (const { path: name, type, mode, sha } of git.entries(commit, { recursive: true })) {
    const file = path.join(workspace, name);
    if (type !== 'blob') fs.mkdirSync(file);
    else if (mode === '120000') fs.symlinkSync(git.blob(sha), file);
    else fs.writeFileSync(file, git.blob(sha), { mode: mode.slice(3) });
  }
}

/** Runs one job's steps in a scratch checkout, and fills in `job`: its steps and log. Returns its conclusion. */
export async function runJob({ site, workflow, env: extra, signal }, definition, job, outer) {
  const home = scratch();
  const workspace = path.join(home, 'work', site.name, site.name);
  const shown = `/home/runner/work/${site.name}/${site.name}`;
  checkOut(site.git, outer.github.sha, workspace);
  const files = { GITHUB_ENV: path.join(home, 'env'), GITHUB_OUTPUT: path.join(home, 'output') };
  const variables = Object.entries(outer.github).filter(([, value]) => typeof value === 'string');
  const base = {
    ...{ PATH: process.env.PATH, HOME: home, CI: 'true', GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: workspace },
    ...{ RUNNER_OS: 'Linux', RUNNER_TEMP: home, GITHUB_STEP_SUMMARY: path.join(home, 'summary'), ...files, ...extra },
    ...Object.fromEntries(variables.map(([name, value]) => [`GITHUB_${name.toUpperCase()}`, value])),
  };
  let failed = false;
  const status = { success: () => !failed, failure: () => failed, cancelled: () => signal.aborted };
  const context = { ...outer, status, steps: {}, env: expandAll({ ...workflow.env, ...definition.env }, outer) };
  const log = (lines) => {
    // As on a hosted runner, every checkout has the same path.
    if (lines)
      job.log += logLines(
        lines.replaceAll(workspace, shown).replace(/^::(error|warning|group|endgroup)\b.*?::/gm, '##[$1]'),
      );
  };
  const record = (name, conclusion, started_at = timestamp()) =>
    job.steps.push({
      name,
      status: 'completed',
      conclusion,
      number: job.steps.length + 1,
      started_at,
      completed_at: timestamp(),
    });

  async function execute(step, title) {
    const lines = step.uses ? [] : expand(step.run, context).trimEnd().split('\n');
    const header = [
      ...lines.map((line) => `\x1b[36;1m${line}\x1b[0m`),
      ...(step.uses ? [] : ['shell: /usr/bin/bash -e {0}']),
    ];
    log([`##[group]${title}`, ...header, '##[endgroup]'].join('\n'));
    if (step.uses) return { outcome: 'success', outputs: {} };
    const script = `${step.shell === 'bash' ? 'set -o pipefail; ' : ''}${lines.join('\n')}`;
    for (const file of Object.values(files)) fs.writeFileSync(file, '');
    const folder = [step, definition.defaults?.run, workflow.defaults?.run].find((each) => each?.['working-directory']);
    const cwd = path.join(workspace, expand(folder?.['working-directory'] ?? '', context));
    const { output, code } = await shell(
      script,
      { cwd, env: { ...base, ...context.env, ...expandAll(step.env, context) } },
      signal,
    );
    log(output);
    if (code)
      log(
        signal.aborted ? '##[error]The operation was canceled.' : `##[error]Process completed with exit code ${code}.`,
      );
    const [env, outputs] = Object.values(files).map((file) => parseOutputs(fs.readFileSync(file, 'utf8')));
    Object.assign(context.env, env);
    return { outcome: signal.aborted ? 'cancelled' : code ? 'failure' : 'success', outputs };
  }

  log(
    `Current runner version: '2.330.0'\n##[group]Operating System\nUbuntu\n##[endgroup]\nComplete job name: ${job.name}`,
  );
  record('Set up job', 'success');
  for (const step of definition.steps ?? []) {
    const title = `Run ${
      expand(step.uses ?? step.run, context)
        .trim()
        .split('\n')[0]
    }`;
    const started = timestamp();
    const result = !signal.aborted && holds(step.if, context) ? await execute(step, title) : { outcome: 'skipped' };
    const isExcused = result.outcome === 'failure' && isTrue(step['continue-on-error'] ?? false, context);
    const conclusion = isExcused ? 'success' : result.outcome;
    failed ||= conclusion === 'failure';
    if (step.id) context.steps[step.id] = { ...result, conclusion };
    record(expand(step.name ?? title, context), conclusion, started);
  }
  log('Cleaning up orphan processes');
  record('Complete job', 'success');
  fs.rmSync(home, { recursive: true, force: true });
  const conclusion = signal.aborted ? 'cancelled' : failed ? 'failure' : 'success';
  return { conclusion, outputs: expandAll(definition.outputs, context) };
}
