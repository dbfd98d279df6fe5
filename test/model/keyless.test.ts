import fs from 'node:fs';
import path from 'node:path';
import { said, TABS, withPull } from '../action/support.ts';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { startFederation } from '../anthropic/federation.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { scratch } from '../support/process.ts';
import { closing, failureOf, modelOn, ONE, question } from './support.ts';

describe('in the Action', () => {
  /** `env` is a workflow's without `id-token: write`, and `granted` one's with it. */
  const keyless = ({ pull, ...options }, body) =>
    withPull({ ...TABS, script: undefined, pull }, async (given) => {
      const federation = await closing(startFederation(options));
      const api = await closing(startAnthropic(scriptedDiagnostician(TABS.script), { federation }));
      const env = { ...federation.ruleEnv, ANTHROPIC_BASE_URL: api.url };
      await body({ ...given, federation, api, env, granted: { ...env, ...federation.runnerEnv } });
    });

  test(
    'an access token that has run out is replaced by way of a fresh identity token, and all are masked',
    keyless({ lifetime: 1 }, async ({ run, pull, federation, api, granted }) => {
      const { outputs, stdout, stderr, summary } = await run({ env: granted });
      expect([outputs.semantic, outputs.verdict, pull.reviewComments.length]).toEqual(['ran', 'hard', 1]);
      const { identityTokens, accessTokens } = federation;
      expect(api.requests.length).toBeGreaterThan(1);
      expect([identityTokens.length, accessTokens.length]).toEqual([api.requests.length, api.requests.length]);
      const told = [stdout, stderr, summary, ...pull.issueComments.map(({ body }) => body)].join('\n');
      expect(told.match(/^.*dummy-(identity|access).*$/gm).sort()).toEqual(
        [...accessTokens, ...identityTokens].map((token) => `::add-mask::${token}`),
      );
    }),
  );

  test(
    "a missing permission, and a failure of the runner's endpoint, are named",
    keyless({ runnerAnswer: 403 }, async ({ run, api, env, granted }) => {
      const [missing, failed] = await Promise.all([run({ env }), run({ env: granted })]);
      expect([missing.code, missing.outputs.semantic, said(missing)]).toEqual([
        0,
        'skipped',
        [expect.stringMatching(/^warning: .*keyless sign-in needs `id-token: write` under the job's `permissions:`/)],
      ]);
      expect([failed.code, failed.outputs.semantic, said(failed)]).toEqual([
        0,
        'failed',
        [expect.stringMatching(/^warning: .*got no identity token \(.*403/)],
      ]);
      expect(api.requests).toEqual([]);
    }),
  );

  test(
    'a fork is skipped, with no advice that could not help',
    keyless({ pull: { fork: true } }, async ({ run, pull, env }) => {
      const result = await run({ env });
      expect([result.code, result.outputs.semantic, pull.issueComments]).toEqual([0, 'skipped', []]);
      expect(said(result)).toEqual([
        expect.stringMatching(/: runs for forks and Dependabot cannot sign in to the model\.$/),
      ]);
    }),
  );
});

describe('anywhere', () => {
  async function keylessModel({ env, ...options } = {}) {
    const federation = await closing(startFederation(options));
    const file = path.join(scratch(), 'token');
    const rotate = () => fs.writeFileSync(file, `${federation.issue()}\n`);
    rotate();
    const variables = { ...federation.ruleEnv, ANTHROPIC_API_KEY: '', ANTHROPIC_IDENTITY_TOKEN_FILE: file, ...env };
    return { federation, rotate, ...(await modelOn(() => ONE, { serve: { federation }, env: variables })) };
  }

  test('an access token is kept until it is refused, and then the file is read again', async () => {
    const { model, federation, rotate } = await keylessModel();
    await Promise.all([...'abc'].map((prompt) => model.ask(question(prompt))));
    expect(federation.accessTokens).toHaveLength(1);
    federation.revoke();
    rotate();
    expect(await model.ask(question('d'))).toEqual(ONE.answer);
    expect(federation.accessTokens).toHaveLength(2);
  });

  test.each([
    [{ env: { ANTHROPIC_WORKSPACE_ID: 'wrkspc_other' } }, /answered with 401; check that the federation rule/, false],
    [{ answer: 503 }, /answered with 503; run again later/, true],
    [{ answer: 'hang', env: { DRIFTMEND_MODEL_TIMEOUT: '0.1' } }, /could not reach the API; run again later/, true],
  ])('a failed exchange is named: %j', async (options, message, transient) => {
    const { model, requests } = await keylessModel(options);
    expect([await failureOf(model), requests]).toEqual([[expect.stringMatching(message), transient], []]);
  });

  test.each(['ANTHROPIC_ORGANIZATION_ID', 'ANTHROPIC_IDENTITY_TOKEN_FILE'])('a missing %s is named', async (name) => {
    const { model } = await keylessModel({ env: { [name]: '' } });
    expect(model).toEqual({ unavailable: `keyless sign-in needs ${name}` });
  });
});
