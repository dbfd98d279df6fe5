import { CONFIG_PATH, type Config } from '../config/config.ts';
import { loadConfig } from '../config/load.ts';
import { stopIfMisnamed } from '../config/misnamed.ts';
import { UserError } from '../errors.ts';
import { folderOf } from '../repo/tree.ts';
import { explained, type Repository, statusOf } from './api.ts';

/** The paths in a folder of the default branch. */
async function pathsIn({ api, name }: Repository, path: string): Promise<string[]> {
  try {
    const { data } = await api.rest.repos.getContent({ ...name, path });
    return Array.isArray(data) ? data.map((entry) => entry.path) : [];
  } catch (error) {
    if (statusOf(error) === 404) return [];
    throw error;
  }
}

async function fetchText(repository: Repository): Promise<string | undefined> {
  const beside = await pathsIn(repository, folderOf(CONFIG_PATH));
  if (!beside.includes(CONFIG_PATH)) {
    stopIfMisnamed([...beside, ...(await pathsIn(repository, ''))]);
    return undefined;
  }
  const { data } = await repository.api.rest.repos.getContent({ ...repository.name, path: CONFIG_PATH });
  if ('content' in data && data.encoding === 'base64') return Buffer.from(data.content, 'base64').toString();
  throw new UserError(`${CONFIG_PATH} must be a YAML file of less than 1 MB.`);
}

/** The default branch's configuration, so that a pull request cannot switch off its own review. */
export const readConfig = async (repository: Repository): Promise<Config> =>
  loadConfig(await explained(`read ${CONFIG_PATH}`, 'contents: read', fetchText(repository)));
