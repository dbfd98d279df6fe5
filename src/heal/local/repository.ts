// Checks often ask git, so the copy is a repository like the person's. It borrows objects, and has no way to their refs.

import fs from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fields, git, gitOrUndefined } from '../../repo/git.ts';
import { redact } from '../../text/redact.ts';

/** The variables by which git, when it runs a hook, names the person's repository. */
const OWN_REPOSITORY = {
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_COMMON_DIR: undefined,
};

/** The settings that shape git's answers. The rest may hold a login or run a program. */
const SETTINGS =
  '^(core\\.(autocrlf|eol|filemode|symlinks|ignorecase|whitespace|sparsecheckout(cone)?)|user\\.(name|email)|remote\\..+\\.(url|pushurl|fetch)|branch\\..+\\.(remote|merge)|submodule\\..+\\.(url|active|ignore))$';

/** The project's repository or a submodule's, as it was when healing began. */
export interface Repository {
  /** Its path from the project's root. */
  folder: string;
  /** Where its objects are. */
  objects: string;
  hash: string;
  head?: string;
  branch?: string;
  settings: string;
  /** Files of its git folder, by name. */
  files: Map<string, Buffer | string>;
  indexTime?: Date;
}

/** Where a mounted copy has the objects of its `index`th repository, since it hides their own place. */
export const borrowedAt = (index: number): string => `.git/borrowed/${index}`;

/** A user name may be a token, except for SSH. */
const withoutLogin = (url: string): string =>
  url.replace(/^(ssh:\/\/[^/:@]*):[^/]*@/, '$1@').replace(/^((?!ssh:)[\w+:]+:\/\/)(?:[^/]*@)?([^?]*).*/, '$1$2');

const quoted = (text: string): string => `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;

/** The output of `git config -z`, as the text of a configuration file with no credentials. */
async function settingsFrom(listed: string): Promise<string> {
  let text = '';
  for (const row of fields(listed)) {
    const [, section, subsection, name, given = 'true'] = /^(\w+)\.(?:(.+)\.)?(\w+)(?:\n([\s\S]*))?$/.exec(row) ?? [];
    const value = name?.endsWith('url') ? await redact(withoutLogin(given)) : given;
    text += `[${section}${subsection ? ` ${quoted(subsection)}` : ''}]\n${name} = ${quoted(value)}\n`;
  }
  return text;
}

/** The repository at `folder`, and then its submodules that are checked out. */
export async function readRepositories(root: string, folder = ''): Promise<Repository[]> {
  const cwd = join(root, folder);
  const options = { env: folder ? OWN_REPOSITORY : {} };
  const ask = (...args: string[]): Promise<string | undefined> => gitOrUndefined(cwd, args, options);
  const names = ['objects', 'index', 'shallow', 'info/exclude', 'info/attributes', 'info/sparse-checkout'];
  const [places, refs, staged, head, branch, shared, settings] = await Promise.all([
    git(cwd, ['rev-parse', '--show-object-format', ...names.flatMap((name) => ['--git-path', name])], options),
    git(cwd, ['for-each-ref', '--format=%(objectname) %(refname)', 'refs/heads', 'refs/remotes', 'refs/tags'], options),
    git(cwd, ['ls-files', '-z', '--stage'], options),
    ask('rev-parse', '--verify', '--quiet', 'HEAD'),
    ask('symbolic-ref', '--quiet', 'HEAD'),
    ask('rev-parse', '--shared-index-path'),
    ask('config', '-z', '--get-regexp', SETTINGS),
  ]);
  const [hash = '', ...paths] = places.trimEnd().split('\n');
  const pathOf = (name: string): string => resolve(cwd, paths[names.indexOf(name)] ?? '');
  const files: Repository['files'] = new Map([['packed-refs', refs]]);
  for (const name of names.slice(1)) if (fs.existsSync(pathOf(name))) files.set(name, fs.readFileSync(pathOf(name)));
  if (shared) files.set(basename(shared), fs.readFileSync(resolve(cwd, shared)));
  const indexTime = fs.statSync(pathOf('index'), { throwIfNoEntry: false })?.mtime;
  const objects = pathOf('objects');
  const found: Repository[] = [
    { folder, objects, hash, head, branch, settings: await settingsFrom(settings ?? ''), files, indexTime },
  ];
  const submodules = fields(staged).flatMap((row) =>
    row.startsWith('160000') ? row.slice(row.indexOf('\t') + 1) : [],
  );
  for (const name of new Set(submodules)) {
    const path = join(cwd, name);
    const top = await gitOrUndefined(path, ['rev-parse', '--show-toplevel'], { env: OWN_REPOSITORY });
    if (top && resolve(top) === path)
      found.push(...(await readRepositories(root, folder ? `${folder}/${name}` : name)));
  }
  return found;
}

/** Makes `repository` anew in `copy`. With `commit`, its branch and index have moved on to that. */
export async function writeRepository(copy: string, repository: Repository, commit?: string): Promise<void> {
  const { folder, objects, hash, head, branch, settings, files, indexTime } = repository;
  const path = join(copy, folder);
  const inGit = (name: string): string => join(path, '.git', name);
  // Its refs are written as files below, whichever format the person prefers.
  const env = { ...OWN_REPOSITORY, GIT_DEFAULT_REF_FORMAT: 'files', GIT_DEFAULT_HASH: hash };
  await git(path, ['init', '--quiet', '--template='], { env });
  fs.mkdirSync(inGit('info'), { recursive: true });
  for (const [name, content] of files) fs.writeFileSync(inGit(name), content);
  // Git trusts no file time that is as late as the index's own.
  if (indexTime) fs.utimesSync(inGit('index'), indexTime, indexTime);
  fs.appendFileSync(inGit('config'), settings);
  fs.writeFileSync(inGit('HEAD'), `${branch ? `ref: ${branch}` : head}\n`);
  borrowObjects(path, objects);
  if (commit) {
    await git(path, ['update-ref', 'HEAD', commit], { env });
    await git(path, ['read-tree', commit], { env });
  }
  // The index describes the originals, so `git diff-index` would call every copied file changed.
  await gitOrUndefined(path, ['update-index', '-q', '--unmerged', '--ignore-submodules', '--refresh'], { env });
}

export const borrowObjects = (repository: string, objects: string): void =>
  fs.writeFileSync(join(repository, '.git/objects/info/alternates'), `${objects}\n`);
