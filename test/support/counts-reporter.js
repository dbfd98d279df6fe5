import fs from 'node:fs';

/** Leaves the run's closing line for .ci/run: `npm cit` passes no argument on to jest. */
export default class CountsReporter {
  onRunComplete(_, { numPassedTests, numFailedTests, numRuntimeErrorTestSuites, numPendingTests }) {
    const skipped = numPendingTests ? `, ${numPendingTests} skipped` : '';
    const line = `${numPassedTests} passed, ${numFailedTests + numRuntimeErrorTestSuites} failed${skipped}\n`;
    if (process.env.JEST_COUNTS) fs.writeFileSync(process.env.JEST_COUNTS, line);
  }
}
