import { init, source } from '../init/support.ts';
import { readFile, repoWith, writeFiles } from '../support/repo.ts';

const NAMES = ['driftmend.yml', 'driftmend-audit.yml'];
const [REVIEW, AUDIT] = NAMES.map((name) => `.github/workflows/${name}`);
const [review, audit] = NAMES.map((name) => source(`test/delivery/released/${name}`));

const workflowChanges = ({ done }) => done.filter((change) => change.includes('workflows/')).sort();

test('the workflows that the first release wrote are upgraded or removed, unless someone changed them', async () => {
  const released = { [REVIEW]: review, [AUDIT]: audit.replaceAll('\n', '\r\n') };
  const dir = repoWith(released);
  expect(workflowChanges(await init(dir))).toEqual([`update ${AUDIT}`, `update ${REVIEW}`]);
  expect([readFile(dir, REVIEW), readFile(dir, AUDIT).replaceAll('\r\n', '\n')]).toEqual(
    NAMES.map((name) => source(`examples/${name}`)),
  );

  writeFiles(dir, { ...released, [REVIEW]: `${review}          fail-on: hard\n` });
  expect(workflowChanges(await init(dir, ['--dry-run']))).toEqual([`update ${AUDIT}`]);
  expect(workflowChanges(await init(dir, ['--remove']))).toEqual([`delete ${AUDIT}`]);
});

test.each([
  ["the README's", REVIEW, /```yaml\n(.*?)\n```/s.exec(source('README.md'))[1]],
  ["the first README's", '.github/workflows/drift.yml', source('test/delivery/released/readme.yml')],
])('%s short workflow becomes the full one', async (_name, path, pasted) => {
  const dir = repoWith({ [path]: pasted });
  expect(workflowChanges(await init(dir))).toEqual([`create ${AUDIT}`, `update ${path}`]);
  expect(readFile(dir, path)).toBe(source('examples/driftmend.yml'));
});
