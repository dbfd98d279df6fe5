import fs from 'node:fs';
import { delimiter, join } from 'node:path';
import { loadUserConfig, userConfigPath } from '../../config/user.ts';
import { type ModelChoices, personalModel } from '../../local/model.ts';
import type { Piece } from './piece.ts';
import { setKey } from './yaml-text.ts';

const hasClaude = (): boolean =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .some((folder) => ['claude', 'claude.exe'].some((name) => fs.existsSync(join(folder, name))));

/** Why no model would answer, and the remedy. Calls none. */
function gapOf(choices: ModelChoices): string | undefined {
  const model = personalModel(choices);
  const id = choices.flag ?? choices.user.model ?? choices.config.model;
  if (id === 'claude-cli') return hasClaude() ? undefined : 'claude is not on PATH. Install Claude Code and sign in.';
  if (!('unavailable' in model)) return undefined;
  const remedy =
    id === 'off'
      ? ''
      : ' Set ANTHROPIC_API_KEY, or run `driftmend init --model claude-cli` to use your signed-in claude.';
  return `${model.unavailable}.${remedy}`;
}

export function modelGap(choices: ModelChoices): string | undefined {
  const gap = gapOf(choices);
  return gap && `Only the rules will run here, so contradictions go unnoticed: ${gap}`;
}

/** The back end for diagnoses on this machine. The choice holds for all of the person's projects. */
export const modelChoice: Piece = {
  async install({ config, choices, draft, warnings }) {
    const { env } = process;
    const user = await loadUserConfig(env);
    const file = userConfigPath(env);
    if (choices.model !== undefined)
      draft.write(file, setKey(draft.read(file) ?? '', ['model'], choices.model), `model: ${choices.model}`);
    const gap = modelGap({ flag: choices.model, user, config });
    if (gap) warnings.push(gap);
  },
  async remove({ notes }) {
    const { model } = await loadUserConfig(process.env).catch(() => ({ model: undefined }));
    if (model) notes.push(`Your choice of model stays in ${userConfigPath(process.env)}: all your projects share it.`);
  },
};
