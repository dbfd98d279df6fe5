import { shareApp } from '../support.ts';

let current = null;
afterAll(() => current?.world.close());

/** The stories run against GitHub Enterprise Server's addresses, and the App's other tests against github.com's. */
const open = shareApp({ enterprise: true });

/** Opens a world once the last scene has ended. The caller closes it. */
export async function openAlone(dir, options) {
  const previous = current;
  current = null;
  await previous?.world.close();
  return open(dir, options);
}

/** Gives a `test` whose body gets the world of `start(open)`. Tests of one scene that follow each other share it. */
export const scene = (start) => (name, body) =>
  test(name, async () => {
    if (current?.start !== start) current = { start, world: await start(openAlone) };
    await body(current.world);
    expect(current.world.github.violations).toEqual([]);
  });
