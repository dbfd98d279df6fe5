import fs from 'node:fs';

/**
 * What an entry's `main` is given of the world. Git, the prompts and the Actions toolkit still use the process's own
 * folder, variables and streams, so a process runs one `main` at a time.
 */
export interface Io {
  env: NodeJS.ProcessEnv;
  /** When the program was started, as `Date.now()` counts. */
  startedAt: number;
  /** All of standard input. */
  readInput(): string;
  /** Writes a line to standard output. */
  print(line: string): void;
  /** Writes a line to standard error. */
  warn(line: string): void;
  /** A signal that aborts after this time. A test passes its own, to end a wait early. */
  timeout(ms: number): AbortSignal;
}

/** `argv` is as `process.argv`: Node, the script, then the arguments. Gives the exit code. */
export type Main = (argv: readonly string[], io: Io) => Promise<number>;

export const processIo: Io = {
  env: process.env,
  // `performance.timeOrigin` would load a module that the hook's quick path does without.
  startedAt: Date.now() - process.uptime() * 1000,
  readInput: () => fs.readFileSync(0, 'utf8'),
  print: (line) => console.log(line),
  warn: (line) => console.error(line),
  timeout: (ms) => AbortSignal.timeout(ms),
};

/** What the programs at the top of dist/ do with their entry. */
export async function runAsProcess(main: Main): Promise<void> {
  process.exitCode = await main(process.argv, processIo);
}
