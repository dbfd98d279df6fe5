import fs from 'node:fs';
import { dirname, isAbsolute, join, sep } from 'node:path';
import { homeFolder } from '../../config/user.ts';
import { VERSION } from '../../version.ts';

/** The path of this installation's `hook.js`. */
export function installedHook(root: string, script: string): string {
  const hook = join(dirname(fs.realpathSync.native(script)), 'hook.js');
  // pnpm's real path names the version, and the link outlasts an upgrade.
  const linked = join(root, 'node_modules', 'driftmend', 'dist', 'hook.js');
  return fs.existsSync(linked) && fs.realpathSync.native(linked) === hook ? linked : hook;
}

export const isInNpxCache = (file: string): boolean => file.split(sep).includes('_npx');

/** The `hook.js` for settings to name: this one, or a copy's where npm may clear this one away. */
export function lastingHook(hook: string, env: NodeJS.ProcessEnv): string {
  if (!isInNpxCache(hook)) return hook;
  const { XDG_DATA_HOME: data = '' } = env;
  const folder = isAbsolute(data) ? data : join(homeFolder(env), '.local', 'share');
  return join(folder, 'driftmend', VERSION, 'dist', 'hook.js');
}

/** Copies the bundles around one `hook.js` to another's place. No hook ever finds half of them. */
export function copyInstallation(hook: string, lasting: string): void {
  const folder = dirname(lasting);
  const draft = `${folder}.${process.pid}.tmp`;
  fs.cpSync(dirname(hook), draft, { recursive: true });
  fs.rmSync(folder, { recursive: true, force: true });
  fs.renameSync(draft, folder);
}
