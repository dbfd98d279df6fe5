import { setImmediate } from 'node:timers/promises';
import { explained, type Repository } from './api.ts';

// GitHub ends a query after ten seconds.
const MAX_BATCH_BLOBS = 100;
const MAX_BATCH_BYTES = 4 * 1024 * 1024;

export interface Blob {
  id: string;
  bytes: number;
}

export interface BlobReader {
  read(blob: Blob): Promise<string>;
  /** Whether it has been asked for, so that reading it costs nothing more. */
  has(id: string): boolean;
}

/** How many requests these blobs fill. A few blobs are a small part of one. */
export const requestsFor = (blobs: readonly Blob[]): number =>
  Math.max(blobs.length / MAX_BATCH_BLOBS, blobs.reduce((sum, { bytes }) => sum + bytes, 0) / MAX_BATCH_BYTES);

type Texts = Map<string, string>;

interface Reply {
  repository: Record<string, { text: string | null; isTruncated: boolean } | null>;
}

async function fetchWhole({ api, name }: Repository, id: string): Promise<string> {
  const { data } = await api.rest.git.getBlob({ ...name, file_sha: id });
  return Buffer.from(data.content, 'base64').toString();
}

async function fetchBatch(repository: Repository, blobs: readonly Blob[]): Promise<Texts> {
  const fields = blobs.map(({ id }, index) => `b${index}: object(oid: "${id}") { ... on Blob { text isTruncated } }`);
  const query = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields.join(' ')} } }`;
  const reply = await repository.api.graphql<Reply>(query, repository.name);
  const texts = blobs.map(async ({ id, bytes }, index): Promise<[string, string]> => {
    const blob = reply.repository[`b${index}`];
    // GraphQL cuts long text, leaves out what looks binary and converts other encodings.
    const text = blob?.isTruncated ? null : blob?.text;
    return [
      id,
      typeof text === 'string' && Buffer.byteLength(text) === bytes ? text : await fetchWhole(repository, id),
    ];
  });
  return new Map(await Promise.all(texts));
}

/** Reads each blob once. Blobs asked for in the same turn of the event loop share a request. */
export function blobReader(repository: Repository): BlobReader {
  const requests = new Map<string, Promise<Texts>>();
  let open: { blobs: Blob[]; bytes: number; texts: Promise<Texts> } | undefined;

  async function send(blobs: Blob[]): Promise<Texts> {
    await setImmediate();
    if (open?.blobs === blobs) open = undefined;
    return explained('read files', 'contents: read', fetchBatch(repository, blobs));
  }

  function enqueue(blob: Blob): Promise<Texts> {
    if (!open || open.blobs.length === MAX_BATCH_BLOBS || open.bytes + blob.bytes > MAX_BATCH_BYTES) {
      const blobs: Blob[] = [];
      open = { blobs, bytes: 0, texts: send(blobs) };
    }
    open.blobs.push(blob);
    open.bytes += blob.bytes;
    requests.set(blob.id, open.texts);
    return open.texts;
  }

  return {
    read: async (blob) => (await (requests.get(blob.id) ?? enqueue(blob))).get(blob.id) as string,
    has: (id) => requests.has(id),
  };
}
