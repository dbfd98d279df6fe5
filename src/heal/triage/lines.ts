import { StringDecoder } from 'node:string_decoder';
import { MAX_LOG_BYTES } from '../../limits.ts';
import { MASK } from '../../text/redact.ts';
import type { Log } from './result.ts';

const MAX_LINE = 2000;
/** Room for the colour codes of a line that will be cut anyway. */
const MAX_RAW_LINE = 32_000;
const BATCH_BYTES = 65_536;

/** Also colours that were saved in caret notation. */
const CONTROLS =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is removed
  /\x1b(?:\[[0-?]{0,64}[ -/]{0,4}[@-~]|\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)|[()][A-Z\d]|[78=>M])?|[\0-\x08\v\f\x0e-\x1f\x7f\uFEFF]|\^\[\[[\d;]{0,32}m/g;
/** As GitHub writes it, with the job and step that `gh run view --log` puts first, and as Jenkins does. */
const TIMESTAMP =
  /^(?:[^\t]{1,200}\t[^\t]{1,200}\t)?(?:\[?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?Z\]?(?: |$)){1,2}/;

/** What a terminal is left showing of a progress bar. */
const lastDrawn = (line: string): string => line.split('\r').findLast((part) => part.trim() !== '') ?? '';

/** Drops the last word too, because half a secret is no longer recognised as one. */
const cut = (line: string): string => `${line.slice(0, MAX_LINE).replace(/[!-~]{1,200}$|[\uD800-\uDBFF]$/, '')}…`;

function plain(raw: string): string {
  const text = raw.replace(TIMESTAMP, '').trimEnd();
  const line = text.includes('\r') ? lastDrawn(text) : text;
  return line.length > MAX_LINE ? cut(line) : line;
}

/** Keeps an unfinished line small, whether it is one long text or is redrawn again and again. */
function bounded(rest: string): string {
  if (rest.length <= MAX_RAW_LINE) return rest;
  const redrawn = rest.lastIndexOf('\r', rest.trimEnd().length - 1) + 1;
  return rest.slice(redrawn, redrawn + MAX_RAW_LINE);
}

/** A private key of 8,192 bits has about a hundred lines. */
const MAX_KEY_LINES = 120;

/** Masks the body of each private key as the log goes by: an excerpt may show its lines without the one that names it. */
function keyMasker(): (line: string) => string {
  let left = 0;
  return (line) => {
    if (line.includes('PRIVATE KEY')) {
      left = line.lastIndexOf('-----BEGIN') > line.lastIndexOf('-----END') ? MAX_KEY_LINES : 0;
      return line;
    }
    return left-- > 0 ? line.replace(/[A-Za-z\d+/]{40,}={0,2}|(?<!\S)[A-Za-z\d+/]{2,39}={1,2}$/g, MASK) : line;
  };
}

export class LogTooLarge extends Error {}

/** The log in batches of plain lines: no BOM, colours, timestamps or overwritten progress, and none overlong. */
export async function* logLines(log: Log): AsyncIterable<string[]> {
  const decoder = new StringDecoder('utf8');
  const masked = keyMasker();
  const lines = (text: string): string[] => text.replace(CONTROLS, '').split('\n').map(plain).map(masked);
  let rest = '';
  let bytes = 0;
  for await (const chunk of log()) {
    bytes += chunk.length;
    if (bytes > MAX_LOG_BYTES) throw new LogTooLarge();
    for (let start = 0; start < chunk.length; start += BATCH_BYTES) {
      const text = rest + decoder.write(chunk.subarray(start, start + BATCH_BYTES));
      const end = text.lastIndexOf('\n');
      rest = bounded(text.slice(end + 1));
      if (end >= 0) yield lines(text.slice(0, end));
    }
  }
  rest += decoder.end();
  if (rest !== '') yield lines(rest);
}
