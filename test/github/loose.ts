// Reads a repository's loose refs and objects. A git process for each question would be most of a test's time.
import fs from 'node:fs';
import path from 'node:path';
import { inflateSync } from 'node:zlib';
import { timestamp } from './http.ts';

export const TREE = '040000';

export const typeOfMode = (mode) => ({ [TREE]: 'tree', 160000: 'commit' })[mode] ?? 'blob';

const readIfFile = (file) =>
  fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(file) : undefined;

function parseCommit(sha, text) {
  const end = text.indexOf('\n\n');
  const fields = (name) => [...text.slice(0, end).matchAll(new RegExp(`^${name} (.*)`, 'gm'))].map(([, rest]) => rest);
  const [author, committer] = ['author', 'committer'].map((role) => {
    const [, name, email, seconds] = /^(.*) <(.*)> (\d+)/.exec(fields(role)[0]);
    return { name, email, date: timestamp(new Date(seconds * 1000)) };
  });
  const message = text.slice(end + 2).trimEnd();
  return { sha, tree: fields('tree')[0], parents: fields('parent'), author, committer, message };
}

export class Loose {
  #objects = new Map();

  constructor(gitDir) {
    this.gitDir = gitDir;
  }

  /** Whether nothing is packed or borrowed. Only then is what is not found here not there at all. */
  get isWhole() {
    const has = (name) => fs.existsSync(path.join(this.gitDir, name));
    const hasPacks = has('objects/pack') && fs.readdirSync(path.join(this.gitDir, 'objects/pack')).length > 0;
    return !hasPacks && !has('packed-refs') && !has('objects/info/alternates');
  }

  ref(name) {
    if (name.includes('..') || !fs.existsSync(path.join(this.gitDir, name))) return undefined;
    return readIfFile(path.join(this.gitDir, name))?.toString().trim();
  }

  /** `{ type, bytes }`, and for a commit its fields. */
  object(sha) {
    if (!/^[0-9a-f]{40}$/.test(sha) || this.#objects.has(sha)) return this.#objects.get(sha);
    const stored = readIfFile(path.join(this.gitDir, 'objects', sha.slice(0, 2), sha.slice(2)));
    if (!stored) return undefined;
    const whole = inflateSync(stored);
    const [type, bytes] = [whole.toString('latin1', 0, whole.indexOf(32)), whole.subarray(whole.indexOf(0) + 1)];
    const object = { type, bytes, commit: type === 'commit' ? parseCommit(sha, bytes.toString()) : undefined };
    this.#objects.set(sha, object);
    return object;
  }

  /** Of a tree or a commit, in the order of `git ls-tree -t`. */
  entries(sha, recursive, prefix = '') {
    const { bytes } = this.object(this.object(sha).commit?.tree ?? sha);
    const entries = [];
    for (let start = 0, end = 0; start < bytes.length; start = end + 21) {
      end = bytes.indexOf(0, start);
      const space = bytes.indexOf(32, start);
      const mode = bytes.toString('latin1', start, space).padStart(6, '0');
      const [name, type] = [prefix + bytes.toString('utf8', space + 1, end), typeOfMode(mode)];
      const id = bytes.toString('hex', end + 1, end + 21);
      entries.push({ path: name, mode, type, sha: id, ...(type === 'blob' && { size: this.object(id).bytes.length }) });
      if (recursive && type === 'tree') for (const entry of this.entries(id, true, `${name}/`)) entries.push(entry);
    }
    return entries;
  }

  /** The commits from `head` back to just after `base`, if no merge lies between them. */
  line(base, head) {
    const commits = [];
    for (let sha = head; sha !== base; sha = commits.at(-1).parents[0]) {
      const commit = this.object(sha)?.commit;
      if (commit?.parents.length !== 1) return undefined;
      commits.push(commit);
    }
    return commits;
  }
}
