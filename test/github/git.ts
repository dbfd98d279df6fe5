import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { deflateSync } from 'node:zlib';
import { gitBytes, tryGit } from '../support/git.ts';
import { timestamp } from './http.ts';
import { Loose, TREE } from './loose.ts';

export const gitEnv = {
  PATH: process.env.PATH,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_LITERAL_PATHSPECS: '1',
};

const LOG_FORMAT = '--format=%H%n%T%n%P%n%an%n%ae%n%aI%n%cn%n%ce%n%cI%n%B';

/** The served repository. Calls are synchronous, which is safe: git never waits for this process. */
export class Git {
  #answers = new Map();

  constructor(dir) {
    this.dir = dir;
    const usual = path.join(dir, '.git/objects');
    this.objectsDir = fs.existsSync(usual)
      ? usual
      : path.resolve(dir, this.run('rev-parse', '--git-path', 'objects').trim());
    this.loose = new Loose(path.dirname(this.objectsDir));
  }

  bytes(...args) {
    return gitBytes(this.dir, ['--literal-pathspecs', ...args]);
  }

  run(...args) {
    return this.bytes(...args).toString();
  }

  /** The trimmed output, or undefined if git says no. */
  ask(...args) {
    const { status, stdout } = tryGit(this.dir, ['--literal-pathspecs', ...args]);
    return status === 0 ? stdout.toString().trim() : undefined;
  }

  /** For questions about object ids, whose answers never change. */
  remember(...args) {
    const key = args.join('\0');
    if (!this.#answers.has(key)) this.#answers.set(key, this.run(...args));
    return this.#answers.get(key);
  }

  /** Where a ref with this full name is. */
  tip(ref) {
    return this.loose.ref(ref) ?? (this.loose.isWhole ? undefined : this.ask('show-ref', '--verify', '--hash', ref));
  }

  resolve(name, type = 'commit') {
    const refs = name.startsWith('refs/') ? [name] : [`refs/tags/${name}`, `refs/heads/${name}`];
    const sha = refs.map((ref) => this.loose.ref(ref)).find(Boolean) ?? name;
    const object = this.loose.object(sha);
    if (object?.type === type) return sha;
    if (object?.commit && type === 'tree') return object.commit.tree;
    return this.ask('rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{${type}}`);
  }

  mergeBase(a, b) {
    if (this.loose.line(a, b)) return a;
    const key = `${a}...${b}`;
    if (!this.#answers.has(key)) this.#answers.set(key, this.ask('merge-base', a, b));
    return this.#answers.get(key);
  }

  isAncestor(ancestor, commit) {
    return this.mergeBase(ancestor, commit) === ancestor;
  }

  /** Undefined if the two commits conflict. */
  mergedTree(base, head) {
    if (this.isAncestor(base, head)) return this.commit(head).tree;
    const key = `${base}+${head}`;
    if (!this.#answers.has(key)) this.#answers.set(key, this.ask('merge-tree', '--write-tree', base, head));
    return this.#answers.get(key);
  }

  entries(sha, { recursive = false } = {}) {
    if (this.loose.isWhole) return this.loose.entries(sha, recursive);
    const rows = this.remember('ls-tree', '-z', '--long', ...(recursive ? ['-r', '-t'] : []), sha).split('\0');
    return rows.slice(0, -1).map((row) => {
      const tab = row.indexOf('\t');
      const [mode, type, id, size] = row.slice(0, tab).split(/ +/);
      return { path: row.slice(tab + 1), mode, type, sha: id, ...(type === 'blob' && { size: Number(size) }) };
    });
  }

  entry(sha, file) {
    return this.entries(sha, { recursive: true }).find((entry) => entry.path === file);
  }

  /** `args` must name commits by id. */
  log(...args) {
    const person = (name, email, date) => ({ name, email, date: timestamp(new Date(date)) });
    const rows = this.remember('log', '-z', LOG_FORMAT, ...args).split('\0');
    return rows.slice(0, -1).map((row) => {
      const [sha, tree, parents, ...rest] = row.split('\n');
      return {
        sha,
        tree,
        parents: parents ? parents.split(' ') : [],
        author: person(...rest.slice(0, 3)),
        committer: person(...rest.slice(3, 6)),
        message: rest.slice(6).join('\n').trimEnd(),
      };
    });
  }

  /** The commits that `head` has and `base` has not, oldest first. */
  range(base, head) {
    return this.loose.line(base, head)?.reverse() ?? this.log('--reverse', `${base}..${head}`);
  }

  commit(sha) {
    return this.loose.object(sha)?.commit ?? this.log('-1', sha)[0];
  }

  blob(sha) {
    return this.loose.object(sha)?.bytes ?? this.bytes('cat-file', 'blob', sha);
  }

  /** Stores a loose object directly, which saves a process for each. */
  write(type, content) {
    const bytes = Buffer.from(content);
    const object = Buffer.concat([Buffer.from(`${type} ${bytes.length}\0`), bytes]);
    const sha = createHash('sha1').update(object).digest('hex');
    const file = path.join(this.objectsDir, sha.slice(0, 2), sha.slice(2));
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (!fs.existsSync(file)) fs.writeFileSync(file, deflateSync(object));
    return sha;
  }

  /** `base` (if any) with `{ path, mode, sha }` changes; a null `sha` deletes. */
  writeTree(base, changes) {
    const entries = new Map((base ? this.entries(base) : []).map((entry) => [entry.path, entry]));
    const folders = new Map();
    for (const change of changes) {
      const [name, ...rest] = change.path.split('/');
      if (rest.length) folders.set(name, [...(folders.get(name) ?? []), { ...change, path: rest.join('/') }]);
      else if (change.sha) entries.set(name, change);
      else entries.delete(name);
    }
    for (const [name, inside] of folders) {
      const old = entries.get(name);
      const sha = this.writeTree(old?.mode === TREE ? old.sha : undefined, inside);
      if (sha === this.write('tree', '')) entries.delete(name);
      else entries.set(name, { path: name, mode: TREE, sha });
    }
    const key = (entry) => Buffer.from(entry.mode === TREE ? `${entry.path}/` : entry.path);
    const rows = [...entries.values()]
      .sort((a, b) => Buffer.compare(key(a), key(b)))
      .flatMap((entry) => [Buffer.from(`${Number(entry.mode)} ${entry.path}\0`), Buffer.from(entry.sha, 'hex')]);
    return this.write('tree', Buffer.concat(rows));
  }

  writeCommit({ tree, parents, author, committer, message }) {
    const signature = ({ name, email, date }) =>
      `${name} <${email}> ${Math.floor((date ? Date.parse(date) : Date.now()) / 1000)} +0000`;
    const head = [`tree ${tree}`, ...parents.map((parent) => `parent ${parent}`)];
    head.push(`author ${signature(author)}`, `committer ${signature(committer)}`);
    return this.write('commit', `${head.join('\n')}\n\n${message}`);
  }

  /** Moves or creates a ref, and the work tree with it if that branch is checked out. */
  moveRef(ref, to, from = '') {
    if (from && this.ask('symbolic-ref', 'HEAD') === ref && this.ask('rev-parse', '--is-bare-repository') === 'false') {
      this.ask('update-index', '-q', '--refresh');
      this.run('read-tree', '-m', '-u', from, to);
    }
    this.run('update-ref', ref, to, from);
  }
}
