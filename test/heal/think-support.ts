import { DEFAULT_CONFIG } from '../../src/config/config.ts';
import { advance, nextStep, startHeal } from '../../src/heal/machine.ts';
import { think } from '../../src/heal/think.ts';
import { connectModel } from '../../src/model/connect.ts';
import { commitSnapshot } from '../../src/repo/commit.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { cleanEnv } from '../support/process.ts';

// The SDK runs in this process, where it must find no personal setting.
for (const name of Object.keys(process.env)) if (name.startsWith('ANTHROPIC_')) delete process.env[name];
process.env.HOME = cleanEnv.HOME;

export const TOKEN = `ghp_${'a1B2'.repeat(9)}`;
export const FAILURE = {
  class: 'test',
  retry: false,
  fingerprint: '0123',
  headline: 'adds failed',
  failedTests: ['adds'],
  excerpt: 'not ok adds\n  at /home/runner/work/app/test/sum.test.js:1:5',
};
export const start = (knownFlake = false) => startHeal(FAILURE, { knownFlake, mayRetry: false });

export const workspaceOf = async (dir, { log = 'the log', change, heal } = {}) => ({
  check: 'npm test',
  snapshot: await commitSnapshot(dir, 'HEAD'),
  async *log() {
    yield Buffer.from(log);
  },
  sinceGreen: async () => change,
  authorsChange: async () => undefined,
  searchLimit: 100,
  config: { ...DEFAULT_CONFIG, heal: { ...DEFAULT_CONFIG.heal, ...heal } },
});

/** Takes the steps of one attempt that need a model. */
export async function attempt(workspace, script, options = {}) {
  const { serve = startAnthropic, id = DEFAULT_CONFIG.model, answers } = options;
  let { state = start() } = options;
  const server = await serve(script);
  try {
    const env = { ...cleanEnv, ...server.env };
    const model = connectModel({ id, isPersonal: true, env, maxCostUsd: 3, answers });
    const events = [];
    do {
      events.push(await think(nextStep(state), state, workspace, model));
      state = advance(state, events.at(-1));
    } while (nextStep(state).kind === 'implement');
    return { state, events, last: events.at(-1), requests: server.requests };
  } finally {
    await server.close();
  }
}
