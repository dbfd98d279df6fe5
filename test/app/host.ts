import { once } from 'node:events';
import http from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { scriptedHealer } from '../anthropic/healer.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { credentials } from '../github/app.ts';
import { startGitHub } from '../github/stand-in.ts';
import { clock } from './clock.ts';
import { appProcess, dataFolder } from './process.ts';

const PATIENCE_MS = 50_000;
const POLL_MS = 4;
const UNSCRIPTED = [{ notCode: 'Nothing was scripted.' }];

/** Nothing is ever fetched from there. */
export const ENTERPRISE_WEB = 'https://git.enterprise.invalid';

/** The one address that the App knows, in front of the current stand-in. GitHub Enterprise Server has other paths. */
async function startFront(current, enterprise) {
  const server = http.createServer((request, response) => {
    const [, rest, graphql] = /^\/api(?:\/v3(?!\/graphql)(\/.*)|(\/graphql))$/.exec(request.url) ?? [];
    if (enterprise) request.url = rest ?? graphql ?? `/outside-the-api${request.url}`;
    void current().then(({ server }) => server.emit('request', request, response));
  });
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, url: `http://127.0.0.1:${server.address().port}${enterprise ? '/api/v3' : ''}` };
}

/**
 * dist/app.js and the model's stand-in, which serve one world after another. `env` goes to the App: see docs/hosting.md.
 * Its waits have their default lengths, and `world.pass()` skips them. Sweeps come once a day.
 */
export async function startHost({ env = {}, enterprise = false } = {}) {
  let world = null;
  const front = await startFront(async () => (world ?? (await until(() => world))).github, enterprise);
  const anthropic = await startAnthropic((...request) =>
    (Array.isArray(world.script) ? scriptedHealer(world.script) : world.script)(...request),
  );
  const { appId, privateKey, webhookSecret } = credentials();
  const app = appProcess({
    ...anthropic.env,
    APP_ID: String(appId),
    PRIVATE_KEY: privateKey,
    WEBHOOK_SECRET: webhookSecret,
    GITHUB_API_URL: front.url,
    DRIFTMEND_DATA_DIR: env.DATABASE_URL || env.DRIFTMEND_DATA_DIR ? undefined : await dataFolder(),
    DRIFTMEND_CONCURRENCY: '2',
    DRIFTMEND_SWEEP_SECONDS: '86400',
    DRIFTMEND_LEASE_SECONDS: '86400',
    ...env,
  });

  /** Resolves with the condition's first truthy value. */
  async function until(condition) {
    for (const deadline = performance.now() + PATIENCE_MS; performance.now() < deadline; await sleep(POLL_MS)) {
      const value = await condition();
      if (value) return value;
    }
    const said = [...world.github.violations, ...app.logs.slice(-8).map((entry) => JSON.stringify(entry))];
    throw new Error(`Waited in vain for ${condition}\n${said.join('\n')}`);
  }

  /** Gives the App's health if nothing is due or on its way. Asking costs a query, so a busy App is not asked. */
  async function healthAtRest({ github } = world) {
    const traffic = () => github.deliveries.length + github.requests.length;
    const before = traffic();
    await github.deliveriesIdle();
    await sleep(POLL_MS);
    const health = traffic() === before && (await app.health());
    return health?.due === 0 && traffic() === before && health;
  }

  /** CI and deliveries are idle, and nothing is due. Gives the App's health: work that it has put off may remain. */
  const settled = () =>
    until(async () => {
      await world.github.ciIdle();
      const health = await healthAtRest();
      return world.github.isCiIdle() && health;
    });

  /** Moves the clocks on, at once. */
  function skip(seconds) {
    clock.offsetMs += seconds * 1000;
    return app.followClock();
  }

  /** Lets the App finish what it is doing, whatever CI is doing, then skips a wait, and lets it finish again. */
  async function pass(seconds) {
    await until(healthAtRest);
    await skip(seconds);
    await until(healthAtRest);
  }

  async function leave() {
    const { github } = world;
    github.deliverTo(app.webhookUrl);
    await github.site.host.ci.stop();
    await until(healthAtRest);
    github.uninstallApp();
    await github.deliveriesIdle();
    await github.close();
  }

  return {
    app,

    /**
     * GitHub with the App newly installed and CI on, for the git repository in `dir`. `script` is one for `startAnthropic`,
     * or the attempts for `scriptedHealer`, and `world.script` replaces it. `app` gets the installation's `login` and so on.
     * With `isStopped`, the test starts the App.
     */
    async open(dir, { script = UNSCRIPTED, permissions, isStopped, ...options } = {}) {
      const github = await startGitHub(dir, { webUrl: enterprise ? ENTERPRISE_WEB : undefined, ...options });
      Object.assign(app, github.installApp({ permissions }));
      github.enableCi();
      anthropic.requests.length = 0;
      app.logs.length = 0;
      world = { dir, github, anthropic, app, script, until, healthAtRest, settled, skip, pass, close: leave };
      if (isStopped) return world;
      const isRunning = app.url !== undefined;
      if (!isRunning) await app.start();
      github.deliverTo(app.webhookUrl);
      if (isRunning) github.announceApp();
      await settled();
      return world;
    },

    async close() {
      await app.kill();
      await anthropic.close();
      front.server.close().closeAllConnections();
    },
  };
}
