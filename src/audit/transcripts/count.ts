import { plural } from '../../text/plural.ts';
import type { Measurement, Share } from '../metrics.ts';
import { fieldsOf, type Reading, readEntry, stringOf, toolCalled } from './entry.ts';
import { frustrationTest } from './frustration.ts';
import { eachLine, eachTranscript, MAX_LINE_BYTES } from './lines.ts';

/** Calls are answered soon after they are made, so only the latest are remembered. */
const RECENT_CALLS = 200;

export interface CountOptions {
  /** Milliseconds since the epoch. */
  since: number;
  phrases: readonly string[];
  /** Sees each entry that is counted. */
  onReading?(reading: Reading, isFrustrated: boolean): void;
}

const sharesOf = (counts: Map<string, number>): Share[] =>
  [...counts].map(([name, value]) => ({ name, value })).sort((a, b) => b.value - a.value || (a.name < b.name ? -1 : 1));

const total = (counts: Map<string, number>): number => [...counts.values()].reduce((sum, count) => sum + count, 0);

function add(counts: Map<string, number>, name: string): void {
  counts.set(name, (counts.get(name) ?? 0) + 1);
}

function parse(text: string): Record<string, unknown> | undefined {
  try {
    return fieldsOf(JSON.parse(text));
  } catch {
    return undefined;
  }
}

// Quotes inside a JSON string are escaped, so these byte strings can only be keys or whole values.
const [USER, QUEUED, TOOL_USE, TOOL_RESULT] = ['"user"', '"queued_command"', '"tool_use"', '"tool_use_id":'].map(
  (text) => Buffer.from(text),
) as [Buffer, Buffer, Buffer, Buffer];
const BLOCKED = Buffer.from('"hook_blocking_error"');
const ERRORS = ['"is_error":true', '"is_error": true'].map((text) => Buffer.from(text));

/** Whether a line may hold something to count. It rules lines out, and only parsing rules one in. */
const mayCount = (line: Buffer): boolean =>
  line.includes(TOOL_RESULT)
    ? ERRORS.some((error) => line.includes(error))
    : line.includes(USER) || line.includes(QUEUED) || line.includes(BLOCKED);

const looksWhole = (line: Buffer): boolean => line[0] === 0x7b && line.at(-1) === 0x7d;

const SKIPPED = {
  damaged: 'cut off or not JSON in UTF-8',
  overlong: `of over ${MAX_LINE_BYTES >> 20} MB`,
  undated: 'with no time',
};

type Cause = keyof typeof SKIPPED;

/** Counts what people typed and what the harness injected since a time, each entry once, in the transcripts under a folder. */
export function countTranscripts(folder: string, { since, phrases, onReading }: CountOptions): Measurement {
  const isFrustrated = frustrationTest(phrases);
  const seen = new Set<string>();
  const hooks = new Map<string, number>();
  const tools = new Map<string, number>();
  const tally = { prompts: 0, frustration: 0, entries: 0, recognised: 0, recent: 0 };
  const skipped = new Map<Cause, { lines: number; first: string }>();
  let calls: string[] = [];
  /** Stop feedback that waits for the next entry, which may name its hook. */
  let unnamed: Reading | undefined;

  function toolOf(id: string): string {
    const names = calls.flatMap((call) =>
      call.includes(id) ? (toolCalled(parse(Buffer.from(call, 'latin1').toString()) ?? {}, id) ?? []) : [],
    );
    return names.at(-1) ?? 'unknown tool';
  }

  function count(reading: Reading): void {
    const { prompt, objections, failedCalls, stopHook } = reading;
    const frustrated = [...objections, prompt ?? ''].some((text) => text !== '' && isFrustrated(text));
    if (prompt !== undefined) tally.prompts++;
    if (frustrated) tally.frustration++;
    if (stopHook !== undefined) add(hooks, stopHook || 'unnamed hook');
    for (const id of failedCalls) add(tools, toolOf(id));
    onReading?.(reading, frustrated);
  }

  function countUnnamed(stopHook = ''): void {
    if (unnamed) count({ ...unnamed, stopHook });
    unnamed = undefined;
  }

  /** Gives the cause, if the line cannot be read. */
  function visit(line: Buffer): Cause | undefined {
    if (line.length < 100_000 && line.includes(TOOL_USE) && calls.push(line.toString('latin1')) > RECENT_CALLS)
      calls.shift();
    // Until one entry shows that the format is known and the period has data, every line is parsed.
    if (tally.recent > 0 && looksWhole(line) && !mayCount(line)) return;
    const text = line.toString().trim();
    if (text === '') return;
    const entry = parse(text);
    if (!entry) return 'damaged';
    tally.entries++;
    const reading = readEntry(entry);
    if (!reading) return;
    countUnnamed(reading.blockedBy);
    const time = Date.parse(stringOf(entry.timestamp));
    if (Number.isNaN(time)) return 'undated';
    tally.recognised++;
    if (time < since) return;
    tally.recent++;
    if (reading.prompt === undefined && reading.stopHook === undefined && reading.failedCalls.length === 0) return;
    const key = stringOf(entry.uuid) || text;
    if (seen.has(key)) return;
    seen.add(key);
    if (reading.stopHook === '') unnamed = reading;
    else count(reading);
  }

  const unreadable = eachTranscript(folder, since, (file) => {
    calls = [];
    let number = 0;
    eachLine(file, (line) => {
      number++;
      const cause = line ? visit(line) : 'overlong';
      if (!cause) return;
      const { lines = 0, first = `${file}:${number}` } = skipped.get(cause) ?? {};
      skipped.set(cause, { lines: lines + 1, first });
    });
    countUnnamed();
  });

  const notes = [
    ...[...skipped].map(
      ([cause, { lines, first }]) =>
        `Skipped ${plural(lines, 'transcript line')} ${SKIPPED[cause]}, ${lines > 1 ? 'the first ' : ''}at \`${first}\`.`,
    ),
    unreadable.length > 0 &&
      `Could not read ${plural(unreadable.length, 'transcript path')}, such as \`${unreadable[0]}\`. Check links and permissions.`,
    tally.entries > 0 &&
      tally.recognised === 0 &&
      "No transcript entry was recognised: Claude Code's format may have changed. Upgrade Driftmend.",
  ].filter((note) => note !== false);
  if (tally.recent === 0) return { metrics: {}, shares: {}, notes };
  return {
    metrics: {
      humanMessages: tally.prompts,
      frustration: tally.frustration,
      stopSpam: total(hooks),
      toolErrors: total(tools),
    },
    shares: { stopSpam: sharesOf(hooks), toolErrors: sharesOf(tools) },
    notes,
  };
}
