import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { scriptedHealer } from '../anthropic/healer.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { driftmend } from '../support/cli.ts';
import { scratch } from '../support/process.ts';
import { git, repoWith, writeFiles } from '../support/repo.ts';

const hasBubblewrap =
  spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', '--proc', '/proc', 'true']).status === 0;
export const inSandbox = (name, body) =>
  hasBubblewrap ? test(name, body) : test.skip(`${name} (bubblewrap does not work here)`, body);

export const nodeTest = (name, expression) =>
  `const { sum } = require('../sum.js');\nconst report = (name, ok) => ok || (console.log('not ok 1 - ' + name), (process.exitCode = 1));\nreport('${name}', ${expression});\n`;

/** A project whose `sum` subtracts. */
export const brokenSum = (files = {}) =>
  repoWith({
    '.gitignore': 'node_modules/\n.env\n',
    'sum.js': 'exports.sum = (a, b) => a - b;\n',
    'check.js': "require('node:assert').equal(require('./sum.js').sum(2, 2), 4);\n",
    ...files,
  });

export const attemptWith = (replace, more) => ({
  path: 'sum.js',
  quote: 'a - b',
  cause: 'sum subtracts.',
  remedy: 'Add the numbers.',
  scope: 'sum',
  summary: 'add the numbers',
  edits: [{ path: 'sum.js', find: 'a - b', replace }],
  ...more,
});

/** Runs `driftmend heal`, with a scripted model if there are `attempts`. */
export async function heal(cwd, args, { attempts, env, format = 'json', faults } = {}) {
  const script = scriptedHealer(attempts ?? []);
  const model = await startAnthropic(faults?.script(script) ?? script);
  const TMPDIR = scratch();
  const choice = attempts || args.includes('--model') ? [] : ['--model', 'off'];
  try {
    const run = await driftmend(['heal', '--format', format, ...choice, ...args], {
      cwd,
      env: { TMPDIR, ...model.env, ...env },
    });
    const result = format === 'json' && run.stdout ? JSON.parse(run.stdout) : undefined;
    return { ...run, result, requests: model.requests, leftovers: fs.readdirSync(TMPDIR) };
  } finally {
    await model.close();
  }
}

/** All that heal must leave as it was. */
export const personsState = (dir) => ({
  head: git(dir, 'rev-parse', 'HEAD', '--symbolic-full-name', 'HEAD'),
  index: git(dir, 'ls-files', '--stage'),
  changes: git(dir, 'diff'),
  status: git(dir, 'status', '--short', '--ignored', '--', ':!.claude', ':!OVERNIGHT_REPORT.md'),
});

export const incidents = (dir) =>
  fs.readdirSync(path.join(dir, '.claude/memory/incidents')).map((name) => name.split('-')[0]);

export function homeWith(dir, settings) {
  const HOME = scratch();
  writeFiles(HOME, { '.config/driftmend/config.yml': JSON.stringify({ projects: { [dir]: settings } }) });
  return { HOME };
}
