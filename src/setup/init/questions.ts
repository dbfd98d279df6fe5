import { confirm, isCancel, note, select } from '@clack/prompts';
import { loadUserConfig } from '../../config/user.ts';
import { UserError } from '../../errors.ts';
import { HEAL_PUSH_RISK, isHealPushSettled } from './heal-push.ts';
import type { Choices, Setup } from './piece.ts';
import { isSettled } from './switches.ts';

function answered<Answer>(answer: Answer): Exclude<Answer, symbol> {
  if (isCancel(answer)) throw new UserError('Cancelled. Nothing was changed.');
  return answer as Exclude<Answer, symbol>;
}

/** Asks what no flag and no earlier run has settled. */
export async function askChoices(setup: Setup): Promise<Choices> {
  const choices = { ...setup.choices };
  if (choices.ledger === undefined && choices.workflow && setup.inGit && !isSettled(setup, 'ledger')) {
    const message = 'Keep a ledger of proposals and decisions on the branch driftmend/data?';
    choices.ledger = answered(await confirm({ message, initialValue: false }));
  }
  if (choices.readCode === undefined && !isSettled(setup, 'readCode')) {
    const message = 'Send source code to the model, to find statements that the code contradicts?';
    choices.readCode = answered(await confirm({ message, initialValue: false }));
  }
  if (choices.healPush === undefined && choices.workflow && setup.inGit && !isHealPushSettled(setup)) {
    note(HEAL_PUSH_RISK.join('\n'), 'Healing CI on GitHub');
    const message = 'Let Driftmend push its fixes to CI without asking?';
    choices.healPush = answered(await confirm({ message, initialValue: false }));
  }
  if (choices.model === undefined && (await loadUserConfig(process.env)).model === undefined) {
    const options = [
      { value: '', label: 'The Anthropic API', hint: 'needs ANTHROPIC_API_KEY' },
      { value: 'claude-cli', label: 'Your signed-in claude', hint: 'uses your subscription' },
      { value: 'off', label: 'No model', hint: 'only the rules run' },
    ];
    // The first is recorded as nothing, so that each project's own model still holds.
    choices.model =
      answered(await select({ message: 'What should diagnose edits on this machine?', options })) || undefined;
  }
  return choices;
}
