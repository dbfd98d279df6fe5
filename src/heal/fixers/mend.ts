// Runs the fixers of the tools that fail. It knows nothing of where the project stands: that is the workbench's part.

import type { Patch } from '../../repo/patch.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { quoted } from '../../text/shell.ts';
import { isExpectedOutput, isTestFile } from '../guard/paths.ts';
import { roleByPath } from '../guard/protected.ts';
import { reservationAboutRevert } from '../reverts.ts';
import type { Ran, Reservation, Run } from '../state.ts';
import { logLines } from '../triage/lines.ts';
import type { Log, Triage } from '../triage/result.ts';
import type { AuthorsChange } from '../workspace.ts';
import { callsOf } from './calls.ts';
import { chooseJobs, type Job } from './choose.ts';

const MAX_OUTPUT_CHARS = 2_000_000;
/** Two fixers may undo each other. */
const MAX_FIXERS = 12;
/** These name the script that ran a tool, not a file that the tool found fault with. */
const STACK_FRAME = /^ +(?:at .*:\d+:\d+\)?(?: \{)?|File ".*", line \d.*)$/gm;

export interface Workbench {
  /** The failing commit. */
  snapshot: Snapshot;
  /** Whether a file is on disk, also if git ignores it. */
  exists(path: string): boolean;
  /** Runs a shell line on the failing commit with `patch`. Gives the files that it changed, apart from ignored ones. */
  run(command: string, folder: string, patch: Patch): Promise<{ changed: Patch; run: Run }>;
  /** Runs the check on the failing commit with `patch`. */
  check(patch: Patch): Promise<Ran>;
  authorsChange(): Promise<AuthorsChange | undefined>;
  progress(text: string): void;
  /** For what a reader of the result must know. */
  note(text: string): void;
}

export interface Failing {
  /** The check, as a shell line that is run at the root. */
  check: string;
  failure: Triage;
  log: Log;
}

export interface Mending {
  /** The commands whose changes were kept, as one shell line to type at the root. */
  fixer: string;
  patch: Patch;
  /** The check with that patch. */
  last: Ran;
  reservation?: Reservation;
}

async function textOf(log: Log): Promise<string> {
  let text = '';
  for await (const lines of logLines(log)) text = `${text}${lines.join('\n')}\n`.slice(-MAX_OUTPUT_CHARS);
  return text.replace(STACK_FRAME, '');
}

const nameOf = ({ command, folder }: Job): string => (folder === '.' ? command : `cd ${quoted(folder)} && ${command}`);

const asOneLine = (names: string[]): string =>
  names.map((name) => (names.length > 1 && name.startsWith('cd ') ? `(${name})` : name)).join('; ');

/** What a job changes, of what the failure needs and a fix may touch. */
async function changesOf(job: Job, patch: Patch, bench: Workbench): Promise<Patch> {
  bench.progress(`Running the project's fixer: ${nameOf(job)}`);
  const { changed, run } = await bench.run(job.command, job.folder, patch);
  const fault = run.status === 'red' ? run.failure.headline : run.status === 'not-run' && run.reason;
  const needed = [...changed].filter(([path]) => job.needs(path));
  // A linter also fails when it has mended all that it can.
  if (fault && needed.length === 0) bench.note(`${nameOf(job)} mended nothing: ${fault}`);
  for (const [path] of needed) {
    if (roleByPath(path)) bench.note(`${nameOf(job)} would change ${path}, which only a person may do.`);
  }
  return new Map(needed.filter(([path]) => !roleByPath(path)));
}

/** A configured command can be anything, such as `jest -u`, or a generator that overwrites an edit made by hand. */
async function reservationAbout(changes: Patch, bench: Workbench): Promise<Reservation | undefined> {
  const path = [...changes.keys()].find((name) => isTestFile(name) || isExpectedOutput(name));
  if (path) return { reason: `the fixer changes what a test expects, in ${path}` };
  return reservationAboutRevert(bench.snapshot, await bench.authorsChange(), [...changes], false);
}

/** Runs each fixer at most once: those of the failing tools, then the `configured` ones. Undefined if none helped. */
export async function mend(start: Failing, configured: string[], bench: Workbench): Promise<Mending | undefined> {
  const { snapshot, exists } = bench;
  const calls = await callsOf(snapshot, start.check, '.');
  const own = configured.map((command): Job => ({ command, folder: '.', needs: () => true }));
  const kept: string[] = [];
  let patch: Patch = new Map();
  let left = start;
  let last: Ran | undefined;

  const jobsFor = async ({ failure, log }: Failing): Promise<Job[]> => {
    const jobs = [...(await chooseJobs({ snapshot, calls, failure, exists, output: await textOf(log) })), ...own];
    return jobs.filter((job, at) => jobs.findLastIndex((other) => nameOf(other) === nameOf(job)) === at);
  };

  let jobs = await jobsFor(left);
  for (let job = jobs.shift(); job && kept.length < MAX_FIXERS; job = jobs.shift()) {
    if (kept.includes(nameOf(job))) continue;
    const changes = await changesOf(job, patch, bench);
    if (changes.size === 0) continue;
    const next = new Map([...patch, ...changes]);
    const checked = await bench.check(next);
    const { run, log } = checked;
    const reservation = own.includes(job) ? await reservationAbout(changes, bench) : undefined;
    if (run.status === 'green')
      return { fixer: asOneLine([...kept, nameOf(job)]), patch: next, last: checked, reservation };
    if (run.status === 'not-run' || reservation) continue;
    // Only its effect shows that a configured command has to do with this failure.
    if (own.includes(job) && run.failure.fingerprint === left.failure.fingerprint) continue;
    kept.push(nameOf(job));
    patch = next;
    last = checked;
    left = { ...left, failure: run.failure, log };
    jobs = await jobsFor(left);
  }
  return last && { fixer: asOneLine(kept), patch, last };
}
