/** How a test runner names what failed. Every pattern is tried on a line without its indentation. */
interface Runner {
  /** The groups that matched, joined, are the name of a failed test. */
  failed: RegExp;
  /** Names the file, suite or test that encloses later failures. */
  scope?: RegExp;
  /** Scopes nest by indentation. */
  nested?: true;
  /** Names the package of the failures before it. */
  closing?: RegExp;
  /** Must match, or must not match, the line before. */
  after?: RegExp;
  notAfter?: RegExp;
  /** Failures count only from a line like this on. */
  since?: RegExp;
  /** A name runs on over the lines that are indented well beyond its first, and ends with a colon. */
  runsOn?: true;
  /** Shapes the name, in place of the joined groups. */
  name?: string;
}

const RUNNERS: Record<string, Runner> = {
  jest: {
    scope: /^(?:FAIL|PASS) {1,2}(\S.*?)(?: \(\d[^()]{0,40}\))?$/,
    failed: /^● (?!Console$|(?:Validation|Deprecation) Warning|Multiple configs|Cannot log after| )(.+)/,
  },
  vitest: { failed: /^FAIL {2}(?:(\S.* > .+)|(\S.{0,300}?) \[ .+ \]$)/ },
  mocha: { since: /^\d+ failing$/, runsOn: true, failed: /^\d+\) (.+)/ },
  nodeSpec: { scope: /^▶ (.+)/, nested: true, notAfter: /^test at /, failed: /^✖ (.+) \([\d.]+ms\)$/ },
  tap: { scope: /^# Subtest: (.+)/, nested: true, failed: /^not ok \d+ - (?!.*# (?:TODO|SKIP))(.+?)(?: # time=.*)?$/i },
  tape: {
    scope: /^# (?!Subtest: |(?:tests|pass|fail) +\d+$)(.+)/,
    failed: /^not ok \d+(?: (?!- |.*# (?:TODO|SKIP))(.+))?$/i,
  },
  pytest: {
    failed: /^(?:\[gw\d+\] (?:\[[ \d]+%\] )?)?(?:FAILED|ERROR) ([^\s:]+(?:\.py|::[^\s[]+)(?:\[.*?\])?)(?: - |$)/,
  },
  pytestVerbose: { failed: /^([^\s:]+\.py::[^\s[]+(?:\[.*\])?) (?:FAILED|ERROR)\b/ },
  // Python 3.11 began to repeat the method after its class.
  unittest: { failed: /^(?:FAIL|ERROR|UNEXPECTED SUCCESS): (\w+) \(([\w.]+?)(?:\.\1)?\)( [[(].*)?$/, name: '$2.$1$3' },
  go: { failed: /^--- FAIL: (\S+)/, closing: /^FAIL\s+(\S+)\s+[\d.]+s$/ },
  goPackage: { failed: /^FAIL\s+(\S+ \[(?:build|setup) failed\])/ },
  cargo: { failed: /^(?:test (.+?)(?: \(line \d+\))?(?: - should panic)? \.\.\. FAILED|(\S+) --- FAILED)$/ },
  cargoDetail: { since: /^failures:$/, failed: /^---- (.+?)(?: \(line \d+\))? stdout ----$/ },
  nextest: { failed: /^(?:FAIL|TIMEOUT|SIG[A-Z]+) \[ *[\d.]+s\] (?:\([ \d/]+\) )?(\S+) (\S+)$/ },
  maven: {
    failed:
      /^(?:\[ERROR\] )?(?!\[ERROR|Tests run:)(\S.{0,400}?)(?: --)? {1,2}Time elapsed: .{1,30}<<< (?:FAILURE|ERROR)!/,
  },
  gradle: { failed: /^(?!> Task)([\w.$]+(?: [\w.$]+){0,12} > .+) FAILED$/ },
  rspec: { failed: /^rspec '?(?:\.\/)?([^\s:[]+)[:[]\S+ # (.+)/ },
  minitest: { after: /^(?:\d+\) )?(?:Failure|Error):$/, failed: /^([A-Z][^#]*#test_.*?)(?: \[[^[\]]+\])?:$/ },
  dotnet: { failed: /^Failed ([\w+]+[.(].*|\w+) \[(?:< )?\d[\w .]{0,20}\]$/ },
};

const MAX_TESTS = 10_000;
const MAX_NAME_LINES = 12;
const SEPARATOR = ' › ';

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
