import { sandboxFaultHere } from '../../heal/local/sandbox.ts';
import { historyGap, missingHistory } from '../../local/missing-history.ts';
import { note, type Patient, type Remark } from './remark.ts';

export async function historyRemarks({ root, inGit }: Patient): Promise<Remark[]> {
  if (!inGit)
    return [note('This is not a git repository, so moves are not followed and heal cannot run. Run `git init`.')];
  const missing = await missingHistory(root);
  return missing ? [note(historyGap(missing))] : [];
}

export async function sandboxRemarks({ root }: Patient): Promise<Remark[]> {
  const fault = await sandboxFaultHere(root);
  if (!fault) return [];
  const remedy = process.platform === 'linux' ? 'Install bubblewrap and allow user namespaces' : 'Use a container';
  return [note(`heal would run model-written code with your rights: ${fault}. ${remedy} to confine it.`)];
}
