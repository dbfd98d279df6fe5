import { join } from 'node:path';
import { CONFIG_PATH } from '../../config/config.ts';
import { splitLines } from '../../repo/edit.ts';
import { appendLines, removeLines } from './lines.ts';
import type { Piece, Setup } from './piece.ts';
import { removeKey, setKey, valueAt } from './yaml-text.ts';

const KEY = ['heal', 'push'];

/** Tells our setting from one that a person wrote. */
const MARK = '# heal.push was set by driftmend init';

export const HEAL_PUSH_RISK = [
  'Driftmend verifies a fix by pushing it to a driftmend/heal/ branch.',
  "CI then runs model-written code with CI's secrets, before anyone has read it.",
  'Without heal.push, each patch waits for /driftmend verify.',
];

const settingIn = (text: string): unknown => valueAt(text, KEY);

export const isHealPushSettled = ({ root, draft }: Setup): boolean =>
  settingIn(draft.read(join(root, CONFIG_PATH)) ?? '') !== undefined;

export const healPush: Piece = {
  install({ root, choices: { healPush: on }, draft, warnings }) {
    if (on === undefined) return;
    const file = join(root, CONFIG_PATH);
    const text = draft.read(file) ?? '';
    const before = settingIn(text);
    if (before === on) return;
    const edited = setKey(text, KEY, on);
    draft.write(file, before === undefined ? appendLines(edited, [MARK]) : edited, `heal.push ${on ? 'on' : 'off'}`);
    if (on) warnings.push("Once heal.push is on the default branch, CI runs model-written code with CI's secrets.");
  },
  remove({ root, choices, draft }) {
    const file = join(root, CONFIG_PATH);
    const text = choices.workflow ? draft.read(file) : undefined;
    if (!text || !splitLines(text).includes(MARK)) return;
    const rest = removeLines(text, [MARK]);
    draft.write(file, rest && settingIn(rest) !== undefined ? removeKey(rest, KEY) : rest, 'heal.push');
  },
};
