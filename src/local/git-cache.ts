// The cache in git's own folder, which all worktrees share and no clone brings along. It only ever saves time, so no
// failure to read or write it is an error.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join, resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { type Cache, NO_CACHE } from '../repo/cache.ts';
import { gitOrUndefined } from '../repo/git.ts';

/** The bundler puts a digest of all the code here, since other code may come to other results. */
const BUILD = 'DIGEST_OF_THE_BUILD';
const MAX_ENTRIES = 200;
const MAX_BYTES = 64 * 1024 * 1024;
const CHECKSUM_BYTES = 32;

const sha256 = (data: string | Buffer): Buffer => createHash('sha256').update(data).digest();

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Removes the entries that were written longest ago, down to the limits. */
function prune(folder: string): void {
  const entries = fs.readdirSync(folder).map((name) => ({ name, stats: fs.lstatSync(join(folder, name)) }));
  let bytes = 0;
  for (const [index, { name, stats }] of entries.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs).entries()) {
    bytes += stats.size;
    if (index >= MAX_ENTRIES || bytes > MAX_BYTES) fs.rmSync(join(folder, name), { force: true });
  }
}

/** One file an entry. Its checksum gives away one that is damaged, or that another run is still writing. */
function cacheIn(folder: string, circumstances: string): Cache {
  const nameOf = (key: readonly unknown[]): string => sha256(circumstances + JSON.stringify(key)).toString('hex');
  const checksum = (name: string, body: Buffer): Buffer => createHash('sha256').update(name).update(body).digest();
  let isTrusted = true;
  let isPruned = false;
  return {
    get: (key) =>
      attempt(() => {
        const name = nameOf(key);
        const bytes = fs.readFileSync(join(folder, name));
        const body = bytes.subarray(CHECKSUM_BYTES);
        return checksum(name, body).equals(bytes.subarray(0, CHECKSUM_BYTES)) ? deserialize(body) : undefined;
      }),
    set(key, value) {
      if (!isTrusted) return;
      if (!isPruned) attempt(() => prune(folder));
      isPruned = true;
      attempt(() => {
        const [name, body] = [nameOf(key), serialize(value)];
        fs.mkdirSync(folder, { recursive: true });
        fs.writeFileSync(join(folder, name), Buffer.concat([checksum(name, body), body]));
      });
    },
    distrustRun() {
      isTrusted = false;
    },
  };
}

/** The commit that is checked out, if there is one yet, and the repository's cache. */
export async function headAndCache(root: string): Promise<{ head?: string; cache: Cache }> {
  const answer = await gitOrUndefined(root, ['rev-parse', '--git-common-dir', 'HEAD', '--glob=refs/replace/*', '--']);
  const [common, head, ...replacements] = answer?.split('\n') ?? [];
  if (common === undefined) return { cache: NO_CACHE };
  const home = resolve(root, common);
  // A partial clone gains old files as it is used, and with them other answers.
  const packs = attempt(() => fs.readdirSync(join(home, 'objects', 'pack'))) ?? [];
  if (packs.some((name) => name.endsWith('.promisor'))) return { head, cache: NO_CACHE };
  // These give one commit another past.
  const cuts = ['shallow', 'info/grafts'].map((name) => attempt(() => fs.readFileSync(join(home, name), 'utf8')));
  const circumstances = JSON.stringify([BUILD, process.version, replacements, cuts]);
  return { head, cache: cacheIn(join(home, 'driftmend', 'cache'), circumstances) };
}
