import { isScriptFile } from './commands.ts';
import { isExpectedOutput, isLockFile } from './paths.ts';
import { isSettingsFile } from './settings.ts';
import { languageOf } from './versions.ts';

/** Words for people, in which no failure can be hidden. */
const PROSE = /\.(?:md|markdown|rst|adoc)$/i;

const KNOWN = [languageOf, isScriptFile, isSettingsFile, isExpectedOutput, isLockFile];

/** The changed files whose content no rule can read, such as code in another language. Only their size counts. */
export const unjudgedAmong = (paths: readonly string[]): string[] =>
  paths.filter((path) => !PROSE.test(path) && !KNOWN.some((knows) => knows(path))).sort();
