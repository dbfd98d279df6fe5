import { createHash } from 'node:crypto';

/** Git's id for a file with these bytes. */
export const blobIdOf = (bytes: Buffer): string =>
  createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
