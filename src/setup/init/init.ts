import fs from 'node:fs';
import { dirname } from 'node:path';
import { CONFIG_PATH } from '../../config/config.ts';
import { HEAL_WORKFLOW } from '../../config/heal-workflow.ts';
import { UserError } from '../../errors.ts';
import { openProject } from '../../local/project.ts';
import { refuseTrackedLink } from '../../proposals/disk/drift-folder.ts';
import { NO_HISTORY } from '../../repo/history.ts';
import { ancestry } from '../../repo/tree.ts';
import { quoted } from '../../text/shell.ts';
import { createDraft, writeChanges } from './draft.ts';
import { gate } from './gate.ts';
import { healPush } from './heal-push.ts';
import { healWorkflow } from './heal-workflow.ts';
import { hooks } from './hooks.ts';
import { ignoredCaptures, ignoredSettings } from './ignores.ts';
import { copyInstallation, installedHook, lastingHook } from './installation.ts';
import { modelChoice } from './model.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import { askRules } from './permissions.ts';
import type { Choices, Piece, Setup } from './piece.ts';
import { schedule } from './schedule/schedule.ts';
import { skill } from './skill.ts';
import { stopHook } from './stop-hook.ts';
import { ledger, readCode } from './switches.ts';
import { auditWorkflow, reviewWorkflow } from './workflow.ts';

export interface InitOptions extends Choices {
  dryRun?: boolean;
  remove?: boolean;
  format: 'text' | 'json';
}

/** Written in this order and removed in the reverse, so that no interruption leaves a machine's path unignored. */
const PIECES: Piece[] = [
  reviewWorkflow,
  gate,
  auditWorkflow,
  healWorkflow,
  ledger,
  readCode,
  healPush,
  skill,
  ignoredCaptures,
  ignoredSettings,
  ...hooks,
  stopHook,
  askRules,
  modelChoice,
  schedule,
];

/** The files that `init` writes through links. */
const WRITTEN = [
  '.claude/settings.local.json',
  '.github/workflows/driftmend.yml',
  '.github/workflows/driftmend-audit.yml',
  HEAL_WORKFLOW,
  CONFIG_PATH,
];

function nextCommand(root: string): string {
  return fs.realpathSync.native('.') === root ? 'driftmend check' : `driftmend check ${quoted(root)}`;
}

/** `script` is the path by which the CLI was started. */
export async function init(path: string, options: InitOptions, script: string): Promise<Outcome> {
  if (options.model?.trim() === '') throw new UserError('--model needs a model id, "claude-cli" or "off".');
  const { root, config, history } = await openProject(path);
  for (const step of WRITTEN.flatMap((file) => ancestry(file))) refuseTrackedLink(root, step);
  const installed = installedHook(root, script);
  const setup: Setup = {
    root,
    inGit: history !== NO_HISTORY,
    config,
    choices: options,
    hook: lastingHook(installed, process.env),
    draft: createDraft(),
    warnings: [],
    notes: [],
  };

  if (options.remove) for (const piece of PIECES.toReversed()) await piece.remove(setup);
  else {
    if (process.stdin.isTTY && process.stdout.isTTY && options.format === 'text')
      setup.choices = await (await import('./questions.ts')).askChoices(setup);
    if (options.hooks && !fs.existsSync(installed))
      throw new UserError(`${installed} is missing. Install Driftmend again, or pass --no-hooks.`);
    for (const piece of PIECES) await piece.install(setup);
    if (setup.hook !== installed && (setup.choices.hooks || options.schedule)) {
      if (!options.dryRun) copyInstallation(installed, setup.hook);
      setup.notes.push(`npm may clear npx's cache, so what init sets up runs from a copy in ${dirname(setup.hook)}.`);
    }
  }
  if (!options.dryRun) writeChanges(setup.draft.changes(), root);

  return outcomeOf(setup, options.dryRun === true, options.remove ? undefined : nextCommand(root));
}
