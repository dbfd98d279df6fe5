// Reads where Claude Code would find our hooks.
import fs from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { homeFolder } from '../../config/user.ts';
import { withoutBom } from '../../repo/edit.ts';
import { assertJson, nodeAt } from '../../text/json.ts';
import { SETTINGS_PATH } from '../init/settings.ts';

export interface SettingsFile {
  file: string;
  text: string;
}

const claudeFolder = (): string => process.env.CLAUDE_CONFIG_DIR || join(homeFolder(process.env), '.claude');

function readJson(file: string): SettingsFile[] {
  const text = fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(file, 'utf8') : '';
  if (withoutBom(text).trim() === '') return [];
  assertJson(text, file);
  return [{ file, text }];
}

/** The one that has the last word comes first. */
export const settingsFiles = (root: string): SettingsFile[] =>
  [join(root, SETTINGS_PATH), join(root, '.claude', 'settings.json'), join(claudeFolder(), 'settings.json')].flatMap(
    readJson,
  );

/** The file that decides a switch, if it is on. */
export function switchedOnIn(files: readonly SettingsFile[], ...path: string[]): string | undefined {
  const deciding = files.find(({ text }) => nodeAt(text, path));
  return deciding && nodeAt(deciding.text, path)?.value === true ? deciding.file : undefined;
}

/** Such as `driftmend@driftmend`. A team's own marketplace has another name. */
export const enabledPlugin = (files: readonly SettingsFile[]): string | undefined =>
  files
    .flatMap(({ text }) => nodeAt(text, ['enabledPlugins'])?.children ?? [])
    .map(({ children }) => String(children?.[0]?.value))
    .find((name) => name.startsWith('driftmend@') && switchedOnIn(files, 'enabledPlugins', name));

const installation = z.object({ installPath: z.string(), projectPath: z.string().optional() });

/** The plugin's hooks, as they would stand in a settings file. Claude Code's list of plugins is its own, and may change. */
export function pluginHooks(name: string, root: string): SettingsFile | undefined {
  const [list] = readJson(join(claudeFolder(), 'plugins', 'installed_plugins.json'));
  const listed = list && [JSON.parse(withoutBom(list.text))?.plugins?.[name]].flat();
  const found = z
    .array(installation)
    .safeParse(listed)
    .data?.find(({ projectPath = root }) => projectPath === root);
  const [hooks] = found ? readJson(join(found.installPath, 'hooks', 'hooks.json')) : [];
  if (!found || !hooks) return undefined;
  const folder = JSON.stringify(found.installPath).slice(1, -1);
  return { ...hooks, text: hooks.text.replace(/\$\{CLAUDE_PLUGIN_ROOT\}/g, () => folder) };
}
