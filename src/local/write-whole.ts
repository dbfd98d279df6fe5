import fs from 'node:fs';
import { type WriteOptions, writeFileSync } from 'atomically';

/** Writes a file whole or not at all. Without `mode` it keeps its own. */
export function writeWhole(file: string, text: string, options: Pick<WriteOptions, 'mode' | 'tmpCreate'> = {}): void {
  // The library takes a partial write, as on a nearly full disk, for a whole one. So Node fills its temporary file.
  function fill(temporary: string): void {
    const { mode } = fs.statSync(temporary);
    const isReadOnly = (mode & 0o200) === 0;
    if (isReadOnly) fs.chmodSync(temporary, mode | 0o200);
    fs.writeFileSync(temporary, text);
    if (isReadOnly) fs.chmodSync(temporary, mode);
  }
  try {
    writeFileSync(file, undefined, { ...options, tmpCreated: fill });
  } catch (error) {
    // A failed write names no file, or only the temporary one.
    throw Object.assign(error as Error, { path: file });
  }
}
