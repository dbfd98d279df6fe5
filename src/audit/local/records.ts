import type { AnswerStore } from '../../model/model.ts';
import { recordedAnswers } from '../../proposals/answers.ts';
import { keepOutOfGit } from '../../proposals/disk/drift-folder.ts';
import { withQueueLock } from '../../proposals/disk/lock.ts';
import { localRecords, readRecord, writeRecords } from '../../proposals/disk/records.ts';
import { entryOf, HISTORY_PATH, withEntry } from '../history.ts';
import type { Audit, HistoryEntry } from '../result.ts';

const UNNAMED = { target: '~/.claude', summary: '', reason: '', revert: '' };

/** Of the home folder, a project's history holds only figures. Its repairs are logged where they are made. */
function withoutHomeText(entry: HistoryEntry): HistoryEntry {
  return {
    ...entry,
    repairs: entry.repairs.map((repair) => (repair.place === 'home' ? { ...repair, ...UNNAMED } : repair)),
    alarms: entry.alarms.map((alarm) => (alarm.includes('~/') ? 'A repair in the home folder had no effect.' : alarm)),
  };
}

export const recordAudit = (root: string, audit: Audit): Promise<void> =>
  withQueueLock(root, async () => {
    keepOutOfGit(root, 'audit');
    const history = withEntry(readRecord(root, HISTORY_PATH), withoutHomeText(entryOf(audit)));
    writeRecords(root, new Map([[HISTORY_PATH, history]]));
  });

/** An answer may quote the home folder's documents or transcripts, so new ones are kept there. */
export function answersAtHome(home: string, known: AnswerStore): AnswerStore {
  const own = recordedAnswers(localRecords(home), (patch) => {
    keepOutOfGit(home, 'answers');
    writeRecords(home, patch);
  });
  return { get: async (key) => (await own.get(key)) ?? known.get(key), set: own.set };
}
