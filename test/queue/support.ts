import fs from 'node:fs';
import path from 'node:path';
import { diagnosed, FRIDAY, lines } from '../diagnostician/support.ts';
import { driftmend } from '../support/cli.ts';
import { git, readFile, repoWith, writeFiles } from '../support/repo.ts';

export const SUBJECT = 'chore(claude-md): drift fix [healing event]';

export const run = (cwd, ...args) => driftmend(args, { cwd });
export const entries = async (cwd) => JSON.parse((await run(cwd, 'queue', '--format', 'json')).stdout);
export const statuses = async (cwd) => (await entries(cwd)).map(({ status }) => status);

/** Queues the findings, with the scripted `conflicts`, and gives their ids in the order of their lines. */
export const queued = async (cwd, conflicts = [FRIDAY], args = []) =>
  (await diagnosed(cwd, conflicts, { args: ['--queue', ...args] })).findings.map(({ id }) => id);

export const entryPath = (id) => `.claude/drift/queue/${id}.md`;
export const change = (dir, name, edit) => writeFiles(dir, { [name]: edit(readFile(dir, name)) });

export function events(dir) {
  const folder = path.join(dir, '.claude/drift/events');
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  return names.map((name) => JSON.parse(readFile(folder, name)));
}

export const subjects = (dir) => git(dir, 'log', '--format=%s').trimEnd().split('\n');
export const dirty = (dir) => git(dir, 'status', '--porcelain', '--', ':!.claude');

/** HEAD, the index and the disk. */
export const versions = (dir, name = 'CLAUDE.md') => [
  git(dir, 'show', `HEAD:${name}`),
  git(dir, 'show', `:${name}`),
  readFile(dir, name),
];

export const STALE = lines('# Shop', '', '## Code', '', '- Carts: `src/cart.ts`.', '- Taxes: `src/tax.ts`.');
export const FRESH = STALE.replaceAll('src/', 'lib/');

/** A repository in which two files have moved. */
export const movedRepo = (files = { 'CLAUDE.md': STALE }) =>
  repoWith(
    { ...files, 'src/cart.ts': 'cart\n', 'src/tax.ts': 'tax\n', 'src/main.ts': 'main\n' },
    { 'src/cart.ts': null, 'src/tax.ts': null, 'lib/cart.ts': 'cart\n', 'lib/tax.ts': 'tax\n' },
  );
