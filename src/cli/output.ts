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

/** Text from a document or a model, with nothing left that a terminal would obey. */
export const printable = (text: string): string => text.replace(/(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');

export const printJson = (value: unknown): void => console.log(JSON.stringify(value, undefined, 2));
