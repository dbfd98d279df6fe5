import fs from 'node:fs';
import { dirname, join } from 'node:path';
import type { HealConfig } from '../../config/config.ts';
import type { ProjectSettings } from '../../config/user.ts';
import { UserError } from '../../errors.ts';
import { relativePath } from '../../repo/folder.ts';
import { quoted } from '../../text/shell.ts';
import type { Command } from './run.ts';

export const VERIFY_SCRIPT = '.claude/scripts/verify.sh';
const RUNNERS = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn' };

export interface LocalCheck {
  command: Command;
  /** Where it runs, from the root. */
  folder: string;
  /** As a person would type it at the root. */
  name: string;
  /** Runs in the copy as the last run left it. */
  keepsCopy?: boolean;
}

export interface Checks {
  target: LocalCheck;
  /** The same object as `target` where one run serves both. */
  suite?: LocalCheck;
}

function checkOf(command: Command, folder = ''): LocalCheck {
  const line = typeof command === 'string' ? command.trim() : command.map(quoted).join(' ');
  return { command, folder, name: folder ? `cd ${quoted(folder)} && ${line}` : line };
}

/** The command that runs the project's verify script from the root, if there is one. */
export function verifyScript(root: string): Command | undefined {
  const stats = fs.statSync(join(root, VERIFY_SCRIPT), { throwIfNoEntry: false });
  return stats && (stats.mode & 0o100 ? [VERIFY_SCRIPT] : ['bash', VERIFY_SCRIPT]);
}

function configured(root: string, { verify }: ProjectSettings, heal: HealConfig): LocalCheck | undefined {
  const command = (verify ?? heal.verify) || verifyScript(root);
  return command ? checkOf(command) : undefined;
}

function testScript(folder: string): string | undefined {
  try {
    const { test } = JSON.parse(fs.readFileSync(join(folder, 'package.json'), 'utf8').trimStart()).scripts;
    return typeof test === 'string' && !test.includes('no test specified') ? test : undefined;
  } catch {
    return undefined;
  }
}

/** The test script of the nearest package that has one. */
function packageSuite(root: string, folder: string, target: LocalCheck): LocalCheck | undefined {
  const script = testScript(folder);
  if (!script) return folder === root ? undefined : packageSuite(root, dirname(folder), target);
  const within = relativePath(root, folder);
  if (checkOf(script, within).name === target.name) return target;
  const runner = Object.entries(RUNNERS).find(([lock]) => fs.existsSync(join(root, lock)))?.[1] ?? 'npm';
  return checkOf([runner, 'test'], within);
}

const plain = ({ name }: LocalCheck): string => name.replace(/\b(?:npm|pnpm|yarn) (?:run )?test$/, 'npm test');

/** A typed command runs where the person is. A configured one was written for the root, and runs there. */
export function chooseChecks(
  root: string,
  cwd: string,
  words: string[],
  settings: ProjectSettings,
  heal: HealConfig,
): Checks {
  const usual = configured(root, settings, heal);
  const target = words.length > 0 ? checkOf(words, relativePath(root, cwd)) : usual;
  if (!target) {
    throw new UserError(
      `There is no command to run. Name one, as in driftmend heal -- npm test, or set heal.verify in .github/driftmend.yml, or add ${VERIFY_SCRIPT}.`,
    );
  }
  const suite = heal.suite ? checkOf(heal.suite) : (usual ?? packageSuite(root, cwd, target));
  return { target, suite: suite && plain(suite) === plain(target) ? target : suite };
}
