import fs from 'node:fs';
import os from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { UserError } from '../errors.ts';
import { misnamedText } from './misnamed.ts';
import type { ProjectSettings, UserConfig } from './user-schema.ts';

export type { ProjectSettings, UserConfig };

// The person's own file holds what a cloned repository must not decide.

export const homeFolder = (env: NodeJS.ProcessEnv): string =>
  (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || os.homedir();

export function configFolder(env: NodeJS.ProcessEnv): string {
  // A relative XDG_CONFIG_HOME would lead into whichever repository is the working folder.
  const { XDG_CONFIG_HOME: folder = '' } = env;
  return isAbsolute(folder) ? folder : join(homeFolder(env), '.config');
}

export const userConfigPath = (env: NodeJS.ProcessEnv): string => join(configFolder(env), 'driftmend', 'config.yml');

function readIfPresent(file: string): string | undefined {
  try {
    return fs.readFileSync(file, 'utf8');
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    throw new UserError(`${file} cannot be read (${code}). Make it a readable file, or remove it.`, { cause });
  }
}

/** The person's settings, or the defaults without a file. Throws a UserError naming key and line. */
export async function loadUserConfig(env: NodeJS.ProcessEnv): Promise<UserConfig> {
  const file = userConfigPath(env);
  const text = readIfPresent(file);
  if (text === undefined) {
    const misnamed = file.replace(/yml$/, 'yaml');
    if (fs.existsSync(misnamed)) throw new UserError(misnamedText(misnamed, file));
    return { projects: {} };
  }
  const [{ parseYaml }, { userConfigSchema }] = await Promise.all([import('./yaml.ts'), import('./user-schema.ts')]);
  return parseYaml(text, userConfigSchema, file);
}

/** Where a path in the person's file leads, through `~` and through links. It need not exist. */
export function resolveUserPath(path: string, from: string, env: NodeJS.ProcessEnv): string {
  const absolute = resolve(
    from,
    path.replace(/^~(?=$|[\\/])/, () => homeFolder(env)),
  );
  return fs.existsSync(absolute) ? fs.realpathSync.native(absolute) : absolute;
}

/** The person's settings for the project at `root`. */
export function projectSettings({ projects }: UserConfig, root: string, env: NodeJS.ProcessEnv): ProjectSettings {
  const real = resolveUserPath('.', root, env);
  const entry = Object.entries(projects).find(([folder]) => resolveUserPath(folder, root, env) === real);
  return entry?.[1] ?? { references: [] };
}
