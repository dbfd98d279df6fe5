import { recordedAnswers } from '../confirm/answers.ts';
import { loadProposals } from '../confirm/records.ts';
import { rejectionsIn } from '../confirm/rejections.ts';
import type { Rejection } from '../drift/diagnosis.ts';
import type { AnswerStore } from '../model/model.ts';
import type { Project } from './project.ts';
import { fetchedLedger, localRecords, writeRecords } from './records.ts';

export interface Remembered {
  rejected: Rejection[];
  answers: AnswerStore;
}

/** What this machine's records and the fetched ledger hold for a diagnosis. New answers are kept only with `record`. */
export async function remembered({ root, config }: Project, record: boolean): Promise<Remembered> {
  const local = localRecords(root);
  const ledger = config.ledger ? await fetchedLedger(root) : undefined;
  const loaded = await Promise.all((ledger ? [local, ledger] : [local]).map(loadProposals));
  const own = recordedAnswers(local, (patch) => (record ? writeRecords(root, patch) : undefined));
  const shared = ledger && recordedAnswers(ledger, () => {});
  return {
    rejected: rejectionsIn(loaded.flatMap(({ records }) => records)),
    answers: { get: async (key) => (await own.get(key)) ?? shared?.get(key), set: own.set },
  };
}
