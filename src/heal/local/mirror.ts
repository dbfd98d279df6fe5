import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { holds, relocated } from '../../local/paths.ts';

/** Launchers and editable installs, which name the project's path and work as well with another. */
const LAUNCHER = /(?:^|\/)(?:(?:\.?bin|Scripts)\/[^/]+|__editable__[^/]*|pyvenv\.cfg)$|\.(?:pth|egg-link)$/;
const MAX_SEARCHED_BYTES = 64 * 1024 * 1024;

/** Someone may keep these elsewhere, behind a link. */
const DEPENDENCIES = /(?:^|\/)(?:node_modules|\.?venv|vendor)$/;

/** Any other linked folder that is larger is more likely a store of data than a build. */
const MAX_LINKED = { bytes: 2 ** 31, entries: 100_000 };

const IN_DEPENDENCIES = /(?:^|\/)(?:node_modules|site-packages|vendor)\//;

const statOf = (path: string): fs.BigIntStats | undefined =>
  fs.lstatSync(path, { bigint: true, throwIfNoEntry: false });

export const remove = (path: string): void => fs.rmSync(path, { recursive: true, force: true, maxRetries: 3 });

/** No program can set the change time, so an equal stamp means an untouched file. */
const stampOf = (stats?: fs.BigIntStats): string => `${stats?.ino} ${stats?.size} ${stats?.ctimeNs}`;

const seconds = (nanoseconds: bigint): number => Number(nanoseconds) / 1e9;

/** Whether all of a folder can be read, and is within `MAX_LINKED`. */
function canCopy(folder: string): boolean {
  const paths = [folder];
  let bytes = 0;
  try {
    for (const path of paths) {
      const stats = fs.lstatSync(path);
      if (stats.isFile()) fs.accessSync(path, fs.constants.R_OK);
      if (stats.isDirectory()) for (const entry of fs.readdirSync(path)) paths.push(join(path, entry));
      bytes += stats.size;
      if (bytes > MAX_LINKED.bytes || paths.length > MAX_LINKED.entries) return false;
    }
    return true;
  } catch {
    return false;
  }
}

export interface MirrorOptions {
  root: string;
  copy: string;
  /** Whether checks see the copy at `root`. If not, mentions of `root` are made to lead into the copy. */
  isMounted: boolean;
  /** Paths from the root that are not copied. */
  leftOut: ReadonlySet<string>;
  /** What git ignores, as paths from the root. */
  ignored: readonly string[];
}

/** Keeps a copy of a folder as it is on disk: every file with its time, every link, and every empty folder. */
export class Mirror {
  /** What links lead to outside the project. */
  readonly outside = new Set<string>();
  /** The folders elsewhere that are copied in place of a link, each with the link's name. */
  readonly adopted = new Map<string, string>();
  /** The links that still lead out of the project, apart from those to programs. */
  readonly exits = new Set<string>();
  /** Files that hold the project's path, so that a copy at another path may not behave like it. */
  readonly tied = new Set<string>();
  /** Originals that the person has changed or deleted since they were first copied. */
  readonly edited = new Set<string>();
  readonly #originals = new Map<string, string>();
  readonly #copies = new Map<string, string>();
  readonly #listings = new Map<string, string[]>();
  readonly #options: MirrorOptions;

  constructor(options: MirrorOptions) {
    this.#options = options;
  }

  /** Makes the copy equal to the original. After the first time, only what a run changed is copied. */
  restore(): Promise<void> {
    return this.#restoreFolder(this.#options.root, '');
  }

  async #restore(from: string, name: string): Promise<void> {
    const to = join(this.#options.copy, name);
    const original = statOf(from);
    if (original?.isDirectory() || this.#listings.has(name)) return this.#restoreFolder(from, name);
    if (original?.isSymbolicLink() && !this.#originals.has(name) && this.#adopt(from, name)) {
      return this.#restoreFolder(from, name);
    }
    if (!this.#originals.has(name)) this.#originals.set(name, stampOf(original));
    if (this.#originals.get(name) !== stampOf(original)) this.edited.add(name);
    if (this.#copies.get(name) === stampOf(statOf(to))) return;
    remove(to);
    if (original?.isSymbolicLink()) this.#link(from, name);
    // A submodule's `.git` file leads to the person's repository.
    else if (original?.isFile() && basename(name) !== '.git') {
      fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
      // Build tools go by these times.
      fs.utimesSync(to, seconds(original.atimeNs), seconds(original.mtimeNs));
      this.#relocate(name);
    }
    this.#copies.set(name, stampOf(statOf(to)));
  }

  #isIgnored(name: string): boolean {
    return this.#options.ignored.some((path) => name === path || name.startsWith(`${path}/`));
  }

  /** Decides whether the folder behind a link is copied, as it is for dependencies and builds kept elsewhere. */
  #adopt(link: string, name: string): boolean {
    const { root, copy } = this.#options;
    if (!holds(root, link) || !fs.existsSync(link) || !fs.statSync(link).isDirectory()) return false;
    const target = fs.realpathSync.native(link);
    if (holds(root, target) || holds(target, root) || holds(target, copy)) return false;
    const isWanted =
      DEPENDENCIES.test(name) || (this.#isIgnored(name) && !IN_DEPENDENCIES.test(name) && canCopy(target));
    if (isWanted) this.adopted.set(target, name);
    return isWanted;
  }

  async #restoreFolder(path: string, name: string): Promise<void> {
    // Lets Ctrl-C through, with no write in flight.
    await setImmediate();
    const { copy, leftOut } = this.#options;
    const to = join(copy, name);
    const from = statOf(path)?.isSymbolicLink() ? fs.realpathSync.native(path) : path;
    const nameOf = (entry: string): string => (name ? `${name}/${entry}` : entry);
    if (!statOf(to)?.isDirectory()) {
      remove(to);
      fs.mkdirSync(to, { recursive: true });
    }
    // Listed once, so that a file which the person adds meanwhile has no part in a verdict.
    const entries = this.#listings.get(name) ?? fs.readdirSync(from).filter((entry) => !leftOut.has(nameOf(entry)));
    this.#listings.set(name, entries);
    const wanted = new Set(entries);
    for (const entry of fs.readdirSync(to)) if (!wanted.has(entry)) remove(join(to, entry));
    for (const entry of entries) await this.#restore(join(from, entry), nameOf(entry));
  }

  /**
   * Makes generated files that name the project name the copy, where the two paths differ.
   * Source code and libraries are never rewritten: in a project at `/app`, that text may be a route.
   */
  #relocate(name: string): void {
    const { root, copy, isMounted } = this.#options;
    const isLauncher = LAUNCHER.test(name);
    if (isMounted || name.endsWith('.pyc') || (IN_DEPENDENCIES.test(name) && !isLauncher)) return;
    const file = join(copy, name);
    const stats = fs.statSync(file);
    if (stats.size > MAX_SEARCHED_BYTES) return;
    const bytes = fs.readFileSync(file);
    const moves: [string, string][] = [[root, ''], ...this.adopted];
    if (!moves.some(([from]) => bytes.includes(basename(from)))) return;
    const text = bytes.toString();
    const moved = moves.reduce((result, [from, to]) => relocated(result, from, join(copy, to)), text);
    if (moved === text) return;
    const isText = isUtf8(bytes) && !bytes.includes(0);
    const isGenerated = this.#isIgnored(name);
    if (!(isGenerated && isLauncher && isText)) this.tied.add(name);
    if (!isGenerated) return;
    if (isText) {
      remove(file);
      fs.writeFileSync(file, moved, { mode: stats.mode });
    }
    // A compiled file cannot be rewritten. Made old, it is built again.
    fs.utimesSync(file, stats.atime, isText ? stats.mtimeMs / 1000 : 1);
  }

  /** Writes the link `from` as `name`, so that it leads into the copy where it led into the project. */
  #link(from: string, name: string): void {
    const { root, copy, isMounted } = this.#options;
    const to = join(copy, name);
    const text = fs.readlinkSync(from);
    const written = resolve(dirname(from), text);
    const target = holds(root, written) || !fs.existsSync(written) ? written : fs.realpathSync.native(written);
    const [startsInside, endsInside] = [holds(root, from), holds(root, target)];
    const staysInDependencies = !startsInside && !endsInside && !isAbsolute(text);
    // Windows lets anyone make a junction, as npm and pnpm do, and few make a symlink. Other systems ignore the type.
    const type = fs.existsSync(from) && fs.statSync(from).isDirectory() ? 'junction' : 'file';
    if (!endsInside && !staysInDependencies) {
      this.outside.add(written);
      if (!LAUNCHER.test(name)) this.exits.add(name);
    }
    if ((isMounted && startsInside) || staysInDependencies) fs.symlinkSync(text, to, type);
    else if (endsInside) fs.symlinkSync(relative(dirname(to), join(copy, relative(root, target))) || '.', to, type);
    else fs.symlinkSync(written, to, type);
  }
}
