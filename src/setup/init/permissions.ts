import { appendItem, nodeAt, removeAt } from '../../text/json.ts';
import type { Piece } from './piece.ts';
import { clearList, fillList } from './settings.ts';

// The leading `*` covers npx and a path. An Edit rule covers every tool that writes files; its `/` is the project's root.
const RULES = [
  'Bash(*driftmend apply*)',
  'Bash(*driftmend reject*)',
  'Bash(*dist/cli.js apply*)',
  'Bash(*dist/cli.js reject*)',
  'Bash(*driftmend *--apply*)',
  'Bash(*dist/cli.js *--apply*)',
  'Edit(/.claude/drift/queue/**)',
  'Edit(/.claude/drift/repairs/**)',
];

const ASK: [string, string] = ['permissions', 'ask'];

const indexOf = (text: string, rule: string): number =>
  nodeAt(text, ASK)?.children?.findIndex(({ value }) => value === rule) ?? -1;

export const hasAskRules = (text: string): boolean => RULES.some((rule) => indexOf(text, rule) !== -1);

const withRule = (text: string, rule: string): string =>
  indexOf(text, rule) === -1 ? appendItem(text, ASK, rule) : text;

const withoutRule = (text: string, rule: string): string => removeAt(text, [...ASK, indexOf(text, rule)]);

/** Makes Claude Code ask before it decides on a proposal. Needed beside the plugin too, which can set no rules. */
export const askRules: Piece = {
  install: (setup) => fillList(setup, ASK, 'ask rules', (text) => RULES.reduce(withRule, text)),
  remove: (setup) => clearList(setup, ASK, 'ask rules', (text) => RULES.reduce(withoutRule, text)),
};
