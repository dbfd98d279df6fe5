import type { Config } from '../../config/config.ts';
import type { UserConfig } from '../../config/user.ts';
import { UserError } from '../../errors.ts';

/** A `problem` keeps a part of Driftmend from working. A `note` is a limit, or something that may be meant. */
export interface Remark {
  level: 'problem' | 'note';
  /** The cause, and how to mend it. */
  message: string;
}

export const problem = (message: string): Remark => ({ level: 'problem', message });

export const note = (message: string): Remark => ({ level: 'note', message });

/** What the doctor looks at. A configuration that cannot be read is a remark of its own, and stands as its defaults. */
export interface Patient {
  root: string;
  inGit: boolean;
  config: Config;
  user: UserConfig;
  /** The path of this installation's `hook.js`. */
  hook: string;
}

/** For `catch`: what would stop another command is a problem here. */
export function asProblem(error: unknown): Remark {
  if (error instanceof UserError) return problem(error.message);
  if (error instanceof Error && 'syscall' in error)
    return problem(`${error.message}. Check that path and its permissions.`);
  throw error;
}
