import type { Related } from '../../proposals/finding.ts';
import { compact } from '../../text/markdown.ts';
import { redact } from '../../text/redact.ts';
import { maskedLines, type Source, type Span } from './source.ts';

/** Where a quote stands. `lead` and `tail` are the rest of its first and last line, as the model saw them. */
export interface Passage extends Span {
  quote: string;
  lead: string;
  tail: string;
}

/** The column of a line's `n`th character that is not white space, from 0. */
const columnOf = (line: string, n: number): number => [...line.matchAll(/\S/g)][n]?.index ?? line.length;

/** Enough to choose among repeats, and a bound on the work that a one-letter quote makes. */
const MAX_OCCURRENCES = 200;

/** Every place where a quote stands, exactly but for white space, nearest to line `near` first. */
export async function occurrences(source: Source, quote: string, near = 1): Promise<Passage[]> {
  const wanted = compact(quote);
  if (wanted === '') return [];
  const lines = await maskedLines(source);
  const starts: number[] = [];
  let text = '';
  for (const line of lines) {
    starts.push(text.length);
    text += compact(line);
  }
  const place = (offset: number): { line: number; text: string; column: number } => {
    const index = starts.findLastIndex((start) => start <= offset);
    const line = lines[index] ?? '';
    return { line: index + 1, text: line, column: columnOf(line, offset - (starts[index] ?? 0)) };
  };

  const found: Passage[] = [];
  let at = text.indexOf(wanted);
  for (; at >= 0 && found.length < MAX_OCCURRENCES; at = text.indexOf(wanted, at + wanted.length)) {
    const [first, last] = [place(at), place(at + wanted.length - 1)];
    const [lead, tail] = [first.text.slice(0, first.column), last.text.slice(last.column + 1)];
    found.push({ source, line: first.line, endLine: last.line, quote, lead, tail });
  }
  return found.sort((a, b) => Math.abs(a.line - near) - Math.abs(b.line - near));
}

const fillsItsLines = ({ lead, tail }: Passage): boolean => (lead + tail).trim() === '';

/** Where the whole lines that a finding stored stand today, nearest first. */
export async function placesIn(sources: readonly Source[], { path, line, text = '' }: Related): Promise<Span[]> {
  const source = sources.find((candidate) => candidate.path === path);
  return source ? (await occurrences(source, await redact(text), line)).filter(fillsItsLines) : [];
}
