// An upgraded library can need one small edit in many files. Such a fix may pass the caps, and is then only proposed.
import type { Config } from '../config/config.ts';
import type { Hypothesis } from './state.ts';

/** The most files that a diagnosis can name. */
export const MAX_FILES = 20;

const widened = ({ heal, ...config }: Config): Config => ({
  ...config,
  heal: { ...heal, maxPatchFiles: Math.max(MAX_FILES, heal.maxPatchFiles), maxPatchLines: heal.maxPatchLines * 2 },
});

/** The wider caps, if the diagnosis names more files than a fix may change. */
export const widerCapsFor = ({ path, files = [] }: Hypothesis, config: Config): Config | undefined =>
  new Set([path, ...files]).size > config.heal.maxPatchFiles ? widened(config) : undefined;

export const capsText = ({ heal }: Config): string =>
  `at most ${heal.maxPatchLines} lines, in ${heal.maxPatchFiles} files`;

/** What the debugger is told. */
export const sizeGuide = (config: Config): string =>
  `A fix may add and remove ${capsText(config)}. If one cause needs edits in more files, list them all: a fix of ${capsText(widened(config))} is then verified and handed to a person.`;
