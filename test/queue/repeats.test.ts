import { edit, hook, queued } from '../hook/support.ts';
import { change, movedRepo, run, STALE } from './support.ts';

test('an edit that repeats a waiting fault gets an entry of its own, once', async () => {
  const dir = movedRepo({ 'CLAUDE.md': `${STALE}\n## Notes\n\nNone.\n` });
  await run(dir, 'check', '--queue');
  await hook(dir, edit(dir, 'CLAUDE.md', 'None.', 'Read `src/cart.ts`.'));
  change(dir, 'CLAUDE.md', (text) => text.replace('None.', 'Read `src/cart.ts`.'));
  const all = ['10 src/cart.ts', '5 src/cart.ts', '6 src/tax.ts'].map((place) => `stale-path CLAUDE.md:${place}`);
  expect(await queued(dir)).toEqual(all);
  await run(dir, 'check', '--queue');
  expect(await queued(dir)).toEqual(all);
});
