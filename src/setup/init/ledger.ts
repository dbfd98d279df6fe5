import { join } from 'node:path';
import { CONFIG_PATH } from '../../config/config.ts';
import { removeLines } from './lines.ts';
import type { Piece, Setup } from './piece.ts';
import { setKey, valueAt } from './yaml-text.ts';

/** Tells our line from one that a person wrote. */
const COMMENT = ' # set by driftmend init';

export const isLedgerSettled = ({ root, draft }: Setup): boolean =>
  valueAt(draft.read(join(root, CONFIG_PATH)) ?? '', ['ledger']) !== undefined;

export const ledger: Piece = {
  install(setup) {
    const { root, inGit, choices, draft, notes } = setup;
    const file = join(root, CONFIG_PATH);
    if (choices.ledger !== undefined) {
      const text = setKey(draft.read(file) ?? '', ['ledger'], choices.ledger, COMMENT);
      draft.write(file, text, `ledger ${choices.ledger ? 'on' : 'off'}`);
    } else if (inGit && choices.workflow && !isLedgerSettled(setup))
      notes.push('Add --ledger to record proposals and decisions from GitHub on the branch driftmend/data.');
  },
  remove({ root, choices, draft }) {
    const file = join(root, CONFIG_PATH);
    for (const value of choices.workflow ? [true, false] : []) {
      const text = draft.read(file);
      if (text) draft.write(file, removeLines(text, [`ledger: ${value}${COMMENT}`]), 'ledger');
    }
  },
};
