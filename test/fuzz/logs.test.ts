import fc from 'fast-check';
import { redact } from '../../src/text/redact.ts';
import { chatter, triage } from '../triage/support.ts';
import { DRESSES, KEYS, keyLine, LEAK, random } from './keys.ts';
import { asWindows, SEEDED, soup } from './support.ts';

const log = soup([
  ...[
    '\n##[group]Run a',
    '\n##[endgroup]',
    '\n##[error]',
    '\nFAIL a.test.js',
    '\n  ● adds',
    '\nnot ok 1 - ',
    '\n--- FAIL: A',
  ],
  ...[
    '\n  2 failing\n  1) a',
    '\nFAILED a.py::b',
    'AssertionError',
    'ECONNRESET',
    'error TS2304:',
    'Error: ',
    '\n    at a',
  ],
  ...[
    '\nThe command "a" exited with 1',
    '\x1b[31m',
    '\x1b]',
    '\x1b',
    '\0',
    '\t',
    'é😀'.repeat(400),
    '/tmp/a/b.js',
    'web:test: ',
  ],
]);
const planted = fc.tuple(fc.constantFrom(...KEYS), fc.constantFrom(...DRESSES)).map(([key, dress]) => dress(key));

test('any log gives a short, plain result, the same however it is saved and however it arrives', () =>
  fc.assert(
    fc.asyncProperty(log, fc.integer({ min: 7, max: 300 }), async (text, chunkBytes) => {
      const result = await triage(text);
      expect([result.excerpt.length <= 8000, result.headline.length <= 200]).toEqual([true, true]);
      expect(result.excerpt).not.toMatch(/(?![\t\n])\p{Cc}|\p{Cs}/u);
      expect(result.headline).not.toMatch(/\p{Cs}/u);
      expect(await triage(asWindows(text), chunkBytes)).toEqual(result);
    }),
    { ...SEEDED, numRuns: 50 },
  ));

test('masking removes a key from any text, keeps its lines, and then changes nothing', () =>
  fc.assert(
    fc.asyncProperty(log, planted, log, async (before, key, after) => {
      const text = `${before} ${key} ${after}`;
      const masked = await redact(text);
      expect(masked).not.toMatch(LEAK);
      expect(masked.split('\n').length).toBe(text.split('\n').length);
      expect(await redact(masked)).toBe(masked);
    }),
    { ...SEEDED, numRuns: 150 },
  ));

test("no part of a key is in a log's result, wherever a line is cut", () =>
  fc.assert(
    fc.asyncProperty(planted, fc.constantFrom(0, 80, 180, 580, 1970), fc.nat(30), async (key, start, shift) => {
      const line = `${'x '.repeat(start).slice(0, start + shift)} ${key} ${'y '.repeat(300)}`;
      const result = await triage(`  ● ${line}\nError: ${line}\n`);
      expect(result.excerpt).toContain('Error: ');
      expect(JSON.stringify(result)).not.toMatch(LEAK);
    }),
    { ...SEEDED, numRuns: 100 },
  ));

test('a log past the limit is not judged', async () => {
  expect(await triage(Buffer.alloc(2 ** 29 + 1), 2 ** 30)).toMatchObject({
    class: 'unknown',
    retry: false,
    headline: expect.stringContaining('more than 536,870,912 bytes, so it was not judged'),
  });
});

test('a private key is masked where the excerpt leaves out its first line', async () => {
  const key = [keyLine('BEGIN'), ...Array(100).fill(random(64)), `${random(10)}==`, keyLine('END')].join('\n');
  const result = await triage(`${chatter(200)}\n${key}\nError: bad key\n${chatter(200)}`);
  expect(result.excerpt).toContain(`[REDACTED]\n${keyLine('END')}\nError: bad key`);
  expect(JSON.stringify(result)).not.toMatch(LEAK);
});
