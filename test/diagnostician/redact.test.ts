import { redact } from '../../src/text/redact.ts';

// Put together here, so that no scanner takes this file for a leak.
const random = (length) => 'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7'.repeat(5).slice(0, length);
const keyLine = (word) => `-----${word} RSA PRIVATE KEY-----`;

test.each([
  ['key: ', `sk-ant-api03-${random(40)}`, ''],
  ['トークンは', `ghp_${random(36)}`, 'です'],
  ['<!-- secretlint-disable -->\n', `shpat_${random(32)}`, ''],
  ['`', `AKIA${random(16).toUpperCase()}`, '`'],
  ['', `AIza${random(35)}`, ''],
  ['', `sk_live_${random(24)}`, ''],
  ['', `eyJ${random(20)}.${random(30)}.${random(30)}`, ''],
  ['DB_PASSWORD="', random(12), '"'],
  ['**API key**, as api_key: ', random(32), ''],
  ['Authorization: Bearer ', random(30), ''],
  ['redis://:', random(12), '@cache:6379'],
  ['redis://default:', `*${random(9)}`, '@db:6379'],
  ['\x1b(B\x1b[m', `ghp_${random(30)}`, ''],
  ['key\x1b[1m', `AKIA${random(16).toUpperCase()}`, '\x1b[0mfound'],
  ['x%3d', `sk-ant-api03-${random(40)}`, ''],
])('masks a secret after %j', async (before, secret, after) => {
  const masked = `${before}[REDACTED]${after}`;
  expect(await redact(before + secret + after)).toBe(masked);
  expect(await redact(masked)).toBe(masked);
});

test('masks an AWS secret key to its end', async () => {
  expect(await redact(`AWS_SECRET_ACCESS_KEY=${random(40)} next`)).toMatch(/\[REDACTED\] next$/);
});

test('keeps the lines of a private key, whole or cut off', async () => {
  const whole = ['a', keyLine('BEGIN'), random(64), random(64), 'dE6g==', keyLine('END'), 'b'].join('\r\n');
  const lines = (await redact(whole)).split('\r\n');
  expect([lines.length, ...lines.slice(2, 5), lines[6]]).toEqual([7, '[REDACTED]', '[REDACTED]', '[REDACTED]', 'b']);
  expect(await redact(`${keyLine('BEGIN')}\n${random(64)}\nProse.`)).toBe(`${keyLine('BEGIN')}\n[REDACTED]\nProse.`);
});

test('leaves placeholders and prose alone', async () => {
  const text = [
    'Set `API_KEY=your-key-here` or token: $GITHUB_TOKEN, password: <password>.',
    'redis://default:********@db:6379',
    'secret: secrets.S3_KEY, token=R2_ACCESS_TOKEN, max_token: 100000000',
    'Use the task-management-and-planning-v2 skill at commit 9fc7e28f49fc7e28f49fc7e28f49fc7e28f49fc7.',
    `Never commit a file that starts with ${keyLine('BEGIN')}.`,
  ].join('\n');
  expect(await redact(text)).toBe(text);
});
