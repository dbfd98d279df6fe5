import { digest } from '../../text/digest.ts';
import { Causes } from './causes.ts';
import { Highlights } from './excerpt.ts';
import { FailedTests } from './failed-tests.ts';
import { logLines } from './lines.ts';
import type { Log } from './result.ts';
import { signalOf } from './signals.ts';
import { stableLine } from './stable.ts';
import { TestTotals } from './totals.ts';

const MAX_FAILED_STEPS = 5;

const STEP_START = /^(?:##\[group\]Run |Post job cleanup\.$|Cleaning up orphan processes$)/;
/** Travis says how each command ended. */
const COMMAND_END = /^The command ".*" (?:(?:failed and )?exited with|failed) (\d+)/;
const ANNOTATION = /^##\[error\] */;
/** Every line of the runner's own, known or not, but for its messages and the titles that show what ran. */
const BOOKKEEPING = /^(?:##\[(?!(?:error|warning|notice|group|command)\])[a-z]|travis_(?:time|fold):)/;
/** Worth showing, but never the cause. */
const TITLE = /^(?:##\[(?:group|command)\]|\[command\])/;
/** What a task runner or Docker puts before each line of a command's output. */
const PREFIX = /^(?:[@\w./-]{1,60}:[a-z][\w:-]{0,30}:(?<!::)(?<!\d:)|#\d+ \d+\.\d+)(?: |$)/;

/** One command of a job. A log without steps is one step. */
export class Step {
  readonly causes = new Causes();
  readonly highlights = new Highlights();
  readonly tests = new FailedTests();
  readonly totals = new TestTotals();
  command = '';
  failed = false;
  /** GitHub begins a step by repeating its script and settings. */
  #inPreamble = false;
  #length = 0;

  /** The same for this step in another run. */
  get id(): string | undefined {
    return this.command === '' ? undefined : digest(stableLine(this.command));
  }

  read(line: string, position: number, onText?: (text: string) => void): void {
    const own = line.replace(PREFIX, '');
    const text = own.trimStart();
    if (line.startsWith('##[')) {
      if (line.startsWith('##[error]')) this.failed = true;
      this.#inPreamble = line.startsWith('##[group]Run ');
      if (this.#inPreamble) this.command = line.slice('##[group]'.length);
    } else if (this.#inPreamble) return;
    if (BOOKKEEPING.test(line)) return;
    this.tests.read(text.replace(ANNOTATION, ''), own.length - text.length);
    if (text === '') return;
    this.totals.read(text.replace(ANNOTATION, ''));
    onText?.(text);
    const isTitle = TITLE.test(line);
    const signal = this.#inPreamble ? undefined : signalOf(text);
    if (!isTitle) this.causes.read(text, signal);
    this.highlights.add(position + this.#length++, line, signal);
  }
}

/** Each step of a log once it has ended. `onText` gets every line of output, without its indentation. */
export async function* stepsOf(log: Log, onText?: (text: string) => void): AsyncIterable<Step> {
  let step = new Step();
  let start = 0;
  let position = 0;
  const endStep = (): Step => {
    const ended = step;
    step = new Step();
    start = ++position;
    return ended;
  };
  for await (const lines of logLines(log)) {
    for (const line of lines) {
      if (STEP_START.test(line)) yield endStep();
      step.read(line, start, onText);
      position++;
      const exitCode = COMMAND_END.exec(line)?.[1];
      if (exitCode === undefined) continue;
      step.failed = exitCode !== '0';
      yield endStep();
    }
  }
  yield step;
}

/** The steps that failed, in order, or the last one where the log marks none. */
export async function failedSteps(log: Log): Promise<Step[]> {
  const failed: Step[] = [];
  let last: Step[] = [];
  for await (const step of stepsOf(log)) {
    if (step.failed) failed[Math.min(failed.length, MAX_FAILED_STEPS - 1)] = step;
    last = [step];
  }
  return failed.length > 0 ? failed : last;
}
