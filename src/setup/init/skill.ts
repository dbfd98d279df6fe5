import { join } from 'node:path';
import SKILL from '../../../skills/mend-drift/SKILL.md' with { type: 'text' };
import { refuseTrackedLink } from '../../proposals/disk/drift-folder.ts';
import { splitLines } from '../../repo/edit.ts';
import { ancestry } from '../../repo/tree.ts';
import type { Piece, Setup } from './piece.ts';

/** Agents other than Claude Code share this folder. */
const SKILL_PATH = '.agents/skills/mend-drift/SKILL.md';

const PURPOSE = 'has other agents check their own changes';

/** Writes or deletes the skill, unless the person has changed it. */
function put({ root, draft, notes }: Setup, text: string | undefined): void {
  const file = join(root, SKILL_PATH);
  const found = draft.read(file);
  if ((found ?? text) === undefined) return;
  for (const step of ancestry(SKILL_PATH)) refuseTrackedLink(root, step);
  if (found !== undefined && splitLines(found).join('\n') !== splitLines(SKILL).join('\n'))
    notes.push(`${SKILL_PATH} differs from ours and was kept.`);
  else if (found === undefined || text === undefined) draft.write(file, text, PURPOSE);
}

export const skill: Piece = {
  install(setup) {
    if (setup.choices.skill !== undefined) put(setup, setup.choices.skill ? SKILL : undefined);
  },
  remove(setup) {
    // It is committed, so it stays for teammates when the workflows do.
    if (setup.choices.workflow) put(setup, undefined);
  },
};
