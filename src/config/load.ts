import { UserError } from '../errors.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { loadTree } from '../repo/tree.ts';
import { CONFIG_PATH, type Config, DEFAULT_CONFIG } from './config.ts';
import { stopIfMisnamed } from './misnamed.ts';

/** The configuration that a file's text gives, or the defaults without a file. Throws a UserError naming key and line. */
export async function loadConfig(text: string | undefined): Promise<Config> {
  if (text === undefined) return DEFAULT_CONFIG;
  const [{ parseYaml }, { configSchema }] = await Promise.all([import('./yaml.ts'), import('./schema.ts')]);
  return parseYaml(text, configSchema, CONFIG_PATH);
}

/** The configuration of a tree. A file that is there but cannot be read never stands for the defaults. */
export async function configOf(snapshot: Snapshot): Promise<Config> {
  const kind = snapshot.entries.get(CONFIG_PATH);
  if (kind === undefined) {
    stopIfMisnamed(snapshot.entries.keys());
    return DEFAULT_CONFIG;
  }
  const path = kind === 'symlink' ? (await loadTree(snapshot)).real(CONFIG_PATH) : CONFIG_PATH;
  const content = path === undefined ? undefined : (await snapshot.read([path])).get(path);
  if (!content) {
    throw new UserError(
      kind === 'symlink'
        ? `${CONFIG_PATH} is a link that leads to no file of this repository. Link it to one, or remove it.`
        : `${CONFIG_PATH} is not on disk, and git could not supply it. Add .github to the sparse checkout.`,
    );
  }
  if (content.text === undefined) throw (await import('./yaml.ts')).tooLarge(CONFIG_PATH);
  return loadConfig(content.text);
}
