import fs from 'node:fs';
import { join } from 'node:path';

const CHUNK_BYTES = 1 << 20;
/** A pasted image makes a line of a few megabytes. */
export const MAX_LINE_BYTES = 32 << 20;
const NEWLINE = 10;

/** Calls `visit` with each transcript written to since a time, also behind links. Gives the paths that could not be read. */
export function eachTranscript(folder: string, since: number, visit: (file: string) => void): string[] {
  const walked = new Set<string>();
  const unreadable: string[] = [];
  function walk(path: string): void {
    try {
      const stats = fs.statSync(path);
      if (stats.isFile() && path.endsWith('.jsonl') && stats.mtimeMs >= since) visit(path);
      const real = stats.isDirectory() && fs.realpathSync.native(path);
      if (!real || walked.has(real)) return;
      walked.add(real);
      for (const name of fs.readdirSync(real).sort()) walk(join(real, name));
    } catch (error) {
      if (!('syscall' in Object(error))) throw error;
      unreadable.push(path);
    }
  }
  if (fs.existsSync(folder)) walk(folder);
  return unreadable;
}

/**
 * Calls `visit` with the bytes of each line, which are valid only during the call, or with nothing for a line past the
 * limit. Most lines are never needed as text, and decoding them all would cost more than the rest of the count.
 */
export function eachLine(file: string, visit: (line: Buffer | undefined) => void): void {
  const descriptor = fs.openSync(file, 'r');
  try {
    let buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, fs.fstatSync(descriptor).size + 1));
    let kept = 0;
    let overlong = false;
    for (;;) {
      const read = fs.readSync(descriptor, buffer, kept, buffer.length - kept, null);
      const filled = buffer.subarray(0, kept + read);
      let start = 0;
      for (let end = filled.indexOf(NEWLINE, kept); end >= 0; end = filled.indexOf(NEWLINE, start)) {
        visit(overlong ? undefined : filled.subarray(start, end));
        overlong = false;
        start = end + 1;
      }
      kept = filled.copy(buffer, 0, start);
      if (read === 0) break;
      if (kept >= MAX_LINE_BYTES) [kept, overlong] = [0, true];
      else if (kept === buffer.length) buffer = Buffer.concat([buffer], 2 * kept);
    }
    if (kept > 0 || overlong) visit(overlong ? undefined : buffer.subarray(0, kept));
  } finally {
    fs.closeSync(descriptor);
  }
}
