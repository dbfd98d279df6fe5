import { failureOf, modelOn, ONE, question } from './support.ts';

// Each call holds a little over $0.16, for 16,000 tokens of output.
test('an answer that was lost counts against the cap, and is asked for again only if that fits', async () => {
  const dropsFirst = (_, index) => ({ ...ONE, drop: index === 0, outputTokens: 16_000 });
  const tight = await modelOn(dropsFirst, { maxCostUsd: 0.3 });
  const roomy = await modelOn(dropsFirst, { maxCostUsd: 0.35 });
  const [refused, answered] = await Promise.all([failureOf(tight.model), failureOf(roomy.model)]);
  expect([refused, tight.requests.length]).toEqual([[expect.stringContaining('spending cap of $0.3;'), false], 1]);
  expect([answered, roomy.requests.length]).toEqual(['answered', 2]);
  await expect(roomy.model.ask(question('b'))).rejects.toThrow('spending cap');
});

test('a refused request costs nothing', async () => {
  const { model } = await modelOn((_, index) => (index < 2 ? { status: 529 } : ONE), { maxCostUsd: 0.17 });
  expect(await failureOf(model)).toBe('answered');
});

test.each([
  ['claude-opus-5-5', 4, 0.2, 20],
  ['claude-sonnet-5-5', 2, 0.2, 10],
  ['anthropic.claude-haiku-5-5', 0.1, 0.01, 0.5],
  ['house-model', 10, 1, 50],
])('%s is priced at $%d for input, $%d from the cache and $%d for output', async (id, input, read, output) => {
  const { model } = await modelOn(() => ONE, { id });
  for (const prompt of 'ab') await model.ask(question(prompt, 'word '.repeat(1000)));
  const { inputTokens, cacheWriteTokens, cacheReadTokens, outputTokens, costUsd } = model.usage();
  expect(cacheReadTokens).toBeGreaterThan(1000);
  expect(costUsd * 1e6).toBeCloseTo(
    (inputTokens + cacheWriteTokens * 1.25) * input + cacheReadTokens * read + outputTokens * output,
  );
});

test.each([
  [undefined, /rate limit/, true],
  ['enforced_spend_limit_reached', /spend limit was reached; raise it$/, false],
])('a 429 with the code %s says whether waiting helps', async (errorCode, message, transient) => {
  const { model } = await modelOn(() => ({ status: 429, errorCode }));
  expect(await failureOf(model)).toEqual([expect.stringMatching(message), transient]);
});
