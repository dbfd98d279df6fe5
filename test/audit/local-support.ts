import { treeOf } from '../init/support.ts';
import { driftmend } from '../support/cli.ts';
import { scratch } from '../support/process.ts';
import { agentFile } from './support.ts';

export const ARCHIVED = '.claude/agents/old/a.md';

/** Three agents where `person` allows two. */
export const crowded = (archive = '.claude/agents/old') => ({
  '.claude/agents/live.md': agentFile('live'),
  [`${archive}/a.md`]: agentFile('a'),
  [`${archive}/b.md`]: `\uFEFF${agentFile('b').replaceAll('\n', '\r\n')}`,
});

export const REPAIRED = crowded('.claude/agents-archive/old');

/** Every file but Driftmend's own records. */
export const documentsIn = (dir) =>
  Object.fromEntries(Object.entries(treeOf(dir)).filter(([name, text]) => text && !name.startsWith('.claude/drift/')));

/** Runs commands in `cwd` with one home folder. */
export function person(cwd, more = {}) {
  const env = { HOME: scratch(), DRIFTMEND_AGENTS_LOADED: '2', ...more };
  const run = (...args) => driftmend(args, { cwd, env });
  async function json(...args) {
    const { code, stdout, stderr } = await run(...args, '--format', 'json');
    if (stdout === '') throw new Error(`${args[0]} exited ${code}: ${stderr}`);
    return JSON.parse(stdout);
  }
  return { run, json };
}
