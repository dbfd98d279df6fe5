import type { Io } from '../io.ts';
import type { Progress } from '../local/progress.ts';
import { printable } from '../text/terminal.ts';

const QUIET_MS = 60_000;

/** With no spinner to show that a long step is alive, a line says so each minute. */
async function withPlainLines<Result>(io: Io, work: (progress: Progress) => Promise<Result>): Promise<Result> {
  const timer = setInterval(() => io.warn('  Still at work'), QUIET_MS).unref();
  try {
    return await work((doing) => {
      io.warn(printable(doing));
      timer.refresh();
    });
  } finally {
    clearInterval(timer);
  }
}

/**
 * Shows the progress of `work` on standard error, if that is a terminal. Each line replaces the last and is gone at the
 * end, unless the steps are worth reading afterwards and `keep` is set. Those are printed in a pipe or a CI log too.
 */
export async function withProgress<Result>(
  io: Io,
  work: (progress: Progress) => Promise<Result>,
  { keep = false } = {},
): Promise<Result> {
  if (!process.stderr.isTTY) return keep ? withPlainLines(io, work) : work(() => {});
  const spinner = (await import('yocto-spinner')).default();
  // Another handler of Ctrl-C may exit first, and leave the cursor hidden.
  process.once('exit', () => spinner.stop());
  let isAtWork = true;
  try {
    return await work((doing) => {
      if (!isAtWork) return;
      if (keep) io.warn(printable(doing));
      else if (spinner.isSpinning) spinner.text = printable(doing);
      spinner.start(keep ? '' : printable(doing));
    });
  } finally {
    isAtWork = false;
    spinner.stop();
  }
}
