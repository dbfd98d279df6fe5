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
  ['x-access-token ', `ghs_1234567_eyJ${random(20)}.${random(60)}.${random(20)}-${random(20)}`, '. Next'],
  ['cut off: ', `ghs_42_eyJ${random(9)}.${random(5)}`, ''],
  ['x%3d', `sk-ant-api03-${random(40)}`, ''],
])('masks a secret after %j', async (before, secret, after) => {
  const masked = `${before}[REDACTED]${after}`;
  expect(await redact(before + secret + after)).toBe(masked);
  expect(await redact(masked)).toBe(masked);
});

/** `§` stands for the secret. */
const LABELLED = String.raw`
body: "{\"api_key\":\"§\",\"page\":\"2\"}"
'apiKey' => '§',
<db:password type="plain">§</db:password>
<add key="ApiToken" value="§" />
curl -sS -u deploy:§ https://example.invalid
mysql --password § shop
mysql -u root -p§ shop
docker login -u ci -p § registry.invalid
deploy --api-key=§ --fast
DB_PASS=§
export STRIPE_KEY=§
SECRET_KEY_BASE_2 := §
ENV NPM_TOKEN §
Server=x;Pwd=§;Database=shop
DSN=x;PWD=§;
Cookie: theme=dark; session=§
Set-Cookie: sid=§; Domain=eu1.example.invalid; Path=/
X-Api-Key: §
{ "Authorization": "Basic §" }
signing_key                    = §
https://example.invalid/a?access_token=§&page=2
machine example.invalid login ci password §
//registry.invalid/:_authToken=§
spring.datasource.password=§
- name: DB_PASSWORD↵  value: "§"
client_secret: >-↵  §↵next: 1
const apiKey: string =↵  '§';
const TOKEN: &str = "§";
var password string = "§"
token := "§"
char secret[] = "§";
#define API_KEY "§"
config['secret'] = b'§'
client.setPassword("§");
os.getenv("API_TOKEN", "§")
process.env.API_TOKEN ?? '§'
if (token === '§') return;
**Password:** §`;

test.each(['\n', '\r\n'])(
  'masks what a label calls secret, and nothing around it, with lines ending %j',
  async (end) => {
    const text = LABELLED.replace(/[\n↵]/g, end);
    const masked = text.replaceAll('§', '[REDACTED]');
    expect(await redact(text.replaceAll('§', random(14)))).toBe(masked);
    expect(await redact(masked)).toBe(masked);
  },
);

test.each([
  ['DB_PASSWORD=', 'correcthorse', ' next'],
  ['DB_PASSWORD=', 'a(b,c>d&e9', ''],
  ['{"password": "', String.raw`correct\"horse`, '"}'],
  ['token: ', 'aBcDeFgHjKmNpQsT', ''],
  ['password=', 'Summer.Time2024', ''],
  ['password: ', 'hunter.Time2024', ''],
  ['password: ', 'Welcome2Acme', ', next'],
  ['password: ', 's3cretValue', ''],
  ['secret: ', 'myAppSecret2', ''],
  ['"password": "', 'Tr0ub4dor&3 horse', '"'],
  ['"token": "', `${random(13)} expired`, '"'],
  ['DB_PASSWORD=', `${random(11)}$(vB`, ''],
  ['TOKEN=', `${random(11)}xxxXvBk2`, ''],
  ['DB_PASSWORD=', '%J%^TNAu29OM', ''],
  ['password: ', 'v3LjgiqERiBu', ''],
  ['PGPASSWORD=', 'yourk9Lm27vBq', ''],
  ["SECRET_KEY = '", 'django-insecure-$(k2m9x!v4)b8n1z5c3', "'"],
  ['api_key: ', random(13), '(expired)'],
  ['password: ', random(13), '[0m'],
  ['token: ', random(27).repeat(300), ''],
])('masks the whole of an odd value after %j', async (before, secret, after) => {
  expect(await redact(before + secret + after)).toBe(`${before}[REDACTED]${after}`);
});

test('leaves code that only handles secrets readable', async () => {
  const code = `
    token = getToken(); secret = sha256sum(body); TOKEN=read_v2(file)
    password: string; secretKey: Uint8Array; token: Promise<Base64>;
    apiKey: process.env.API_KEY, token: oauth2Token, secret: this.s3?.secret, token: state.tokens.length-1
    token = getToken2(); password = form.password2; secret = Config.S3_KEY; token = base64.b64decode(raw)
    TOKEN=ci-$(cat file1) API_KEY=xxxxxxxx1 password: 'Use 12 or more letters', token: 'v2-\${name1}'
    max_tokens: 4096, tokenizer: 'cl100k_base', token_type: 'oauth2bearer', token: 'identifier'
    token: \${{ secrets.X }}
    password: "\${DB_PASSWORD_2}", secret: '{{ vault_secret_2 }}', PASSWORD=$PASSWORD2
    log("token: " + token1 + "."); log("password:", user1, "done");
    labels = { password: 'Password', newPassword: 'Choose something long' };
    fields = ['password', 'address1'];
    fetch(url, { credentials: 'same-origin' });
    "js-tokens": "^4.0.0-beta1", "jsonwebtoken": "9.0.2-rc1"
    POSTGRES_PASSWORD=postgres PWD=/build1 PRIVATE_KEY=./keys/app1.pem
    --- PASS: TestParse2024 (0.00s)
    key: linux-x64-9fc7e28f49fc7e28
    docker run -u 1000:1000 -p 8080:8080 app; login --password-stdin registry1.invalid`;
  expect(await redact(code)).toBe(code);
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
