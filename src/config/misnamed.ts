import { UserError } from '../errors.ts';
import { CONFIG_PATH } from './config.ts';

const NEAR_MISS = /^(?:\.github\/)?\.?driftmend(?:rc|[.-]config)?\.ya?ml$/i;
/** Not `driftmend.json` at the root, where people save the output of `check`. */
const OTHER_FORMAT = /^(?:\.github\/driftmend|\.driftmend(?:rc)?|driftmend\.config)\.(?:json|toml)$|^\.driftmendrc$/i;

/** Whether a file was surely meant as the configuration, under a name that is never read. */
export const isMisnamed = (path: string): boolean =>
  path !== CONFIG_PATH && (NEAR_MISS.test(path) || OTHER_FORMAT.test(path));

export const misnamedText = (path: string, wanted = CONFIG_PATH): string => `${path} is never read. Name it ${wanted}.`;

/** For a tree without a configuration: the defaults must not stand in for settings that somebody wrote. */
export function stopIfMisnamed(paths: Iterable<string>): void {
  for (const path of paths) if (isMisnamed(path)) throw new UserError(misnamedText(path));
}

/** The folders in which `isMisnamed` can hold. */
export const CONFIG_FOLDERS = ['.github', ''];
