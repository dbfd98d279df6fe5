import { follow, shellIn } from './follow.ts';
import { shopWithFailingLint, shopWithOldDrift } from './shop.ts';

const failing = (codes) => codes.filter(([, code]) => code !== 0);

test('adopting: three commands lead from old findings to a green gate, which new drift turns red', async () => {
  expect(failing(await follow('adopt', shellIn(shopWithOldDrift())))).toEqual([
    ['driftmend check', 1],
    ['driftmend check --fix', 1],
    ['driftmend check --base main', 1],
  ]);
});

test('healing: the check passes after the guide', async () => {
  const shell = shellIn(shopWithFailingLint());
  expect((await shell('npm run lint')).code).toBe(1);
  expect(failing(await follow('heal-ci', shell))).toEqual([]);
  expect((await shell('npm run lint')).code).toBe(0);
});
