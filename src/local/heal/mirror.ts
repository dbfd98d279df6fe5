import fs from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { holds, relocated } from '../paths.ts';

// Keeps copies of the files that git ignores, above all the installed dependencies.

/** Launchers and editable installs, which name the project by its absolute path. */
const NAMES_THE_PROJECT = /[\\/](?:(?:\.?bin|Scripts)[\\/][^\\/]+|__editable__[^\\/]*)$|\.(?:pth|egg-link)$/;
const MAX_LAUNCHER_BYTES = 256 * 1024;

/** Someone may keep these elsewhere, behind a link. */
const DEPENDENCIES = /(?:^|\/)(?:node_modules|\.?venv|vendor)$/;

export const remove = (path: string): void => fs.rmSync(path, { recursive: true, force: true, maxRetries: 3 });

const statOf = (path: string): fs.BigIntStats | undefined =>
  fs.lstatSync(path, { bigint: true, throwIfNoEntry: false });

/** No program can set the change time, so an equal stamp means an untouched file. */
const stampOf = (stats?: fs.BigIntStats): string => `${stats?.ino} ${stats?.size} ${stats?.ctimeNs}`;

export class Mirror {
  /** What links lead to outside the project. */
  readonly outside = new Set<string>();
  readonly #stamps = new Map<string, string>();
  readonly #root: string;
  readonly #copy: string;

  constructor(root: string, copy: string) {
    this.#root = root;
    this.#copy = copy;
  }

  /** Makes the copy of `path` equal to the original. After the first time, only what a run changed is copied. */
  async restore(path: string): Promise<void> {
    const [from, to] = [join(this.#root, path), join(this.#copy, path)];
    fs.mkdirSync(dirname(to), { recursive: true });
    await this.#restore(DEPENDENCIES.test(path) && fs.existsSync(from) ? fs.realpathSync.native(from) : from, to);
  }

  /** Writes the link `from` at `to`, so that it leads into the copy where it led into the project. */
  link(from: string, to: string, text = fs.readlinkSync(from)): void {
    const written = resolve(dirname(from), text);
    const target = holds(this.#root, written) || !fs.existsSync(written) ? written : fs.realpathSync.native(written);
    // Windows lets anyone make a junction, as npm and pnpm do, and few make a symlink. Other systems ignore the type.
    const type = fs.existsSync(from) && fs.statSync(from).isDirectory() ? 'junction' : 'file';
    remove(to);
    if (holds(this.#root, target)) {
      fs.symlinkSync(relative(dirname(to), join(this.#copy, relative(this.#root, target))) || '.', to, type);
    } else if (!isAbsolute(text) && !holds(this.#root, from)) {
      fs.symlinkSync(text, to, type);
    } else {
      this.outside.add(written);
      fs.symlinkSync(written, to, type);
    }
  }

  async #restore(from: string, to: string): Promise<void> {
    const original = statOf(from);
    // A submodule's `.git` file leads to the person's repository.
    if (!original || (original.isFile() && from.endsWith(`${sep}.git`))) return remove(to);
    if (original.isDirectory()) return this.#restoreFolder(from, to);
    if (this.#stamps.get(to) === stampOf(statOf(to))) return;
    remove(to);
    if (original.isSymbolicLink()) this.link(from, to);
    else if (original.isFile()) this.#copyFile(from, to, original);
    this.#stamps.set(to, stampOf(statOf(to)));
  }

  async #restoreFolder(from: string, to: string): Promise<void> {
    // Lets Ctrl-C through, with no write in flight.
    await setImmediate();
    if (!statOf(to)?.isDirectory()) {
      remove(to);
      fs.mkdirSync(to);
    }
    for (const name of new Set([...fs.readdirSync(from), ...fs.readdirSync(to)])) {
      await this.#restore(join(from, name), join(to, name));
    }
  }

  #copyFile(from: string, to: string, { size, mode, atime, mtime }: fs.BigIntStats): void {
    const text = NAMES_THE_PROJECT.test(from) && size <= MAX_LAUNCHER_BYTES ? fs.readFileSync(from, 'utf8') : '';
    const moved = text.includes('\0') ? text : relocated(text, this.#root, this.#copy);
    if (moved !== text) fs.writeFileSync(to, moved, { mode: Number(mode) });
    else fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
    // Build output must stay older than the sources, which are written anew for each run.
    fs.utimesSync(to, atime, mtime);
  }
}
