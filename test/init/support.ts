import fs from 'node:fs';
import path from 'node:path';
import { driftmend } from '../support/cli.ts';
import { scratch } from '../support/process.ts';

export const SETTINGS = '.claude/settings.local.json';

export const EVENTS = ['PreToolUse', 'PostToolUse', 'SessionStart', 'UserPromptSubmit', 'Stop'];

export const source = (name) => fs.readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8');

/** Every file and folder outside `.git`, with the files' text. */
export const treeOf = (dir) =>
  Object.fromEntries(
    fs
      .readdirSync(dir, { recursive: true })
      .filter((name) => name.split(path.sep)[0] !== '.git')
      .map((name) => [
        name,
        fs.statSync(path.join(dir, name)).isFile() && fs.readFileSync(path.join(dir, name), 'utf8'),
      ]),
  );

export async function init(cwd, args = [], env = {}) {
  const { code, stdout, stderr } = await driftmend(['init', '--format', 'json', ...args], {
    cwd,
    env: { HOME: scratch(), ...env },
  });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  const outcome = JSON.parse(stdout);
  return { ...outcome, done: outcome.changes.map(({ action, path }) => `${action} ${path}`) };
}
