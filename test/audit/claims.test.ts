// Statements about the code in the audit, in a plain `check` and in the queue.
import { isChecker, RETRIES, scriptedChecker } from '../anthropic/claims.ts';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { runBundle, scratch } from '../support/process.ts';
import { git, readFile, repoWith, writeFiles } from '../support/repo.ts';
import { BRANCH, CONFIG, rowsOf, withSchedule } from './action-support.ts';

const { base, change, statement, fixed } = RETRIES;
const FALSE = { ...base, ...change };
/** With no script for contradictions, so that asking for them fails. */
const onlyClaims = scriptedChecker([statement]);

const withCli = (script, body) => async () => {
  const model = await startAnthropic(script);
  const env = { ...model.env, HOME: scratch() };
  const cli = (cwd, ...args) => runBundle('cli', args, { cwd, env });
  const json = async (cwd, ...args) => JSON.parse((await cli(cwd, ...args, '--format', 'json')).stdout);
  try {
    await body({ model, cli, json });
  } finally {
    await model.close();
  }
};

test(
  'the weekly audit offers the fix of a false claim, and pays for it once',
  withSchedule({ files: FALSE, script: onlyClaims }, async ({ dir, github, model, run }) => {
    expect((await run()).summary).toContain('The model read no code');
    expect([model.requests, github.pulls]).toEqual([[], []]);

    const inputs = { 'read-code': 'true' };
    const result = await run({ inputs });
    expect(result.outputs).toMatchObject({ verdict: 'hard', findings: '1', semantic: 'ran' });
    expect(git(dir, 'show', `${BRANCH}:CLAUDE.md`)).toBe(fixed);
    expect(rowsOf(github.pulls[0]).at(-1)).toBe('| Standing drift | **1** 🔴 | 0 | 0 |');
    expect(github.pulls[0].body).toContain('Checked 2 of 2 statements against the code.');
    const paid = model.requests.length;
    await run({ inputs });
    expect([model.requests.length, github.issues]).toEqual([paid, []]);
    expect(JSON.stringify(model.requests)).not.toContain('only-in-env');
  }),
);

test(
  'an audit that reaches the cap says so, and has not failed',
  withSchedule(
    { files: { ...FALSE, [CONFIG]: 'readCode: true\nmaxCostUsd: 0.001\n' }, script: onlyClaims },
    async ({ github, run }) => {
      const { code, annotations, summary } = await run();
      expect([code, annotations, github.issues, github.pulls]).toEqual([0, [], [], []]);
      expect(summary).toContain('Checked 0 of 2 statements against the code. The next audit goes on');
    },
  ),
);

test(
  'a local audit mends a false claim, and without consent says what it left',
  withCli(onlyClaims, async ({ cli, json }) => {
    const dir = repoWith(FALSE);
    const { claims, repairs } = await json(dir, 'audit', '--read-code', '--apply');
    expect(claims).toEqual({ status: 'ran', statements: 2, checked: 2, leftOut: [] });
    expect(repairs).toMatchObject([{ target: 'CLAUDE.md', measure: 'drift', before: 1, after: 0 }]);
    expect(readFile(dir, 'CLAUDE.md')).toBe(fixed);
    expect((await cli(dir, 'audit')).stdout.match(/The model read no code/g)).toHaveLength(1);
  }),
);

const topics = Array.from({ length: 7 }, (_, n) => `topic${'abcdefg'[n]}`);
const LONG = Object.fromEntries(
  topics.flatMap((topic) => [
    [
      `${topic}/CLAUDE.md`,
      `# ${topic}\n\n${`- The \`${topic}Limit\` is small, ${'and so on, '.repeat(50)}always.\n`.repeat(4)}`.replace(
        /always/g,
        (_, at) => `rule ${at}`,
      ),
    ],
    [`${topic}/limit.ts`, `export const ${topic}Limit = 1;\n`],
  ]),
);

test(
  'a plain check takes up what the cap left, and writes nothing in the working tree',
  withCli(
    (request) => ({
      ...scriptedChecker([], scriptedDiagnostician([]))(request),
      outputTokens: isChecker(request) ? 4000 : 1,
    }),
    async ({ model, json }) => {
      const dir = repoWith({ ...LONG, [CONFIG]: 'maxCostUsd: 0.25\n' });
      const first = (await json(dir, 'check', '--read-code')).claims;
      expect([first.status, first.checked > 0, first.checked < first.statements]).toEqual(['failed', true, true]);
      expect((await json(dir, 'check', '--read-code')).claims.checked).toBeGreaterThan(first.checked);
      const questions = model.requests.map(({ messages }) => JSON.stringify(messages));
      expect(new Set(questions).size).toBe(questions.length);
      expect(git(dir, 'status', '--porcelain', '--ignored')).toBe('');
    },
  ),
);

test.each([
  ['an added', statement.codeQuote],
  ['a removed', 'maxUploadAttempts: 3,'],
])('the queue never calls a claim on %s line fixed for other code, and commits only the document', (_, codeQuote) =>
  withCli(scriptedChecker([{ ...statement, codeQuote }]), async ({ cli, json }) => {
    const dir = repoWith(base);
    writeFiles(dir, change);
    const [{ id }] = (await json(dir, 'check', '--base', 'HEAD', '--read-code', '--queue')).findings;
    const status = async () => (await json(dir, 'queue', '--all'))[0].status;
    writeFiles(dir, base);
    expect(await status()).toBe('retired');
    git(dir, 'checkout', '--quiet', '.');
    writeFiles(dir, { 'src/upload.ts': change['src/upload.ts'] });
    expect(await status()).toBe('pending');

    if (codeQuote === statement.codeQuote) {
      git(dir, 'commit', '--quiet', '--all', '--message', 'Try more often');
      writeFiles(dir, { 'src/upload.ts': `${change['src/upload.ts']}// Unfinished.\n` });
      await cli(dir, 'apply', id, '--yes');
      expect(git(dir, 'show', '--format=', '--name-only')).toBe('CLAUDE.md\n');
    } else {
      expect((await cli(dir, 'apply', id, '--yes')).stdout).toContain(
        'a change to src/upload.ts that is not committed',
      );
    }
    expect([readFile(dir, 'CLAUDE.md'), await status()]).toEqual([fixed, 'applied']);
    expect(git(dir, 'diff', '--name-only', '--', 'src')).toBe('src/upload.ts\n');
  })(),
);

test(
  "the fix of a stale name is not committed before the code's rename is",
  withCli(onlyClaims, async ({ cli, json }) => {
    const code = (name) => ({ 'src/upload.ts': `export function ${name}(file) {\n  return post(file);\n}\n` });
    const dir = repoWith({ 'CLAUDE.md': '# Client\n\nUpload with `sendUpload()`.\n', ...code('sendUpload') });
    writeFiles(dir, code('startUpload'));
    const [{ id }] = (await json(dir, 'check', '--base', 'HEAD', '--model', 'off', '--queue')).findings;
    expect((await cli(dir, 'apply', id, '--yes')).stdout).toContain('a change to src/upload.ts that is not committed');
    expect(readFile(dir, 'CLAUDE.md')).toContain('`startUpload()`');
  }),
);
