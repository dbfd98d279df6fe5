import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { configFolder, homeFolder, loadUserConfig } from '../../../config/user.ts';
import { UserError } from '../../../errors.ts';
import { holds } from '../../../local/paths.ts';
import type { Choices, Piece, Setup } from '../piece.ts';
import type { Job, Scheduled, Scheduler } from './job.ts';
import { launchd } from './launchd.ts';
import { systemd } from './systemd.ts';

const SCHEDULERS: Partial<Record<NodeJS.Platform, Scheduler>> = { darwin: launchd, linux: systemd };

/**
 * A scheduler's own PATH has neither node nor claude. This is the person's, without what npx or the project put there,
 * and with today's node last, since an upgrade may remove that one.
 */
function searchPath(root: string): string {
  const isOwn = (folder: string): boolean =>
    isAbsolute(folder) && !folder.split(sep).includes('node_modules') && !holds(root, folder);
  const own = (process.env.PATH ?? '').split(delimiter).filter(isOwn);
  return [...new Set([...own, dirname(process.execPath), '/usr/bin', '/bin'])].join(delimiter);
}

function jobFor(root: string, hook: string, { apply, publish }: Partial<Choices> = {}): Job {
  const { env } = process;
  const project = (basename(root).match(/[a-z\d]+/gi) ?? []).join('-').slice(0, 40);
  const hash = createHash('sha256').update(root).digest('hex').slice(0, 8);
  const flags = [...(apply ? ['--apply'] : []), ...(publish ? ['--publish'] : [])];
  return {
    name: ['driftmend-audit', project, hash].filter(Boolean).join('-'),
    command: ['/usr/bin/env', 'node', join(dirname(hook), 'cli.js'), 'audit', root, ...flags],
    env: {
      PATH: searchPath(root),
      HOME: homeFolder(env),
      ...(env.XDG_CONFIG_HOME && { XDG_CONFIG_HOME: configFolder(env) }),
      ...(env.CLAUDE_CONFIG_DIR && { CLAUDE_CONFIG_DIR: resolve(env.CLAUDE_CONFIG_DIR) }),
    },
  };
}

/** The file of this project's schedule, if it runs an installation that is gone. */
export function brokenSchedule(root: string, hook: string): string | undefined {
  const [file] = SCHEDULERS[process.platform]?.(jobFor(root, hook), process.env).files[0] ?? [];
  if (!file || !fs.existsSync(file)) return undefined;
  // A path that the scheduler's format had to escape is not judged.
  const cli = /[">](\/[^"<>&%$\\]*\/cli\.js)["<]/.exec(fs.readFileSync(file, 'utf8'))?.[1];
  return cli && !fs.existsSync(cli) ? file : undefined;
}

/** Whether that changed a file. */
function writeJob({ draft }: Setup, files: readonly [string, string | undefined][]): boolean {
  const changed = files.filter(([file, text]) => draft.read(file) !== text);
  for (const [file, text] of changed) draft.write(file, text, 'the audit on Sundays at 08:30');
  return changed.length > 0;
}

async function warningsFor({ config, choices }: Setup, { start }: Scheduled, isNew: boolean): Promise<string[]> {
  const model = choices.model ?? (await loadUserConfig(process.env)).model;
  return [
    isNew && `The schedule, as it is now, starts once you run:\n  ${start}`,
    choices.apply && 'It will change instruction files in this project and in ~/.claude without asking, with backups.',
    choices.publish &&
      `${(choices.ledger ?? config.ledger) ? 'Run' : 'Add --ledger, and run'} \`driftmend audit --collect-only --publish\` once: a schedule cannot ask for your consent.`,
    model !== 'claude-cli' &&
      model !== 'off' &&
      'No key is written into a schedule, so it will make only the repairs that need no model. --model claude-cli gives it one.',
  ].filter((warning) => typeof warning === 'string');
}

function remove(setup: Setup): void {
  const scheduled = SCHEDULERS[process.platform]?.(jobFor(setup.root, setup.hook), process.env);
  if (
    scheduled &&
    writeJob(
      setup,
      scheduled.files.map(([file]) => [file, undefined]),
    )
  )
    setup.warnings.push(`The schedule runs on until you log out, or run:\n  ${scheduled.stop}`);
}

/** The local audit, weekly. It passes on `--apply` and `--publish` only if they are given with this `--schedule`. */
export const schedule: Piece = {
  async install(setup) {
    const { schedule: isWanted, apply, publish } = setup.choices;
    if (!isWanted && (apply || publish))
      throw new UserError('--apply and --publish are for the schedule. Add --schedule.');
    if (isWanted === false) remove(setup);
    if (!isWanted) return;
    const scheduler = SCHEDULERS[process.platform];
    if (!scheduler)
      throw new UserError(
        "--schedule needs launchd or systemd. Have this system's scheduler run `driftmend audit DIR`.",
      );
    const job = jobFor(setup.root, setup.hook, setup.choices);
    if (/\p{Cc}/u.test([...job.command, ...Object.values(job.env)].join('')))
      throw new UserError(
        "A schedule cannot hold the control character in this project's path or in PATH. Rename that folder.",
      );
    const scheduled = scheduler(job, process.env);
    setup.warnings.push(...(await warningsFor(setup, scheduled, writeJob(setup, scheduled.files))));
  },
  remove,
};
