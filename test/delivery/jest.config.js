import { fileURLToPath } from 'node:url';
import suite from '../../jest.config.js';

/** The tests that need the npm registry, or the tools that .ci/tools installs. */
export default {
  ...suite,
  rootDir: fileURLToPath(new URL('../..', import.meta.url)),
  testMatch: ['**/*.outside.ts'],
  testTimeout: 180_000,
};
