import { setTimeout as sleep } from 'node:timers/promises';
import { scriptedHealer } from '../anthropic/healer.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { startGitHub } from '../github/stand-in.ts';
import { appProcess, dataFolder } from './process.ts';

const PATIENCE_MS = 50_000;

/**
 * GitHub with the App installed and CI on, the model, and dist/app.js, for the git repository in `dir`.
 *
 * `script` is a script for `startAnthropic`, or the attempts for `scriptedHealer`. `env` goes to the App: see
 * docs/hosting.md. `app` is an `appProcess`, with the installation's `login`, `appId` and so on.
 */
export async function startWorld(dir, { script = [{ notCode: 'Nothing was scripted.' }], permissions, env = {} } = {}) {
  const github = await startGitHub(dir);
  const installation = github.installApp({ permissions });
  github.enableCi();
  const anthropic = await startAnthropic(Array.isArray(script) ? scriptedHealer(script) : script);
  const app = appProcess({
    ...anthropic.env,
    APP_ID: String(installation.appId),
    PRIVATE_KEY: installation.privateKey,
    WEBHOOK_SECRET: installation.webhookSecret,
    GITHUB_API_URL: github.url,
    DRIFTMEND_DATA_DIR: env.DATABASE_URL ? undefined : await dataFolder(),
    DRIFTMEND_POLL_SECONDS: '2',
    DRIFTMEND_CONCURRENCY: '2',
    DRIFTMEND_LEASE_SECONDS: '10',
    ...env,
  });
  Object.assign(app, installation);

  /** Resolves with the condition's first truthy value. */
  async function until(condition, patienceMs = PATIENCE_MS) {
    for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await sleep(50)) {
      const value = await condition();
      if (value) return value;
    }
    const said = [...github.violations, ...app.logs.slice(-8).map((entry) => JSON.stringify(entry))];
    throw new Error(`Waited in vain for ${condition}\n${said.join('\n')}`);
  }

  /** CI and deliveries are idle, and nothing is due. Work that the App has put off may remain. */
  const settled = () =>
    until(async () => {
      await github.ciIdle();
      const { length } = github.deliveries;
      await github.deliveriesIdle();
      const { due } = await app.health();
      await github.ciIdle();
      return due === 0 && github.deliveries.length === length;
    });

  async function close() {
    await app.kill();
    await anthropic.close();
    await github.close();
  }

  try {
    await app.start();
    github.deliverTo(app.webhookUrl);
    await settled();
  } catch (error) {
    await close();
    throw error;
  }
  return { github, anthropic, app, until, settled, close };
}
