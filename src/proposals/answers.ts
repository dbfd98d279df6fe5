import type { AnswerStore } from '../model/model.ts';
import type { Patch } from '../repo/patch.ts';
import { readText, type Snapshot } from '../repo/snapshot.ts';
import { jsonIn } from './json-record.ts';
import { isNewer } from './version.ts';

export const ANSWERS_FOLDER = 'drift/answers';

type StoredAnswer = { version?: unknown; answer?: unknown };

const pathOf = (key: string): string => `${ANSWERS_FOLDER}/${key.slice(0, 2)}/${key.slice(2)}.json`;

/** The model's answers as records, so that no verdict, clean or not, is asked for twice. */
export function recordedAnswers(home: Snapshot, write: (patch: Patch) => void | Promise<void>): AnswerStore {
  const newer = new Set<string>();
  return {
    async get(key) {
      const record = jsonIn((await readText(home, pathOf(key))) ?? '') as StoredAnswer | null | undefined;
      if (isNewer(record)) newer.add(key);
      // A damaged answer costs one more call, and is then replaced.
      return record?.version === 1 ? record.answer : undefined;
    },
    async set(key, answer) {
      if (!newer.has(key)) await write(new Map([[pathOf(key), `${JSON.stringify({ version: 1, answer })}\n`]]));
    },
  };
}
