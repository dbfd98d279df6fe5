import { loadUserConfig, userConfigPath } from '../../config/user.ts';
import { connectModel } from '../../model/connect.ts';
import type { Piece } from './piece.ts';
import { setKey } from './yaml-text.ts';

/** The back end for diagnoses on this machine. The choice holds for all of the person's projects. */
export const modelChoice: Piece = {
  async install({ config, choices, draft, warnings }) {
    const { env } = process;
    const user = await loadUserConfig(env);
    const file = userConfigPath(env);
    if (choices.model !== undefined)
      draft.write(file, setKey(draft.read(file) ?? '', 'model', choices.model), `model: ${choices.model}`);
    const id = choices.model ?? user.model ?? config.model;
    if (id === 'claude-cli') return;
    const model = connectModel({ id, env, maxCostUsd: config.maxCostUsd });
    if (!('unavailable' in model)) return;
    const remedy =
      id === 'off' ? '' : ' Set ANTHROPIC_API_KEY, or add --model claude-cli to use your signed-in claude.';
    warnings.push(`Only the rules will run here, so contradictions go unnoticed: ${model.unavailable}.${remedy}`);
  },
  async remove({ notes }) {
    const { model } = await loadUserConfig(process.env).catch(() => ({ model: undefined }));
    if (model) notes.push(`Your choice of model stays in ${userConfigPath(process.env)}: all your projects share it.`);
  },
};
