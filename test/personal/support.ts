import { scratch } from '../support/process.ts';
import { writeFiles } from '../support/repo.ts';

export const USER_FILE = '.config/driftmend/config.yml';

/** A home folder whose Driftmend settings are `text`. */
export function homeWith(text, files = {}) {
  const home = scratch();
  writeFiles(home, { [USER_FILE]: text, ...files });
  return home;
}
