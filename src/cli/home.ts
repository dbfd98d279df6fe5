import fs from 'node:fs';
import { homeFolder } from '../config/user.ts';
import { UserError } from '../errors.ts';

/** The real path of the folder that `--home` names, or of the person's own, which need not exist. */
export function homeOf(named: string | undefined): string {
  const home = named ?? homeFolder(process.env);
  if (fs.statSync(home, { throwIfNoEntry: false })?.isDirectory()) return fs.realpathSync.native(home);
  if (named === undefined) return home;
  throw new UserError(`${named} is not a folder. Give --home the folder that holds .claude.`);
}
