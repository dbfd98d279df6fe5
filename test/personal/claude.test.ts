import fs from 'node:fs';
import * as z from 'zod';
import { connectModel } from '../../src/model/connect.ts';
import { withPull } from '../action/support.ts';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { barePath, startClaude } from '../anthropic/fake-claude.ts';
import { textOf } from '../anthropic/stand-in.ts';
import { AFTER, BEFORE, config, FRIDAY, pairs } from '../diagnostician/support.ts';
import { check, driftmend } from '../support/cli.ts';
import { scratch } from '../support/process.ts';
import { repoWith } from '../support/repo.ts';
import { homeWith } from './support.ts';

const TOKEN = `ghp_${'a1B2'.repeat(9)}`;
const FLAG = ['--model', 'claude-cli'];
const REFUSAL = 'cannot choose `claude-cli`';

async function asked(dir, script, env = {}, args = FLAG) {
  const claude = await startClaude(script);
  const result = await check(dir, args, { ...claude.env, ...env }).finally(claude.close);
  return { ...result, requests: claude.requests };
}

let dir = '';
beforeAll(() => {
  dir = repoWith({ 'CLAUDE.md': BEFORE }, { 'CLAUDE.md': `${AFTER}\nSign in with ${TOKEN}.\n` });
});

test('it diagnoses from inside a session, with secrets masked, and reports what claude says it used', async () => {
  const env = { HOME: homeWith('model: claude-cli'), CLAUDECODE: '1' };
  const result = await asked(dir, scriptedDiagnostician([FRIDAY]), env, ['--base', 'HEAD~1']);
  expect([result.semantic, pairs(result)]).toEqual([
    { status: 'ran' },
    ['hard contradiction CLAUDE.md:10 CLAUDE.md:5 fix'],
  ]);
  expect(result.usage).toEqual({
    ...{ model: 'claude-cli', calls: 3, inputTokens: 300, outputTokens: 60 },
    ...{ cacheReadTokens: 9, cacheWriteTokens: 12, costUsd: expect.closeTo(0.03) },
  });
  expect(result.requests.map(textOf).join()).not.toContain(TOKEN);
  expect(result.requests.filter(({ cwd }) => fs.existsSync(cwd))).toEqual([]);
});

test('an at sign never reaches claude, and comes back in its answer', async () => {
  const claude = await startClaude(({ messages }) => ({ answer: { said: messages[0].content } }));
  const model = connectModel({ id: 'claude-cli', isPersonal: true, env: claude.env, maxCostUsd: 1 });
  const prompt = 'See @~/notes.md, @"a b" and the mark ⟦at⟧.';
  const question = { system: 'Repeat.', context: '', prompt, schema: z.object({ said: z.string() }) };
  expect(await model.ask(question).finally(claude.close)).toEqual({ said: prompt });
  expect(claude.requests).toMatchObject([{ budgetUsd: 1, system: expect.stringContaining('⟦at1⟧ stands for') }]);
});

test('a call gets no more than is left of the cap, and none starts past it', async () => {
  const capped = repoWith({ 'CLAUDE.md': AFTER, ...config('maxCostUsd: 0.1') });
  const dear = (request) => ({ ...scriptedDiagnostician([FRIDAY])(request), costUsd: 0.07 });
  const { requests, semantic, findings } = await asked(capped, dear);
  expect([requests.map(({ budgetUsd }) => budgetUsd <= 0.1), findings]).toEqual([[true], []]);
  expect(semantic).toEqual({ status: 'failed', reason: expect.stringContaining('spending cap of $0.1') });
});

test.each([
  [{ error: 'Not logged in · Please run /login', costUsd: 0 }, 'is not signed in; start `claude` and enter /login'],
  [{ error: 'Usage limit reached' }, 'failed (Usage limit reached); run again later'],
  [{ subtype: 'error_during_execution', error: 'Lost' }, 'failed (Lost); run again later'],
  [{ subtype: 'error_max_turns' }, 'ran out of turns before it answered; run again'],
  [{ subtype: 'error_max_budget_usd' }, 'raise `maxCostUsd`'],
  [{ subtype: 'error_max_structured_output_retries' }, 'could not give the JSON that was asked for; run again'],
  [{ subtype: 'error_new', answer: { conflicts: [] } }, 'failed; run again later'],
  [{ answer: { conflicts: 'none' } }, 'was not the JSON that was asked for; run again'],
  [{ stdout: 'Hello' }, 'printed no result (Hello); check that'],
  [{ stderr: "error: unknown option '--safe-mode'", code: 1 }, "'--safe-mode'); run `claude update`"],
  [{ hang: true }, 'timed out after 0.5 s; run again later, or raise DRIFTMEND_MODEL_TIMEOUT'],
])('%j is a failure with a remedy', async (reply, reason) => {
  const claude = await startClaude(() => reply);
  const env = { ...claude.env, HOME: scratch(), DRIFTMEND_MODEL_TIMEOUT: reply.hang && '0.5' };
  const model = connectModel({ id: 'claude-cli', isPersonal: true, env, maxCostUsd: 1 });
  const question = {
    system: 'Judge.',
    context: '',
    prompt: 'Any?',
    schema: z.object({ conflicts: z.array(z.string()) }),
  };
  await expect(model.ask(question).finally(claude.close)).rejects.toMatchObject({
    name: 'ModelFailure',
    message: expect.stringContaining(reason),
  });
});

test('a missing claude is named', async () => {
  expect((await check(dir, FLAG, { PATH: barePath() })).semantic).toEqual({
    status: 'failed',
    reason: '`claude` was not found; install Claude Code, or add it to PATH',
  });
});

test('a repository cannot choose it, and the remedy works', async () => {
  const cwd = repoWith({ 'CLAUDE.md': AFTER, ...config('model: claude-cli') });
  const { code, stderr } = await driftmend(['check'], { cwd, env: { PATH: barePath() } });
  expect([code, stderr]).toEqual([2, expect.stringMatching(`${REFUSAL}.*pass \`--model claude-cli\``)]);
  expect((await asked(cwd, scriptedDiagnostician([]))).semantic).toEqual({ status: 'ran' });
});

test(
  'the Action refuses it',
  withPull({ base: { 'CLAUDE.md': BEFORE }, change: { 'CLAUDE.md': AFTER } }, async ({ run }) => {
    const { code, annotations } = await run({ inputs: { model: 'claude-cli' }, env: { PATH: barePath() } });
    expect([code, annotations]).toMatchObject([2, [{ level: 'error', message: expect.stringContaining(REFUSAL) }]]);
  }),
);
