import { signInFault } from '../../model/connect.ts';
import { redact } from '../../text/redact.ts';
import { modelGap } from '../init/model.ts';
import { note, type Patient, problem, type Remark } from './remark.ts';

export async function modelRemarks({ user, config }: Patient, isOnline: boolean): Promise<Remark[]> {
  const id = user.model ?? config.model;
  const gap = modelGap({ user, config });
  if (!gap) {
    const fault = isOnline && (await signInFault({ id, env: process.env }));
    return fault ? [problem(`${id} cannot be used: ${await redact(fault)}.`)] : [];
  }
  // No key is needed until the person asks for a model. The project's choice may be meant for CI alone.
  const isChosen = user.model !== undefined && id !== 'off';
  return [isChosen ? problem(`${gap} If that is meant, run \`driftmend init --model off\`.`) : note(gap)];
}
