import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** Tests run today's source, bundled outside the checkout, where no node_modules can help it. */
export default function setup() {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'driftmend-test-')));
  process.env.DRIFTMEND_TEST_ROOT = root;
  fs.mkdirSync(path.join(root, 'warm'));
  execFileSync(process.execPath, ['scripts/bundle.mjs', path.join(root, 'dist')], { stdio: 'inherit' });
}
