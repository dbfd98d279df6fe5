import {
  loadUserConfig,
  type ProjectSettings,
  projectSettings,
  resolveUserPath,
  userConfigPath,
} from '../../config/user.ts';
import { VERIFY_SCRIPT, verifyScript } from '../../heal/local/checks.ts';
import type { Piece, Setup } from './piece.ts';
import { removeKey, setKey } from './yaml-text.ts';

/** The switch is in the person's own file, since the plugin's hook runs in every project. */
async function setSwitch({ root, draft }: Setup, on: boolean): Promise<void> {
  const { env } = process;
  const real = resolveUserPath('.', root, env);
  const { projects } = await loadUserConfig(env);
  const folder = Object.keys(projects).find((key) => resolveUserPath(key, root, env) === real) ?? real;
  if (on === (projects[folder]?.stopHook ?? false)) return;
  const file = userConfigPath(env);
  const text = draft.read(file) ?? '';
  const path = ['projects', folder, 'stopHook'];
  draft.write(file, on ? setKey(text, path, true) : removeKey(text, path), `Stop hook ${on ? 'on' : 'off'}`);
}

export const stopCheckGap = (root: string, { verify, accept }: ProjectSettings): string | undefined =>
  verify || accept || verifyScript(root)
    ? undefined
    : `The Stop hook has no check to run. Set verify for this project in ${userConfigPath(process.env)}, or write ${VERIFY_SCRIPT}.`;

/** Whether the Stop hook also runs the project's check. */
export const stopHook: Piece = {
  async install(setup) {
    const { root, choices, warnings } = setup;
    const { env } = process;
    const settings = projectSettings(await loadUserConfig(env), root, env);
    if (choices.stopHook !== undefined) await setSwitch(setup, choices.stopHook);
    if (!(choices.stopHook ?? settings.stopHook)) return;
    const gap = stopCheckGap(root, settings);
    if (gap) warnings.push(gap);
  },
  async remove(setup) {
    if (!setup.choices.hooks) return;
    // A fault in the person's file is no reason to keep the rest installed.
    await setSwitch(setup, false).catch((error: Error) =>
      setup.warnings.push(`stopHook was left as it is: ${error.message}`),
    );
  },
};
