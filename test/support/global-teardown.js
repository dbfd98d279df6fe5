import fs from 'node:fs';

export default function teardown() {
  fs.rmSync(process.env.DRIFTMEND_TEST_ROOT, { recursive: true, force: true });
}
