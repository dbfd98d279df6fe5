import type { Project } from '../../local/project.ts';
import type { AnswerStore } from '../../model/model.ts';
import { recordedAnswers } from '../../proposals/answers.ts';
import { answersInGitFolder } from '../../proposals/disk/git-answers.ts';
import { fetchedLedger, isSeenByGit, localRecords, writeRecords } from '../../proposals/disk/records.ts';
import { loadProposals } from '../../proposals/records.ts';
import { rejectionsIn } from '../../proposals/rejections.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import type { Rejection } from '../diagnosis.ts';

export interface Remembered {
  rejected: Rejection[];
  answers: AnswerStore;
}

/**
 * What this machine's records and the fetched ledger hold for a diagnosis. New answers become records only with
 * `record`. Otherwise, with `readCode`, they go to git's folder, so that the next run takes up what the cap left.
 */
export async function remembered(project: Project, record: boolean): Promise<Remembered> {
  const { root, config } = project;
  const local = localRecords(root);
  const ledger = config.ledger ? await fetchedLedger(root) : undefined;
  const loaded = await Promise.all((ledger ? [local, ledger] : [local]).map(loadProposals));
  // A clean verdict that came with a clone would pass for a check that nobody made.
  const madeHere: Snapshot = {
    ...local,
    read: (paths) => local.read([...paths].filter((path) => !isSeenByGit(project, `.claude/${path}`))),
  };
  const own = recordedAnswers(madeHere, (patch) => (record ? writeRecords(root, patch) : undefined));
  const shared = ledger && recordedAnswers(ledger, () => {});
  const aside = config.readCode ? await answersInGitFolder(root) : undefined;
  return {
    rejected: rejectionsIn(loaded.flatMap(({ records }) => records)),
    answers: {
      get: async (key) => (await own.get(key)) ?? (await aside?.get(key)) ?? shared?.get(key),
      set: (record ? own : (aside ?? own)).set,
    },
  };
}
