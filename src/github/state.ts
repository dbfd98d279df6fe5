// The Store of a workflow, which has no disk that lasts. docs/formats.md has the format.
import * as z from 'zod';
import { UserError } from '../errors.ts';
import { DAY_MS } from '../heal/ci/time.ts';
import type { Store } from '../store.ts';
import { digest } from '../text/digest.ts';
import { explained, type Repository } from './api.ts';
import { blobReader } from './blobs.ts';
import { advanceRef, createCommit, refHead } from './commit.ts';
import { commitReader } from './snapshot.ts';

/** No branch, so it starts no workflow and a clone does not fetch it. */
const REF = 'driftmend/state';
const INDEX = 'state.json';
const VERSION = 1;
/** Each flush sends the whole index, so a longer value has a file of its own, which is read only when it is needed. */
const MAX_INLINE_CHARS = 300;

const entrySchema = z.object({
  kind: z.string(),
  key: z.string(),
  expiresAt: z.iso.datetime().optional(),
  value: z.unknown().optional(),
  file: z.string().optional(),
});
const indexSchema = z.object({ version: z.literal(VERSION), documents: z.array(entrySchema) });
type Entry = z.infer<typeof entrySchema>;

/** Its writes are stored by `flush`. Once that has failed, every write fails, as if the run had been cut off there. */
export interface BufferedStore extends Store {
  flush(): Promise<void>;
}

const damaged = (): UserError =>
  new UserError(`\`refs/${REF}\` is damaged. To start afresh, run \`git push origin :refs/${REF}\`.`);

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged();
  }
}

function entriesIn(text: string): Entry[] {
  const json = parseJson(text);
  const index = indexSchema.safeParse(json);
  if (index.success) return index.data.documents;
  if (!z.object({ version: z.number().gt(VERSION) }).safeParse(json).success) throw damaged();
  throw new UserError(`A later Driftmend wrote \`refs/${REF}\`. Upgrade the Action in this workflow.`);
}

const idOf = (kind: string, key: string): string => `${kind}/${key}`;
const isKept = ({ expiresAt }: Entry): boolean => expiresAt === undefined || Date.parse(expiresAt) > Date.now();
const filesOf = (entries: Entry[]): Set<string> => new Set(entries.flatMap(({ file }) => file ?? []));

/** For one run at a time. */
export async function openState(repository: Repository): Promise<BufferedStore> {
  let head = await explained(`read \`refs/${REF}\``, 'contents: write', refHead(repository, REF));
  const opened = head === undefined ? undefined : await commitReader(repository)(head);
  const blobs = blobReader(repository);
  /** The files that this run has made. */
  const made = new Map<string, string>();

  async function textOf(file: string): Promise<string> {
    const blob = opened?.files.get(file);
    const text = made.get(file) ?? (blob && (await blobs.read(blob)));
    if (text === undefined) throw damaged();
    return text;
  }
  const read = async ({ file, value }: Entry): Promise<unknown> =>
    parseJson(file === undefined ? JSON.stringify(value) : await textOf(file));

  let stored = opened ? entriesIn(await textOf(INDEX)) : [];
  const entries = new Map(stored.filter(isKept).map((entry) => [idOf(entry.kind, entry.key), entry]));

  async function write(): Promise<void> {
    const documents = [...entries.values()];
    if (JSON.stringify(documents) === JSON.stringify(stored)) return;
    const [before, after] = [filesOf(stored), filesOf(documents)];
    const patch = new Map<string, string | null>([[INDEX, JSON.stringify({ version: VERSION, documents })]]);
    for (const file of before) if (!after.has(file)) patch.set(file, null);
    for (const file of after) if (!before.has(file)) patch.set(file, await textOf(file));
    const commit = await createCommit(repository, { parent: head, content: { patch }, message: 'Store the work' });
    if ((await advanceRef(repository, REF, commit, head)) === 'moved') {
      throw new UserError(`Another run has moved \`refs/${REF}\`. Give the job a \`concurrency\` group.`);
    }
    [head, stored] = [commit, documents];
  }

  let flushed = Promise.resolve();
  return {
    async get<Value>(kind: string, key: string) {
      const entry = entries.get(idOf(kind, key));
      return entry && ((await read(entry)) as Value);
    },
    list: <Value>(kind: string) =>
      Promise.all([...entries.values()].filter((entry) => entry.kind === kind).map(read)) as Promise<Value[]>,
    async put(kind, key, value, keepDays) {
      await flushed;
      const text = JSON.stringify(value);
      const file = text.length > MAX_INLINE_CHARS ? `documents/${digest(text, 32)}.json` : undefined;
      if (file) made.set(file, text);
      const expiresAt = keepDays === undefined ? undefined : new Date(Date.now() + keepDays * DAY_MS).toISOString();
      entries.set(idOf(kind, key), { kind, key, expiresAt, ...(file ? { file } : { value: JSON.parse(text) }) });
    },
    async delete(kind, key) {
      await flushed;
      entries.delete(idOf(kind, key));
    },
    flush() {
      flushed = flushed.then(() => explained(`write to \`refs/${REF}\``, 'contents: write', write()));
      return flushed;
    },
  };
}
