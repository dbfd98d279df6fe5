import { availableParallelism } from 'node:os';

export default {
  roots: ['test'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '^.+\\.ts$': ['@swc/jest', { jsc: { parser: { syntax: 'typescript' }, target: 'es2023' } }] },
  reporters: ['default', './test/support/counts-reporter.js'],
  globalSetup: './test/support/global-setup.js',
  globalTeardown: './test/support/global-teardown.js',
  // Tests also wait on timers and other processes, so one worker a core would leave some idle.
  maxWorkers: availableParallelism() + 1,
  testSequencer: './test/support/sequencer.js',
  maxConcurrency: 3,
  testTimeout: 60_000,
};
