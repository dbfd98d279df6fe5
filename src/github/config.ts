import { CONFIG_PATH, type Config } from '../config/config.ts';
import { loadConfig } from '../config/load.ts';
import { stopIfMisnamed } from '../config/misnamed.ts';
import { UserError } from '../errors.ts';
import { folderOf } from '../repo/tree.ts';
import { explained, type Repository } from './api.ts';
import { pathsIn, readText } from './contents.ts';

async function fetchText(repository: Repository): Promise<string | undefined> {
  const beside = await pathsIn(repository, folderOf(CONFIG_PATH));
  if (!beside.includes(CONFIG_PATH)) {
    stopIfMisnamed([...beside, ...(await pathsIn(repository, ''))]);
    return undefined;
  }
  const text = await readText(repository, CONFIG_PATH);
  if (text !== undefined) return text;
  throw new UserError(`${CONFIG_PATH} must be a YAML file of less than 1 MB.`);
}

/** The default branch's configuration, so that a pull request cannot switch off its own review. */
export const readConfig = async (repository: Repository): Promise<Config> =>
  loadConfig(await explained(`read ${CONFIG_PATH}`, 'contents: read', fetchText(repository)));

/** For one turn of work: read when it is first needed, and only once. */
export function configReader(repository: Repository): () => Promise<Config> {
  let config: Promise<Config> | undefined;
  return () => {
    config ??= readConfig(repository);
    return config;
  };
}
