import { CONFIG_PATH, type Config, DEFAULT_CONFIG } from './config.ts';

/** The configuration that a file's text gives, or the defaults without a file. Throws a UserError naming key and line. */
export async function loadConfig(text: string | undefined): Promise<Config> {
  if (text === undefined) return DEFAULT_CONFIG;
  const [{ parseYaml }, { configSchema }] = await Promise.all([import('./yaml.ts'), import('./schema.ts')]);
  return parseYaml(text, configSchema, CONFIG_PATH);
}
