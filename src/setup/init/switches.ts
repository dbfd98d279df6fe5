import { join } from 'node:path';
import { CONFIG_PATH } from '../../config/config.ts';
import { removeLines } from './lines.ts';
import type { Piece, Setup } from './piece.ts';
import { setKey, valueAt } from './yaml-text.ts';

/** Tells our line from one that a person wrote. */
export const COMMENT = ' # set by driftmend init';

type Key = 'ledger' | 'readCode';

export const isSettled = ({ root, draft }: Setup, key: Key): boolean =>
  valueAt(draft.read(join(root, CONFIG_PATH)) ?? '', [key]) !== undefined;

/** A setting of the configuration that is on or off. `hint` is for someone who has not chosen yet. */
const configSwitch = (key: Key, hint: string): Piece => ({
  install(setup) {
    const { root, inGit, choices, draft, notes } = setup;
    const file = join(root, CONFIG_PATH);
    const on = choices[key];
    if (on !== undefined) {
      draft.write(file, setKey(draft.read(file) ?? '', [key], on, COMMENT), `${key} ${on ? 'on' : 'off'}`);
    } else if (inGit && choices.workflow && !isSettled(setup, key)) notes.push(hint);
  },
  remove({ root, choices, draft }) {
    const file = join(root, CONFIG_PATH);
    for (const value of choices.workflow ? [true, false] : []) {
      const text = draft.read(file);
      if (text) draft.write(file, removeLines(text, [`${key}: ${value}${COMMENT}`]), key);
    }
  },
});

export const ledger = configSwitch(
  'ledger',
  'Add --ledger to record proposals and decisions from GitHub on the branch driftmend/data.',
);

export const readCode = configSwitch(
  'readCode',
  'Add --read-code to let the model read source code, and find statements that it contradicts.',
);
