import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { gitBytes } from './git.ts';
import { cleanEnv, scratch } from './process.ts';

export const git = (cwd, ...args) => gitBytes(cwd, args).toString();

export const symlink = (target) => ({ symlink: target });

/** Writes `{ path: text }`; `null` deletes the file and `symlink(target)` makes a link. */
export function writeFiles(dir, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(dir, name);
    fs.rmSync(file, { force: true });
    if (content === null) continue;
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (content.symlink) fs.symlinkSync(content.symlink, file);
    else fs.writeFileSync(file, content);
  }
}

export const readFile = (dir, name) => fs.readFileSync(path.join(dir, name), 'utf8');

export function commit(dir, files, message = 'state') {
  writeFiles(dir, files);
  git(dir, 'add', '--all');
  git(dir, 'commit', '--quiet', '--allow-empty', '--message', message);
}

/** A new repository with one commit for each set of files. */
export function repoWith(...states) {
  const dir = scratch();
  git(dir, 'init', '--quiet', '--initial-branch', 'main', '--template', '');
  for (const files of states) commit(dir, files);
  return dir;
}

/** Applies a diff with `git apply`, which throws if it does not fit. */
export const gitApply = (dir, diff) =>
  execFileSync('git', ['apply'], { cwd: dir, env: cleanEnv, input: diff, stdio: 'pipe' });
