import { MAX_FILE_BYTES } from '../limits.ts';
import { isSecretFile } from '../model/material.ts';
import type { FileContent } from '../repo/snapshot.ts';
import type { Repository } from './api.ts';
import { type Blob, blobReader, requestsFor } from './blobs.ts';

const MIB = 1024 * 1024;
/** For the blobs of one commit. Past this, its archive is cheaper. */
const MAX_REQUESTS = 4;
/** An archive holds every file, so it must save a request for each so many bytes of the tree. */
const ARCHIVE_BYTES_A_REQUEST = 32 * MIB;
/** Of an archive, what is kept for later reads beside the files that were asked for. */
const MAX_SPARE_BYTES = 128 * MIB;

type Files = ReadonlyMap<string, Blob>;
type Load = (paths: string[]) => Promise<Map<string, FileContent>>;

const isReadable = ({ bytes }: Blob): boolean => bytes <= MAX_FILE_BYTES;

/** The files that a later read may want, smallest first while they fit. None of them may hold secrets. */
function spare(files: readonly [string, Blob][]): [string, Blob][] {
  let room = MAX_SPARE_BYTES;
  return files
    .filter(([path]) => !isSecretFile(path))
    .sort(([, a], [, b]) => a.bytes - b.bytes)
    .filter(([, { bytes }]) => {
      room -= bytes;
      return room >= 0;
    });
}

/** Reads the files of commits: a few as blobs, and many from the commit's archive, which is downloaded at most once. */
export function textReader(repository: Repository): (commit: string, files: Files) => Load {
  const blobs = blobReader(repository);
  const unpacked = new Map<string, Buffer>();
  const downloaded = new Set<string>();
  let downloads = Promise.resolve();

  const isMissing = ([, blob]: [string, Blob]): boolean =>
    isReadable(blob) && !unpacked.has(blob.id) && !blobs.has(blob.id);

  async function contentOf(blob: Blob): Promise<FileContent> {
    const { id, bytes } = blob;
    return isReadable(blob) ? { bytes, text: unpacked.get(id)?.toString() ?? (await blobs.read(blob)) } : { bytes };
  }

  return (commit, files) => {
    const treeBytes = [...files.values()].reduce((sum, { bytes }) => sum + bytes, 0);
    let requests = 0;

    async function downloadIfCheaper(asked: readonly [string, Blob][]): Promise<void> {
      const missing = asked.filter(isMissing);
      requests += requestsFor([...new Map(missing.map(([, blob]) => [blob.id, blob])).values()]);
      const isCheaper = requests > MAX_REQUESTS && treeBytes <= requests * ARCHIVE_BYTES_A_REQUEST;
      if (!isCheaper || missing.length === 0 || downloaded.has(commit)) return;
      downloaded.add(commit);
      const { readArchive } = await import('./archive.ts');
      const wanted = new Map([...missing, ...spare([...files].filter(isMissing))]);
      for (const [id, bytes] of await readArchive(repository, commit, wanted)) unpacked.set(id, bytes);
    }

    return async (paths) => {
      const asked = paths.map((path): [string, Blob] => [path, files.get(path) as Blob]);
      // One after another, since one commit's archive holds most of the next one's files.
      downloads = downloads.then(() => downloadIfCheaper(asked));
      await downloads;
      return new Map(await Promise.all(asked.map(async ([path, blob]) => [path, await contentOf(blob)] as const)));
    };
  };
}
