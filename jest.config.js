export default {
  roots: ['test'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '^.+\\.ts$': ['@swc/jest', { jsc: { parser: { syntax: 'typescript' }, target: 'es2023' } }] },
  reporters: ['default', './test/support/counts-reporter.js'],
  globalSetup: './test/support/global-setup.js',
  globalTeardown: './test/support/global-teardown.js',
  // Tests wait on child processes, so one worker a core leaves none idle.
  maxWorkers: '100%',
  testSequencer: './test/support/sequencer.js',
  maxConcurrency: 3,
  testTimeout: 60_000,
};
