import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { UserError } from '../../errors.ts';
import { pathWithin } from '../../local/paths.ts';
import { DRIFT_GITIGNORE } from '../../proposals/disk/drift-folder.ts';
import { splitLines } from '../../repo/edit.ts';
import { gitOrUndefined } from '../../repo/git.ts';
import { isLink, realFile } from './draft.ts';
import { appendLines, removeLines } from './lines.ts';
import type { Piece } from './piece.ts';
import { SETTINGS_PATH } from './settings.ts';

/** Asks about a file from the nearest folder that exists: through a link, that may be in another repository. */
function askGit(file: string, args: readonly string[]): Promise<string | undefined> {
  let folder = dirname(file);
  while (!fs.existsSync(folder)) folder = dirname(folder);
  return gitOrUndefined(folder, [...args, '--', file], { env: { GIT_LITERAL_PATHSPECS: '0' } });
}

function settingsIgnore(root: string): { settings: string; ignore: string; lines: string[] } {
  const settings = realFile(join(root, SETTINGS_PATH));
  const pattern = `/${basename(settings).replace(/[*?[\\]/g, '\\$&')}`;
  const lines = ['# Added by driftmend init: this file holds a path on one machine.', pattern];
  return { settings, ignore: join(dirname(settings), '.gitignore'), lines };
}

/** Keeps the hooks' path out of every commit, if need be by leaving the hooks out. */
export const ignoredSettings: Piece = {
  async install(setup) {
    const { root, choices, draft, warnings } = setup;
    const { settings, ignore, lines } = settingsIgnore(root);
    // The `ask` rules make the file also without hooks. Once committed, it could never take them.
    if (!choices.hooks && fs.existsSync(settings)) return;
    if (await askGit(settings, ['ls-files'])) {
      if (!choices.hooks) return;
      const cause = `git tracks ${pathWithin(root, settings) ?? settings}, and the hooks would put this machine's path into it.`;
      const remedy = 'Run git rm --cached on it and init again, or pass --no-hooks and use the plugin.';
      // Someone who came for the workflows should get them. Without those, the hooks are what was asked for.
      if (!choices.workflow || choices.stopHook) throw new UserError(`${cause} ${remedy}`);
      warnings.push(`The hooks were left out: ${cause} ${remedy}`);
      setup.choices = { ...choices, hooks: false };
      return;
    }
    if (await askGit(settings, ['check-ignore'])) return;
    if (isLink(ignore)) throw new UserError(`${ignore} is a symlink, which git does not read. Replace it with a file.`);
    const text = draft.read(ignore) ?? '';
    if (removeLines(text, lines) === text)
      draft.write(ignore, appendLines(text, lines), 'keeps your settings out of git');
  },
  remove({ root, choices, draft }) {
    const { settings, ignore, lines } = settingsIgnore(root);
    const text = draft.read(ignore);
    if (text && (choices.hooks || draft.read(settings) === undefined))
      draft.write(ignore, removeLines(text, lines), 'the rule for your settings');
  },
};

const PURPOSE = 'keeps captures and backups out of git';

export const ignoredCaptures: Piece = {
  install({ root, draft }) {
    const folder = join(root, '.claude', 'drift');
    if (isLink(folder)) throw new UserError(`${folder} is a symlink. Replace it with a folder.`);
    const ignore = join(folder, '.gitignore');
    if (draft.read(ignore) === undefined) draft.write(ignore, DRIFT_GITIGNORE, PURPOSE);
  },
  remove({ root, draft, notes }) {
    const folder = join(root, '.claude', 'drift');
    const ignore = join(folder, '.gitignore');
    if (splitLines(draft.read(ignore) ?? '').join() !== splitLines(DRIFT_GITIGNORE).join()) return;
    const leaving = [ignore, ...draft.changes().flatMap(({ file, after }) => (after === undefined ? [file] : []))];
    if (fs.readdirSync(folder).every((name) => leaving.includes(join(folder, name))))
      draft.write(ignore, undefined, PURPOSE);
    else notes.push('The records in .claude/drift stay.');
  },
};
