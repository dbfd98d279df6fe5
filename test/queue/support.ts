import fs from 'node:fs';
import path from 'node:path';
import { diagnosed, FRIDAY, lines } from '../diagnostician/support.ts';
import { source } from '../init/support.ts';
import { check, driftmend } from '../support/cli.ts';
import { scratch } from '../support/process.ts';
import { git, readFile, repoWith, writeFiles } from '../support/repo.ts';

export const SUBJECT = 'chore(claude-md): drift fix [healing event]';

export const run = (cwd, ...args) => driftmend(args, { cwd });
export const entries = async (cwd) => JSON.parse((await run(cwd, 'queue', '--format', 'json')).stdout);
export const statuses = async (cwd) => (await entries(cwd)).map(({ status }) => status);

/** Queues the findings, with the scripted `conflicts`, and gives their ids in the order of their lines. */
export const queued = async (cwd, conflicts = [FRIDAY], args = []) =>
  (await diagnosed(cwd, conflicts, { args: ['--queue', ...args] })).findings.map(({ id }) => id);

/** The same without a model. */
export const queuedByRules = async (cwd, args = []) =>
  (await check(cwd, ['--queue', ...args])).findings.map(({ id }) => id);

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

export function copyOf(original) {
  const dir = scratch();
  fs.cpSync(original, dir, { recursive: true });
  return dir;
}

let prepared = Promise.resolve();

/** A `movedRepo` whose two findings are queued: `{ dir, cart, tax }`. */
export async function movedQueue() {
  prepared = prepared.then(async (made) => {
    const dir = made?.dir ?? movedRepo();
    return made ?? { dir, ids: await queuedByRules(dir) };
  });
  const { dir, ids } = await prepared;
  return { dir: copyOf(dir), cart: ids[0], tax: ids[1] };
}

/** Puts the entry that `queued` would make for FRIDAY into the queue, and gives its id. */
export function queueFriday(dir, id = '8b4cdf3b') {
  const entry = source(`test/formats/fixtures/0.1.0/records/drift/queue/${id}.md`);
  writeFiles(dir, { [entryPath(id)]: entry.replace(/kind: hook\n(?: {2}.*\n)+/, 'kind: check\n') });
  return id;
}

/** As the files have them, in no order. */
export const storedStatuses = (dir) =>
  fs
    .readdirSync(path.join(dir, '.claude/drift/queue'))
    .map((name) => /^status: (\w+)/m.exec(readFile(dir, `.claude/drift/queue/${name}`))[1]);
