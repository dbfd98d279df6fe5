import { createHash } from 'node:crypto';

/** A short name for a text. Stored ids are made with it, so it cannot change. */
export const digest = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12);
