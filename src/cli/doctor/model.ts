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
  return [id === 'off' ? note(gap) : problem(`${gap} If that is meant, run \`driftmend init --model off\`.`)];
}
