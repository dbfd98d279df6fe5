import * as z from 'zod';
import { connectModel } from '../../src/model/connect.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { brief } from '../support/cli.ts';
import { repoWith } from '../support/repo.ts';
import { diagnosed } from './support.ts';

const question = (prompt) => ({ system: 'Count.', context: '', prompt, schema: z.object({ count: z.number() }) });

async function withModel(script, options, use) {
  const anthropic = await startAnthropic(script);
  const env = { ...anthropic.env, ...options.env };
  const connect = () => connectModel({ id: 'claude-sonnet-5-6', maxCostUsd: 1, ...options, env });
  await use(connect, anthropic.requests).finally(anthropic.close);
}

test.each([
  [{ stopReason: 'refusal', category: 'cyber' }, /refused to answer \(cyber\); try/, 1],
  [{ text: '{"cou', stopReason: 'max_tokens' }, /cut off \(max_tokens\); run again/, 1],
  [{ answer: { count: 1 }, stopReason: 'new_reason' }, /without an answer \(new_reason\)/, 1],
  [{ text: 'One.' }, /not the JSON/, 1],
  [{ answer: { count: 'one' } }, /not the JSON/, 1],
  [{ status: 400, message: 'no credit' }, /400 \(no credit\): check/, 1],
  [{ status: 401 }, /401 .*check the Anthropic API key/, 1],
  [{ status: 429 }, /429 .*rate limit/, 3],
  [{ status: 529 }, /529 .*overloaded/, 3],
  [{ hang: true }, /timed out after 0.5 s/, 1],
  [{ status: 429, headers: { 'retry-after': '3600' } }, /timed out/, 1],
])('%j is a failure with a cause and a remedy', (reply, message, count) => {
  const env = reply.hang || reply.headers ? { DRIFTMEND_MODEL_TIMEOUT: '0.5' } : {};
  return withModel(
    () => reply,
    { env },
    async (connect, requests) => {
      await expect(connect().ask(question('a'))).rejects.toMatchObject({
        name: 'ModelFailure',
        message: expect.stringMatching(message),
      });
      expect(requests).toHaveLength(count);
    },
  );
});

test('an outage is met once', () =>
  withModel(
    () => ({ status: 529 }),
    {},
    async (connect, requests) => {
      const model = connect();
      for (const prompt of 'ab') await expect(model.ask(question(prompt))).rejects.toThrow('529');
      expect(requests).toHaveLength(3);
    },
  ));

test.each([
  ['claude-sonnet-5-6', 0.5, 3],
  ['claude-unheard-of', 0.5, 1],
  ['claude-sonnet-5-6', 0.01, 0],
])('parallel calls to %s stay under a cap of $%d', (id, maxCostUsd, calls) =>
  withModel(
    () => ({ answer: { count: 1 }, outputTokens: 1e6 }),
    { id, maxCostUsd },
    async (connect, requests) => {
      const model = connect();
      const results = await Promise.allSettled([...'abcdef'].map((prompt) => model.ask(question(prompt))));
      expect(results.flatMap(({ reason }) => reason?.message ?? [])).toEqual(
        Array(6 - calls).fill(expect.stringContaining('spending cap')),
      );
      expect([requests.length, model.usage().costUsd <= maxCostUsd]).toEqual([calls, true]);
    },
  ),
);

test('calls wait for money that cheaper calls give back, and are priced by their tokens', () =>
  withModel(
    () => ({ answer: { count: 1 }, outputTokens: 100 }),
    { maxCostUsd: 0.2 },
    async (connect) => {
      const model = connect();
      await Promise.all([...'abc'].map((prompt) => model.ask({ ...question(prompt), context: 'word '.repeat(1000) })));
      const usage = model.usage();
      expect(usage).toMatchObject({ calls: 3, outputTokens: 300, cacheReadTokens: 2 * usage.cacheWriteTokens });
      expect(usage.costUsd * 1e6).toBeCloseTo(usage.inputTokens * 2 + usage.cacheWriteTokens * 2.9 + 3000);
    },
  ));

test('a stored answer is never requested again, unless it is damaged', () => {
  const stored = new Map();
  const answers = { get: async (key) => stored.get(key), set: async (key, answer) => void stored.set(key, answer) };
  return withModel(
    (_, index) => ({ answer: { count: index } }),
    { answers },
    async (connect) => {
      const model = connect();
      expect(await Promise.all([model.ask(question('a')), model.ask(question('a'))])).toEqual([
        { count: 0 },
        { count: 0 },
      ]);
      expect(await connect().ask(question('a'))).toEqual({ count: 0 });
      for (const key of stored.keys()) stored.set(key, 'damaged');
      expect(await connect().ask(question('a'))).toEqual({ count: 1 });
    },
  );
});

test('any question is redacted', () =>
  withModel(
    () => ({ answer: { count: 1 } }),
    {},
    async (connect, requests) => {
      const key = `ghp_${'aB3dE6'.repeat(6)}`;
      await connect().ask({ ...question(key), system: key, context: key });
      expect(JSON.stringify(requests).match(/ghp_|REDACTED/g)).toEqual(['REDACTED', 'REDACTED', 'REDACTED']);
    },
  ));

describe('through the CLI', () => {
  const dir = repoWith({ 'guide.md': 'x\n' }, { 'guide.md': null, 'CLAUDE.md': 'See [the guide](guide.md).\n' });

  test.concurrent.each([
    ['an overloaded API', {}, { status: 'failed', reason: expect.stringContaining('529') }, 3],
    ['a wrong key', { ANTHROPIC_API_KEY: 'wrong' }, { status: 'failed', reason: expect.stringContaining('401') }, 1],
    ['no key', { ANTHROPIC_API_KEY: ' ' }, { status: 'skipped', reason: 'no Anthropic API key is set' }, 0],
  ])('the findings of the rules stand with %s', async (_, env, semantic, count) => {
    const result = await diagnosed(dir, () => ({ status: 529 }), { env });
    expect([brief(result), result.semantic, result.requests.length]).toEqual([
      ['hard broken-link CLAUDE.md:1 guide.md'],
      semantic,
      count,
    ]);
  });

  test.concurrent('a bad timeout is named', () =>
    expect(diagnosed(dir, [], { env: { DRIFTMEND_MODEL_TIMEOUT: 'soon' } })).rejects.toThrow(
      'DRIFTMEND_MODEL_TIMEOUT must be',
    ));
});
