import fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { hasGit } from '../../local/root.ts';
import { writeWhole } from '../../local/write-whole.ts';
import type { AnswerStore } from '../../model/model.ts';
import { folderSnapshot } from '../../repo/folder.ts';
import { gitLine } from '../../repo/git.ts';
import { ANSWERS_FOLDER, recordedAnswers } from '../answers.ts';

const READ_ONLY = ['EROFS', 'EACCES', 'EPERM'];

/** Answers in git's own folder, which all worktrees share and no clone brings along. None outside git. */
export async function answersInGitFolder(root: string): Promise<AnswerStore | undefined> {
  if (!hasGit(root)) return undefined;
  const home = resolve(root, await gitLine(root, ['rev-parse', '--git-common-dir']), 'driftmend');
  return recordedAnswers(folderSnapshot(home, `${ANSWERS_FOLDER}/`), (patch) => {
    try {
      for (const [path, text] of patch) {
        fs.mkdirSync(dirname(join(home, path)), { recursive: true });
        writeWhole(join(home, path), text ?? '');
      }
    } catch (error) {
      // Sandboxes often protect that folder. The check is worth more than its stored answers.
      if (!READ_ONLY.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
  });
}
