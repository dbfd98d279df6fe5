import type { FailureClass } from './result.ts';
import type { Signal } from './signals.ts';

/** A class, and the lines that show it, the most telling first. */
export interface Verdict {
  class: FailureClass;
  lines: string[];
}

interface Clue {
  signal: Signal;
  text: string;
  number: number;
}

const MAX_CLUES = 200;
/** Trouble that a step went on from for this many lines did not end it. Stack frames are not counted. */
const NEAR_END = 40;
const REPORT_LINES = 150;
const LASTING = ['dependency', 'build', 'lint', 'environment'] as const;
const FRAME = /^(?:at |File "|from \S+:\d)/;
/** Lines that say only that something failed. */
const BOILERPLATE =
  /exit(?:ed with| code| status)|complete log of this run|ELIFECYCLE|^info Visit |^Done\. Your build|^(?:##\[error\])?npm (?:ERR!|error) (?:path|command|workspace|location|Lifecycle)|^make(?:\[\d+\])?: \*\*\*/;
const REPORTS_END =
  /^(?:Test Suites: |Test Files |=+ (?:warnings|short test) summary|Ran \d+ tests? in|test result: |PASS |=== RUN|--- (?:PASS|SKIP)|ok \d|✔ )/;

/** A place in a file, or a file of the project by its relative path. An address is neither. */
const PLACE =
  /(?<![\w/:.@-])(?:[\w.-]+\/)+[\w.-]+\.[a-z]{1,5}\b(?!\/)|\w\.[a-z]{1,5}[:(]\d{1,5}\b(?<!\.(?:com|org|net|io):\d+)|\bline \d/;
/** A tool has looked at something and found it wrong or absent, which it will do again. */
const FINDING =
  /\b(?:invalid|unknown (?!error|host)|unused|missing|must|required|disallowed|not (?:allowed|found|defined|supported|a function)|no such|could not find|no [\w ]{1,40} found|undefined|misspelled|environment variable)|\S {2,}FAIL$|\b(?:Type|Reference|Name|Attribute|Key|Value|Import|Argument|NoMethod|NullPointer)(?:Error|Exception)\b/i;

const isTransient = ({ signal }: Clue): boolean => ['timeout', 'network', 'busy'].includes(signal);
const texts = (clues: Clue[]): string[] => clues.map(({ text }) => text);

/** Follows one step's signals, to tell what ended it from what it only mentioned. */
export class Causes {
  /** The first lines of each signal, and the last. */
  readonly #first = new Map<Signal, Clue[]>();
  readonly #last = new Map<Signal, Clue>();
  /** Why each failed test failed. */
  readonly #reasons: Clue[] = [];
  #report: { start: number; reason?: Clue } | undefined;
  #ending: Clue[] = [];
  #number = 0;

  read(text: string, signal: Signal | undefined): void {
    if (FRAME.test(text)) return;
    const number = ++this.#number;
    if (this.#report && (number - this.#report.start > REPORT_LINES || REPORTS_END.test(text))) this.#endReport();
    const clue = { signal: signal ?? 'mention', text, number };
    if (this.#ending.push(clue) > 2 * NEAR_END) this.#ending = this.#ending.slice(-NEAR_END);
    if (!signal || signal === 'mention') return;

    const first = this.#first.get(signal) ?? [];
    if (first.length < MAX_CLUES) this.#first.set(signal, [...first, structuredClone(clue)]);
    this.#last.set(signal, clue);
    if (signal === 'heading') {
      this.#endReport();
      this.#report = { start: number };
    } else if (this.#report && signal !== 'error') {
      // A plain exception may wrap the trouble that is named after it. An assertion stands.
      const { reason } = this.#report;
      if (!reason || (reason.signal === 'exception' && (isTransient(clue) || signal === 'assertion'))) {
        this.#report.reason = clue;
      }
    }
  }

  verdict(hasFailedTests: boolean): Verdict {
    this.#endReport();
    const stopped = this.#last.get('stopped');
    if (stopped) return { class: 'transient', lines: [stopped.text] };
    const lasting = this.#reasons.filter((reason) => !isTransient(reason));
    if (this.#reasons.length > 0 && lasting.length === 0) return { class: 'transient', lines: texts(this.#reasons) };
    if (hasFailedTests && lasting.length > 0) {
      const shared = LASTING.find((name) => lasting.every(({ signal }) => signal === name));
      return { class: shared ?? 'test', lines: texts(lasting) };
    }
    const trouble = this.#finalTrouble();
    if (trouble) return { class: 'transient', lines: [trouble.text] };
    if (hasFailedTests) return { class: 'test', lines: texts(this.#all('assertion')) };
    const [latest] = [...LASTING, 'assertion' as const]
      .flatMap((signal) => this.#last.get(signal) ?? [])
      .filter(({ signal, number }) => signal !== 'environment' || this.#number - number < NEAR_END)
      .sort((a, b) => b.number - a.number);
    if (!latest) return { class: lasting.length > 0 ? 'test' : 'unknown', lines: this.#lastWords() };
    return { class: LASTING.find((name) => name === latest.signal) ?? 'test', lines: texts(this.#all(latest.signal)) };
  }

  /** Whether the step gives any ground to expect the same of a re-run. */
  showsLastingCause(verdict: Verdict | undefined): boolean {
    if (verdict?.class === 'transient') return false;
    if (verdict?.class !== 'unknown' || this.#all('heading').length > 0) return true;
    const ending = texts(this.#ending.slice(-NEAR_END)).filter((text) => !BOILERPLATE.test(text));
    return [...verdict.lines, ...ending].some((text) => PLACE.test(text) || FINDING.test(text));
  }

  #all(signal: Signal): Clue[] {
    return this.#first.get(signal) ?? [];
  }

  #endReport(): void {
    const reason = this.#report?.reason;
    this.#report = undefined;
    if (!reason) return;
    // One lasting reason decides the verdict, so there is always room for one.
    const isFull = this.#reasons.length >= MAX_CLUES + (isTransient(reason) ? 0 : 1);
    if (!isFull) this.#reasons.push(structuredClone(reason));
  }

  /** Passing trouble that the step ended on. A missing package or tool may be only its consequence. */
  #finalTrouble(): Clue | undefined {
    const ending = this.#ending.slice(-NEAR_END);
    const trouble = ending.findLast(isTransient);
    if (!trouble) return undefined;
    const outweighs = ({ signal, number }: Clue): boolean =>
      ['assertion', 'build', 'lint'].includes(signal) ||
      ((signal === 'dependency' || signal === 'environment' || signal === 'exception') && number > trouble.number + 8);
    return ending.some(outweighs) ? undefined : trouble;
  }

  #lastWords(): string[] {
    const ending = this.#ending.slice(-NEAR_END).filter(({ text }) => !BOILERPLATE.test(text));
    const of = (wanted: Signal): Clue[] => ending.filter(({ signal }) => signal === wanted);
    const found = [of('exception'), of('error'), this.#all('heading')].find((clues) => clues.length > 0);
    return texts(found ?? ending.slice(-5).reverse());
  }
}
