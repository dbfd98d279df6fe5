import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, isAbsolute, join } from 'node:path';
import { projectSettings } from '../../config/user.ts';
import { holds } from '../../local/paths.ts';
import { clip } from '../../text/markdown.ts';
import { type HookCommand, hookCommands } from '../init/hooks.ts';
import { isInNpxCache } from '../init/installation.ts';
import { hasAskRules } from '../init/permissions.ts';
import { stopCheckGap } from '../init/stop-hook.ts';
import { enabledPlugin, pluginHooks, type SettingsFile, settingsFiles, switchedOnIn } from './claude-settings.ts';
import { note, type Patient, problem, type Remark } from './remark.ts';

const TRIAL_MS = 20_000;

/** The events on which the agent is told of its drift. An earlier `init` set no hook for them. */
const TELLING = ['PostToolUse', 'UserPromptSubmit', 'Stop'];

/** A cloned repository can bring settings and programs along, and none of those is run. */
function isSafeToRun({ root, hook }: Patient, { program, script }: HookCommand): boolean {
  const isOutside = (file: string): boolean =>
    isAbsolute(file) && !holds(root, file) && !holds(root, fs.realpathSync.native(file));
  const isNode =
    program === 'node' || (/^node(?:\.exe)?$/.test(basename(program)) && fs.existsSync(program) && isOutside(program));
  return isNode && (script === hook || (basename(script) === 'hook.js' && isOutside(script)));
}

/** Starts a session in an empty folder, which loads the hook's parts and leaves nothing. */
function trialFault({ program, script }: HookCommand): string | undefined {
  const cwd = fs.mkdtempSync(join(tmpdir(), 'driftmend-doctor-'));
  try {
    const { error, status, stderr } = spawnSync(program, [script], {
      cwd,
      env: { ...process.env, CLAUDE_PROJECT_DIR: cwd },
      input: JSON.stringify({ hook_event_name: 'SessionStart', cwd }),
      encoding: 'utf8',
      timeout: TRIAL_MS,
      windowsHide: true,
    });
    if (error) return 'code' in error && error.code === 'ENOENT' ? `${program} is not on PATH` : error.message;
    const said = /^(?:driftmend: |\w*Error\b).*/m.exec(stderr)?.[0];
    return status === 0 && !said ? undefined : clip(said ?? `it exited with ${status}`, 200);
  } finally {
    fs.rmSync(cwd, { recursive: true, force: true });
  }
}

function commandRemarks(patient: Patient, command: HookCommand, file: string, remedy: string): Remark[] {
  const { script } = command;
  const hooks = `The hooks in ${file} run ${script}`;
  if (isAbsolute(script) && !fs.existsSync(script)) return [problem(`${hooks}, which is gone. ${remedy}`)];
  if (!isSafeToRun(patient, command))
    return [
      note(`${hooks}. That was not tried, since it may be the project's code. If you trust it, use its own doctor.`),
    ];
  const fault = trialFault(command);
  if (fault) return [problem(`${hooks}, which fails: ${fault}. Mend that, or install Driftmend again. ${remedy}`)];
  return isInNpxCache(script) ? [note(`${hooks}, which npm may clear away. ${remedy}`)] : [];
}

export function hookRemarks(patient: Patient): Remark[] {
  const { root, user } = patient;
  const settings = projectSettings(user, root, process.env);
  const files = settingsFiles(root);
  const name = enabledPlugin(files);
  const plugin = name === undefined ? undefined : pluginHooks(name, root);
  const sources = plugin ? [...files, plugin] : files;
  const events = ['PreToolUse', 'SessionStart', ...(settings.stopHook ? ['Stop'] : [])];
  const telling = user.tellAgent === false ? [] : TELLING.filter((event) => !events.includes(event));
  const commandsIn = ({ text }: SettingsFile): HookCommand[] => {
    const commands = [...events, ...telling].flatMap((event) => hookCommands(text, event));
    return [...new Map(commands.map((one) => [JSON.stringify(one), one])).values()];
  };
  const remedyFor = (source: SettingsFile): string =>
    source === plugin ? `Run \`/plugin install ${name}\` in Claude Code.` : 'Run `driftmend init` again.';
  const remarks = sources.flatMap((source) =>
    commandsIn(source).flatMap((command) => commandRemarks(patient, command, source.file, remedyFor(source))),
  );

  const isUnset = (event: string): boolean => sources.every(({ text }) => hookCommands(text, event).length === 0);
  const [missing, silent] = [events.filter(isUnset), telling.filter(isUnset)];
  if (missing.length === 0 && silent.length > 0) {
    const remedy = plugin ? 'Update the plugin.' : 'Run `driftmend init` again.';
    remarks.push(note(`No hook is set for ${silent.join(' or ')}, so the agent may not hear of its drift. ${remedy}`));
  }
  if (missing.length > 0) {
    const remedy =
      name && !plugin
        ? `The plugin is enabled, but its files were not found. Run \`/plugin install ${name}\` in Claude Code.`
        : 'Run `driftmend init`, or install the plugin. If you do not use Claude Code, pass --no-hooks.';
    remarks.push(problem(`No hook is set for ${missing.join(' or ')}. ${remedy}`));
  } else if (!files.some(({ text }) => hasAskRules(text))) {
    remarks.push(
      note(
        'Claude Code may apply or reject a proposal without asking you. `driftmend init --no-hooks` adds the rules.',
      ),
    );
  }
  const disabling = switchedOnIn(files, 'disableAllHooks');
  if (disabling) remarks.push(problem(`${disabling} switches every hook off. Remove \`disableAllHooks\`.`));
  const gap = settings.stopHook && stopCheckGap(root, settings);
  return gap ? [...remarks, problem(gap)] : remarks;
}
