import { createHash } from 'node:crypto';

/** The first `length` of the 64 hex digits of a text's SHA-256. Stored ids are made with it, so it cannot change. */
export const digest = (text: string, length = 12): string =>
  createHash('sha256').update(text).digest('hex').slice(0, length);
