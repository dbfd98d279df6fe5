import { RUNNERS, type Runner, SEPARATOR } from './runners.ts';

const MAX_TESTS = 10_000;
const MAX_NAME_LINES = 12;

/** Most lines mean nothing to any runner, which one pattern finds out sooner than all of them. */
const OF_INTEREST =
  /^(?:[●▶✖#]|PASS|not ok|\d+(?:\)| failing)|failures:|rspec |---- |Failed |TIMEOUT|SIG|UNEXP)|FAIL|ERROR|#test_/;

interface Reading {
  runner: Runner;
  scopes: { indent: number; name: string }[];
  unclosed: string[];
  listing: boolean;
}

/** Gathers the names of failed tests from a log's lines. */
export class FailedTests {
  readonly #names = new Set<string>();
  readonly #readings = Object.values(RUNNERS).map(
    (runner): Reading => ({ runner, scopes: [], unclosed: [], listing: false }),
  );
  #previous = '';
  #unfinished: { parts: string[]; indent: number } | undefined;

  read(text: string, indent: number): void {
    if (this.#names.size >= MAX_TESTS || this.#continuesName(text, indent)) return;
    if (OF_INTEREST.test(text)) for (const reading of this.#readings) this.#readAs(reading, text, indent);
    this.#previous = text;
  }

  names(): string[] {
    return [...this.#names, ...this.#readings.flatMap(({ unclosed }) => unclosed)];
  }

  #add(parts: string[]): void {
    // A copy, because a slice would keep its whole batch of the log alive.
    if (this.#names.size < MAX_TESTS) this.#names.add(structuredClone(parts.join(SEPARATOR)));
  }

  #continuesName(text: string, indent: number): boolean {
    if (!this.#unfinished) return false;
    const { parts, indent: first } = this.#unfinished;
    if (text !== '' && indent > first + 3 && parts.length < MAX_NAME_LINES) {
      parts.push(text);
      return true;
    }
    if (parts.at(-1)?.endsWith(':')) this.#add([parts.join(SEPARATOR).slice(0, -1)]);
    this.#unfinished = undefined;
    return false;
  }

  #readAs(reading: Reading, text: string, indent: number): void {
    const { failed, scope, nested, closing, after, notAfter, since, runsOn, name } = reading.runner;
    const enclosing = (): Reading['scopes'] => reading.scopes.filter((outer) => outer.indent < indent);
    const opened = scope?.exec(text)?.[1];
    if (opened) reading.scopes = [...(nested ? enclosing() : []), { indent, name: opened }];
    const closed = closing?.exec(text)?.[1];
    if (closed) for (const test of reading.unclosed.splice(0)) this.#add([closed, test]);
    if (since?.test(text)) reading.listing = true;
    if (since && !reading.listing) return;

    const match = failed.exec(text);
    if (!match || after?.test(this.#previous) === false || notAfter?.test(this.#previous)) return;
    const own = name ? [text.replace(failed, name)] : match.slice(1).filter(Boolean);
    const parts = [...(nested ? enclosing() : reading.scopes).map((outer) => outer.name), ...own];
    if (runsOn) this.#unfinished = { parts, indent };
    else if (closing) {
      if (reading.unclosed.length < MAX_TESTS) reading.unclosed.push(structuredClone(parts.join(SEPARATOR)));
    } else if (parts.length > 0) this.#add(parts);
  }
}
