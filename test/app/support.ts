import { startHost } from './host.ts';

/** A world with an App of its own, which costs seconds. See `startHost`, and `open` there. */
export async function startWorld(dir, { env, ...options } = {}) {
  const host = await startHost({ env });
  const world = await host.open(dir, options).catch(async (error) => {
    await host.close();
    throw error;
  });
  return Object.assign(world, { close: () => host.close().then(world.github.close) });
}

/** One App for the tests of a file. Gives `open`: its worlds must not overlap, so close each before the next. */
export function shareApp(options) {
  let starting = null;
  afterAll(async () => (await starting)?.close());
  return async (dir, details) => {
    starting ??= startHost(options);
    return (await starting).open(dir, details);
  };
}
