import fs from 'node:fs';

export default function teardown() {
  const root = process.env.DRIFTMEND_TEST_ROOT;
  for (const name of fs.readdirSync(`${root}/warm`))
    if (name.endsWith('.idle')) process.kill(Number.parseInt(name, 10));
  fs.rmSync(root, { recursive: true, force: true });
}
