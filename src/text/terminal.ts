import { syncBuiltinESMExports } from 'node:module';
import util from 'node:util';
import picocolors from 'picocolors';

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;

if (NO_COLOR) {
  // The prompts and the spinner ask Node, which puts FORCE_COLOR first, and before 22 styles some text regardless.
  delete process.env.FORCE_COLOR;
  util.styleText = (_, text) => text;
  syncBuiltinESMExports();
}

// The library's own test also colours a pipe whenever CI is set.
export const colors = picocolors.createColors(
  !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY === true && TERM !== 'dumb'),
);

const CONTROLS = /(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu;

/** A CI runner obeys `::command` at the start of a line, also indented, and `##[command]` or `##vso[` anywhere. */
const COMMANDS = /^[^\S\n\r\u2028\u2029]*:(?=:)|##(?=(?:vso)?\[)/gm;

/** Text from a document or a model, with nothing left that a terminal or a CI runner would obey. */
export const printable = (text: string): string => text.replace(CONTROLS, '\uFFFD').replace(COMMANDS, '$& ');

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** What `printable` would replace is escaped, so the value stays the same. */
export const jsonText = (value: unknown): string =>
  JSON.stringify(value, undefined, 2)
    .replace(CONTROLS, escaped)
    .replace(/#(?=#(?:vso)?\[)/g, escaped);
