import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'yaml';
import { bundle, runBundle } from '../support/process.ts';

export const QUIET = { code: 0, stdout: '', stderr: '' };

/** Sends an event as Claude Code does when it was started in `dir`. */
export const hook = (dir, event, env = {}) =>
  runBundle('hook', [], {
    cwd: dir,
    env: { CLAUDE_PROJECT_DIR: dir, ...env },
    input: typeof event === 'string' ? event : JSON.stringify({ cwd: dir, ...event }),
  });

export const tool = (tool_name, file_path, input) => ({
  hook_event_name: 'PreToolUse',
  tool_name,
  tool_input: { file_path, ...input },
});

export const edit = (dir, name, old_string, new_string, more = {}) =>
  tool('Edit', path.join(dir, name), { old_string, new_string, ...more });

export const write = (dir, name, content) => tool('Write', path.join(dir, name), { content });

export const sessionStart = (session_id) => ({ hook_event_name: 'SessionStart', source: 'startup', session_id });

/** The ids of the detached processes that this test run started for `dir`. */
export const workers = (dir) =>
  execFileSync('ps', ['-A', '-ww', '-o', 'pid,args'], { encoding: 'utf8' })
    .split('\n')
    .filter((row) => row.includes(`${bundle('chunks/worker')} ${dir}`))
    .map((row) => Number.parseInt(row, 10));

export async function until(isDone) {
  while (!isDone()) await sleep(50);
}

function isAlive(id) {
  try {
    return process.kill(id, 0);
  } catch {
    return false;
  }
}

/** Asks `ps` seldom, since each call costs as much as a hook. A worker that nobody reaps seems alive until then. */
export async function settled(dir) {
  for (let ids = workers(dir); ids.length > 0; ids = workers(dir))
    for (let waited = 0; waited < 20 && ids.some(isAlive); waited++) await sleep(25);
}

export function captures(dir) {
  const folder = path.join(dir, '.claude/drift/captures');
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return names.filter((name) => name.endsWith('.json')).map((name) => path.join(folder, name));
}

/** Every entry of the queue as one line, once the diagnoses have ended. */
export async function queued(dir) {
  await settled(dir);
  const folder = path.join(dir, '.claude/drift/queue');
  return (fs.existsSync(folder) ? fs.readdirSync(folder) : [])
    .map((name) => parse(fs.readFileSync(path.join(folder, name), 'utf8').split(/^---$/m)[1]))
    .map(({ rule, path, line, text }) => `${rule} ${path}:${line} ${text}`)
    .sort();
}
