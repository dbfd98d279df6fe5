import { Causes } from './causes.ts';
import { Highlights } from './excerpt.ts';
import { logLines } from './lines.ts';
import type { Log } from './result.ts';
import { FailedTests } from './runners.ts';
import { signalOf } from './signals.ts';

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
  command = '';
  failed = false;
  /** GitHub begins a step by repeating its script and settings. */
  #inPreamble = false;
  #length = 0;

  read(line: string, position: number): void {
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
    const isTitle = TITLE.test(line);
    const signal = this.#inPreamble ? undefined : signalOf(text);
    if (!isTitle) this.causes.read(text, signal);
    this.highlights.add(position + this.#length++, line, signal);
  }
}

/** The steps that failed, in order, or the last one where the log marks none. */
export async function failedSteps(log: Log): Promise<Step[]> {
  const failed: Step[] = [];
  let step = new Step();
  let start = 0;
  let position = 0;
  const endStep = (): void => {
    if (step.failed) failed[Math.min(failed.length, MAX_FAILED_STEPS - 1)] = step;
    step = new Step();
    start = ++position;
  };
  for await (const lines of logLines(log)) {
    for (const line of lines) {
      if (STEP_START.test(line)) endStep();
      step.read(line, start);
      position++;
      const exitCode = COMMAND_END.exec(line)?.[1];
      if (exitCode === undefined) continue;
      step.failed = exitCode !== '0';
      endStep();
    }
  }
  return step.failed || failed.length === 0 ? [...failed, step] : failed;
}
