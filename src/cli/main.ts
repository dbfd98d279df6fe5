import type { Main } from '../io.ts';
import { commands } from './commands.ts';
import { reportFailure, reportStrayFailures } from './failure.ts';

export const main: Main = async (argv, io) => {
  reportStrayFailures(io);
  let exitCode = 0;
  try {
    await commands(argv[1] ?? '', io, (code) => {
      exitCode = code;
    }).parseAsync(argv);
    return exitCode;
  } catch (error) {
    return reportFailure(error, io);
  }
};
