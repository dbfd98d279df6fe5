import { clip } from '../../text/markdown.ts';
import { redact } from '../../text/redact.ts';
import type { Signal } from './signals.ts';

const MAX_EXCERPT = 8000;
const MAX_SHOWN_LINE = 400;
const TELLING = 75;
const KEPT_LINES = 600;
const TAIL_LINES = 80;
const GAP = '[…]';

/** How much a line is worth, and how fast that fades over the lines after it. */
const WORTH: Record<Signal, [worth: number, fading: number]> = {
  stopped: [100, 8],
  heading: [95, 2],
  assertion: [95, 3],
  timeout: [90, 5],
  network: [85, 6],
  busy: [85, 6],
  dependency: [95, 4],
  build: [98, 4],
  lint: [95, 4],
  environment: [80, 6],
  exception: [85, 4],
  error: [78, 4],
  mention: [55, 8],
};
const LINES_BEFORE = 4;
const FLOOR = 20;
const FRAME = /^\s*(?:at \S|\d+: +(?:0x|\w+::)|from \S+:\d+:in )/;

export interface Line {
  number: number;
  text: string;
  worth: number;
}

const byWorth = (a: Line, b: Line): number => b.worth - a.worth || b.number - a.number;

/** Keeps the most telling lines of one step: those with a signal, their surroundings, and its end. */
export class Highlights {
  #kept: Line[] = [];
  #recent: Line[] = [];
  #least = FLOOR;
  #glow = 0;
  #fading = 0;
  readonly #counts = new Map<string, number>();

  add(number: number, text: string, signal: Signal | undefined): void {
    this.#glow -= this.#fading;
    if (signal) this.#light(signal, text);
    const worth = this.#glow > FLOOR && FRAME.test(text) ? this.#glow - 15 : this.#glow;
    this.#recent.push({ number, text, worth });
    if (this.#recent.length >= 2 * TAIL_LINES) this.#keep(this.#recent.splice(0, TAIL_LINES));
  }

  lines(): Line[] {
    const recent = this.#recent.map((line, index) => {
      const fromEnd = this.#recent.length - index;
      const asTail = (FRAME.test(line.text) ? 60 : 100) - 9 * Math.log2(fromEnd);
      return { ...line, worth: Math.max(line.worth + (fromEnd < TAIL_LINES ? 8 : 0), asTail) };
    });
    return [...this.#kept, ...recent];
  }

  #count(key: string): number {
    if (this.#counts.size > 20_000) this.#counts.clear();
    const count = (this.#counts.get(key) ?? 0) + 1;
    this.#counts.set(count === 1 ? structuredClone(key) : key, count);
    return count;
  }

  /** The hundredth line of a kind tells less than the first, and a repeated line less still. */
  #light(signal: Signal, text: string): void {
    const [full, fading] = WORTH[signal];
    const repeats = this.#count(text.slice(0, 120).replace(/\d+/g, ''));
    const worth = full - 12 * Math.log2(repeats) - 3 * Math.log2(repeats > 1 ? 8 : this.#count(signal));
    if (worth < this.#glow) return;
    this.#glow = worth;
    this.#fading = fading;
    for (const [index, line] of this.#recent.slice(-LINES_BEFORE).reverse().entries()) {
      line.worth = Math.max(line.worth, worth - 8 * (index + 1));
    }
  }

  #keep(lines: Line[]): void {
    // Copies, because a slice would keep its whole batch of the log alive.
    for (const line of lines) if (line.worth > this.#least) this.#kept.push(structuredClone(line));
    if (this.#kept.length < 2 * KEPT_LINES) return;
    this.#kept = this.#kept.sort(byWorth).slice(0, KEPT_LINES);
    this.#least = this.#kept.at(-1)?.worth ?? FLOOR;
  }
}

/** Keeps both ends, because a chain of errors names its cause last. */
const shortened = (text: string, length: number): string =>
  text.length > length ? clip(text, length / 2 + 1) + text.slice(-length / 2).replace(/^[\uDC00-\uDFFF]/, '') : text;

const inOrder = (lines: Line[]): Line[] => lines.toSorted((a, b) => a.number - b.number);

/** The most telling lines that fit, in the log's order, with gaps marked and secrets masked. */
export async function excerptOf(candidates: Line[]): Promise<string> {
  const best = inOrder(candidates.toSorted(byWorth).slice(0, KEPT_LINES));
  const masked = (await redact(best.map(({ text }) => text).join('\n'))).split('\n');
  const shown = best.map((line, index) => {
    const text = (masked[index] ?? '').replace(/ {12,}|([-=_.⎯─*])\1{11,}/g, (run) => run.slice(0, 12));
    return { ...line, text: shortened(text, line.worth > TELLING ? 3 * MAX_SHOWN_LINE : MAX_SHOWN_LINE) };
  });
  const chosen = new Map<number, Line>();
  let room = MAX_EXCERPT;
  for (const line of shown.sort(byWorth)) {
    const neighbours = Number(chosen.has(line.number - 1)) + Number(chosen.has(line.number + 1));
    const cost = line.text.length + 1 + (1 - neighbours) * (GAP.length + 1);
    if (cost > room) continue;
    room -= cost;
    chosen.set(line.number, line);
  }
  return inOrder([...chosen.values()])
    .flatMap(({ number, text }, index) => (index === 0 || chosen.has(number - 1) ? [text] : [GAP, text]))
    .join('\n');
}
