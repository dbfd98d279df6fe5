import type { AnswerStore } from '../model/model.ts';
import { withoutBom } from '../repo/edit.ts';
import type { Patch } from '../repo/patch.ts';
import { readText, type Snapshot } from '../repo/snapshot.ts';
import { isNewer } from './version.ts';

export const ANSWERS_FOLDER = 'drift/answers';

const pathOf = (key: string): string => `${ANSWERS_FOLDER}/${key.slice(0, 2)}/${key.slice(2)}.json`;

async function recordAt(home: Snapshot, key: string): Promise<{ version?: number; answer?: unknown } | undefined> {
  const text = await readText(home, pathOf(key));
  try {
    return text === undefined ? undefined : JSON.parse(withoutBom(text));
  } catch {
    // A damaged answer costs one more call, and is then replaced.
    return undefined;
  }
}

/** The model's answers as records, so that no verdict, clean or not, is asked for twice. */
export const recordedAnswers = (home: Snapshot, write: (patch: Patch) => void | Promise<void>): AnswerStore => ({
  async get(key) {
    const record = await recordAt(home, key);
    return record?.version === 1 ? record.answer : undefined;
  },
  async set(key, answer) {
    if (isNewer(await recordAt(home, key))) return;
    await write(new Map([[pathOf(key), `${JSON.stringify({ version: 1, answer })}\n`]]));
  },
});
