import { CONFIG_PATH, type Config } from '../config/config.ts';
import { loadConfig } from '../config/load.ts';
import { UserError } from '../errors.ts';
import { explained, type Repository, statusOf } from './api.ts';

async function fetchText({ api, name }: Repository): Promise<string | undefined> {
  try {
    const { data } = await api.rest.repos.getContent({ ...name, path: CONFIG_PATH });
    if ('content' in data && data.encoding === 'base64') return Buffer.from(data.content, 'base64').toString();
    throw new UserError(`${CONFIG_PATH} must be a YAML file of less than 1 MB.`);
  } catch (error) {
    if (statusOf(error) === 404) return undefined;
    throw error;
  }
}

/** The default branch's configuration, so that a pull request cannot switch off its own review. */
export const readConfig = async (repository: Repository): Promise<Config> =>
  loadConfig(await explained(`read ${CONFIG_PATH}`, 'contents: read', fetchText(repository)));
