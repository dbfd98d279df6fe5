import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { gitEnv } from './git.ts';

/** Reads an object that is not loose, or not named by its id, through one long-lived `git cat-file --batch`. */
export class ObjectReader {
  #child;
  #waiting = [];
  #chunks = [];
  #length = 0;
  #needed = 0;

  constructor({ dir, loose }) {
    Object.assign(this, { dir, loose });
  }

  /** `{ sha, type, bytes }`, or undefined. `name` is an id or `COMMIT:PATH`. */
  async read(name) {
    if (/[\r\n\0]/.test(name)) return undefined;
    const object = this.loose.object(name);
    if (object) return { sha: name, type: object.type, bytes: object.bytes };
    this.#child ??= this.#start();
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      this.#child.stdin.write(`${name}\n`);
    });
  }

  async close() {
    if (!this.#child) return;
    this.#child.stdin.end();
    await once(this.#child, 'close');
  }

  #start() {
    const child = spawn('git', ['cat-file', '--batch'], {
      cwd: this.dir,
      env: gitEnv,
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    child.stdout.on('data', (chunk) => this.#receive(chunk));
    // An early exit is reported to those waiting, below.
    child.stdin.on('error', () => {});
    child.on('close', (code) => {
      this.#child = undefined;
      for (const { reject } of this.#waiting.splice(0)) reject(new Error(`git cat-file exited ${code}`));
    });
    return child;
  }

  #receive(chunk) {
    this.#chunks.push(chunk);
    this.#length += chunk.length;
    if (this.#length < this.#needed) return;
    let rest = Buffer.concat(this.#chunks);
    this.#needed = 0;
    for (let end = rest.indexOf(10); end >= 0; end = rest.indexOf(10)) {
      const [, sha, type, size] = /^([0-9a-f]{40}) (\w+) (\d+)$/.exec(rest.toString('utf8', 0, end)) ?? [];
      const total = sha ? end + Number(size) + 2 : end + 1;
      if (rest.length < total) {
        this.#needed = total;
        break;
      }
      this.#waiting.shift().resolve(sha && { sha, type, bytes: rest.subarray(end + 1, total - 1) });
      rest = rest.subarray(total);
    }
    this.#chunks = [rest];
    this.#length = rest.length;
  }
}
