import { Parser } from 'tar/parse';
import { blobIdOf } from '../repo/blob-id.ts';
import type { Repository } from './api.ts';
import type { Blob } from './blobs.ts';
import { NO_RETRY } from './write.ts';

/**
 * Streams a commit's archive, and gives the contents of `wanted` paths by blob id. Some may be missing: attributes such
 * as `export-ignore` and `export-subst` alter an archive, so only what has its blob's id is believed.
 */
export async function readArchive(
  { api, name }: Repository,
  commit: string,
  wanted: ReadonlyMap<string, Blob>,
): Promise<Map<string, Buffer>> {
  const contents = new Map<string, Buffer>();
  const parser = new Parser({
    onReadEntry(entry) {
      // Everything lies in one folder, named after the repository and the commit.
      const blob = wanted.get(entry.path.slice(entry.path.indexOf('/') + 1));
      if (blob?.bytes !== entry.size) return void entry.resume();
      const chunks: Buffer[] = [];
      entry.on('end', () => {
        const bytes = Buffer.concat(chunks);
        if (blobIdOf(bytes) === blob.id) contents.set(blob.id, bytes);
      });
      entry.on('data', (chunk) => chunks.push(chunk));
    },
  });
  try {
    const request = { ...NO_RETRY.request, parseSuccessResponseBody: false };
    const { data } = await api.rest.repos.downloadTarballArchive({ ...name, ref: commit, request });
    for await (const chunk of data as AsyncIterable<Uint8Array>) parser.write(Buffer.from(chunk));
    parser.end();
  } catch {
    // Archives come from another host, which a firewall may bar. What is missing is read as blobs, which report any failure.
  }
  return contents;
}
