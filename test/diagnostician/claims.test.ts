import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import {
  concluding,
  isChecker,
  isClaimSceptic,
  isCorrection,
  ruling,
  scriptedChecker,
  shownIn,
} from '../anthropic/claims.ts';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { startAnthropic, textOf } from '../anthropic/stand-in.ts';
import { brief, check } from '../support/cli.ts';
import { repoWith, writeFiles } from '../support/repo.ts';

const RETRIES = 'A failed upload is retried 3 times, as `maxRetries` says.';
const GUIDE = `# Uploader\n\n## Uploads\n\n${RETRIES}\n\n## Tone\n\nWrite short commit messages.\n`;
const upload = (retries) => `export const settings = {\n  maxRetries: ${retries},\n  chunkBytes: 4096,\n};\n`;
const BASE = { 'CLAUDE.md': GUIDE, 'src/upload.ts': upload(3), 'src/maths.ts': 'export const tau = 6.28;\n' };
const RAISED = { 'src/upload.ts': upload(5) };
const FIVE = {
  path: 'CLAUDE.md',
  quote: RETRIES,
  codePath: 'src/upload.ts',
  codeQuote: 'maxRetries: 5,',
  reason: 'It is retried 5 times now.',
  replacement: 'A failed upload is retried `maxRetries` times.',
};
const FINDING = `hard false-claim CLAUDE.md:5 ${RETRIES}`;
const CHANGE = ['--base', 'HEAD~1', '--read-code'];

const checker = (...statements) => scriptedChecker(statements, scriptedDiagnostician([]));

/** The model says this, whether or not the request bears it out. */
const insisting = (statement) => (request) =>
  isChecker(request) ? concluding(request, { falseStatements: [statement] }) : checker()(request);

async function asked(dir, script, args = CHANGE) {
  // Cases share a repository, and each has other answers.
  fs.rmSync(`${dir}/.git/driftmend`, { recursive: true, force: true });
  const api = await startAnthropic(script);
  const result = await check(dir, args, api.env).finally(api.close);
  return { ...result, requests: api.requests };
}

let raised = '';
beforeAll(() => {
  raised = repoWith(BASE, RAISED);
});

test('a change that makes a statement false is told so, with the line of code and a fix that applies', async () => {
  const result = await asked(raised, checker(FIVE));
  expect([brief(result), result.semantic, result.usage.calls]).toEqual([[FINDING], { status: 'ran' }, 3]);
  const [{ related, fix, message }] = result.findings;
  expect([message, related]).toEqual([FIVE.reason, [{ path: 'src/upload.ts', line: 2, text: '  maxRetries: 5,' }]]);
  expect(fix.diff).toContain(`+${FIVE.replacement}`);
  execFileSync('git', ['apply', '--check'], { cwd: raised, input: fix.diff });
  expect(textOf(result.requests[0])).not.toContain('commit messages');
});

test('no code goes to the model unless it may read code, or if no statement speaks of the change', async () => {
  const unrelated = repoWith(BASE, { 'src/maths.ts': 'export const tau = 6.283;\n' });
  expect((await asked(raised, checker(FIVE), ['--base', 'HEAD~1'])).requests).toEqual([]);
  expect((await asked(unrelated, checker(FIVE))).requests).toEqual([]);
});

test.each([
  ['a statement that is not in the document', { quote: 'Uploads are retried twice.' }],
  ['a line of code that is not there', { codeQuote: 'maxRetries: 7,' }],
  ['a line of code that the change left alone', { codeQuote: 'chunkBytes: 4096,' }],
  ['a file that the change left alone', { codePath: 'src/maths.ts', codeQuote: 'export const tau = 6.28;' }],
])('a claim that quotes %s is dropped before the sceptic', async (_, wrong) => {
  const result = await asked(raised, insisting({ ...FIVE, ...wrong }));
  expect([brief(result), result.requests.length]).toEqual([[], 1]);
});

test('a statement that the question left out counts, if the change makes it false', async () => {
  const aside = 'Give up after the third go.';
  const dir = repoWith({ ...BASE, 'CLAUDE.md': `${GUIDE}\n${aside}\n` }, RAISED);
  const result = await asked(dir, insisting({ ...FIVE, quote: aside, replacement: null }));
  expect(textOf(result.requests[0])).not.toContain(aside);
  expect(brief(result)).toEqual([`hard false-claim CLAUDE.md:11 ${aside}`]);
});

test('a removed line is evidence, also with the sign of the diff left on it', async () => {
  const { findings } = await asked(raised, insisting({ ...FIVE, codeQuote: '-  maxRetries: 3,' }));
  expect(findings[0].related).toEqual([{ path: 'src/upload.ts', line: 2, text: '  maxRetries: 3,', gone: true }]);
});

test('the sceptic can drop a claim or its fix, and its silence is a failure', async () => {
  const withSceptic = (answer) =>
    asked(raised, (request) => (isClaimSceptic(request) ? answer(request) : checker(FIVE)(request)));
  expect(brief(await withSceptic((request) => ruling(request, () => false)))).toEqual([]);
  const unfixed = await withSceptic((request) => ruling(request, () => true));
  expect([brief(unfixed), unfixed.findings[0].fix]).toEqual([[FINDING], undefined]);
  expect(textOf(unfixed.requests.find(isCorrection))).toContain(`\n${FIVE.replacement}\n`);
  const silent = await withSceptic((request) => concluding(request, { rulings: [] }));
  expect([brief(silent), silent.semantic.status]).toEqual([[], 'failed']);
});

test('a statement is asked about once, and reported in each of its copies', async () => {
  const result = await asked(
    repoWith({ ...BASE, 'AGENTS.md': `\n${GUIDE}` }, RAISED),
    checker({ ...FIVE, path: 'AGENTS.md' }),
  );
  expect(brief(result)).toEqual([`hard false-claim AGENTS.md:6 ${RETRIES}`, FINDING]);
  expect([result.findings.map(({ fix }) => Boolean(fix)), result.usage.calls]).toEqual([[true, true], 3]);
});

test('a new statement is checked against code that did not change, and an old one is not', async () => {
  const quote = 'An upload is sent in pieces of `chunkBytes`, 512 bytes.';
  const dir = repoWith({ ...BASE, ...RAISED }, { 'CLAUDE.md': `${GUIDE}\n${quote}\n` });
  const result = await asked(dir, checker(FIVE, { ...FIVE, quote, codeQuote: 'chunkBytes: 4096,', replacement: null }));
  expect(brief(result)).toEqual([`hard false-claim CLAUDE.md:11 ${quote}`]);
});

test('a standing statement may be settled by a look-up, which opens no secret file', async () => {
  const files = { 'lib/tries.go': 'const limit = 9\n', '.env': 'MAX_RETRIES_UPLOAD=canary\n' };
  const lookups = Object.keys(files).map((path) => ({ tool: 'read', path, text: '', from: 0, to: 0 }));
  const script = (request) =>
    isChecker(request) && !shownIn(request, 'file')['lib/tries.go']
      ? { answer: { lookups, falseStatements: [] } }
      : checker({ ...FIVE, codePath: 'lib/tries.go', codeQuote: 'const limit = 9' })(request);
  const result = await asked(repoWith({ ...BASE, ...files }), script, ['--read-code']);
  expect([brief(result), result.findings[0].related[0].path]).toEqual([[FINDING], 'lib/tries.go']);
  expect(result.requests.map(textOf).join()).not.toContain('canary');
});

test('a question about standing statements is the same when lines only move', async () => {
  const question = async (files) =>
    textOf((await asked(repoWith(files), checker(), ['--read-code'])).requests.find(isChecker));
  const long = Array.from({ length: 200 }, (_, n) => `const filler${n} = ${7 ** (n % 11)};\nreset();\n\n`).join('');
  const code = (head) => ({ 'src/upload.ts': head + long + upload(3) });
  expect(await question({ ...BASE, ...code('// Moved down.\n') })).toBe(await question({ ...BASE, ...code('') }));
});

test('words that a rule has reported cost no second finding', async () => {
  const quote = 'The upload settings, such as `maxRetries`, are in `src/upload.ts`.';
  const dir = repoWith({ ...BASE, 'CLAUDE.md': `${quote}\n` }, { 'src/upload.ts': null, 'src/a.ts': 'maxRetries()\n' });
  const result = await asked(dir, checker({ ...FIVE, quote, codeQuote: 'maxRetries: 3,' }));
  expect([brief(result), result.usage.calls]).toEqual([['hard stale-path CLAUDE.md:1 src/upload.ts'], 1]);
});

test('stored answers are read even after the questions before them have failed', async () => {
  const folders = ['a', 'b', 'c', 'd'];
  const guide = (folder) => `The \`${folder}Limit\` is small, ${'and so on, '.repeat(200)}always.\n`;
  const limits = (some, value) =>
    Object.fromEntries(some.map((folder) => [`${folder}/limit.ts`, `export const ${folder}Limit = ${value};\n`]));
  const guides = Object.fromEntries(folders.map((folder) => [`${folder}/CLAUDE.md`, guide(folder)]));
  const dir = repoWith({ ...guides, ...limits(folders, 1), 'z/CLAUDE.md': GUIDE, 'src/upload.ts': upload(5) });
  const first = await asked(dir, checker({ ...FIVE, path: 'z/CLAUDE.md' }), ['--read-code']);
  writeFiles(dir, limits(folders, 2));
  const api = await startAnthropic(() => ({ answer: {} }));
  const second = await check(dir, ['--read-code'], api.env).finally(api.close);
  const found = [`hard false-claim z/CLAUDE.md:5 ${RETRIES}`];
  expect([brief(first), brief(second), second.claims.status]).toEqual([found, found, 'failed']);
});

test('a changed file counts as left out when more statements speak of it than the questions hold', async () => {
  const statements = Array.from({ length: 200 }, (_, n) => {
    const name = `limit${1000 + n}Of${5000 + n}`;
    return { name, text: `- \`${name}\` is small, ${'and so on, '.repeat(55)}always.\n` };
  });
  const code = (some) => ({ 'src/limits.ts': some.map(({ name }) => `set(${name});\n`).join('') });
  const dir = repoWith({ 'CLAUDE.md': statements.map(({ text }) => text).join(''), ...code(statements) }, code([]));
  const { claims } = await asked(dir, checker());
  expect([claims.checked < statements.length, claims.leftOut]).toEqual([true, ['src/limits.ts']]);
});

test('code that is too large to read is named as left out', async () => {
  const padded = (bytes, retries) => upload(retries) + '// padding\n'.repeat(bytes / 10);
  const large = (retries) => ({ 'src/huge.ts': padded(1_100_000, retries), 'src/long.ts': padded(310_000, retries) });
  const dir = repoWith({ ...BASE, ...large(3) }, large(5));
  const [change, whole] = [await asked(dir, checker()), await asked(dir, checker(), ['--read-code'])];
  expect([change.claims.leftOut, whole.claims.leftOut]).toEqual([['src/huge.ts'], ['src/huge.ts', 'src/long.ts']]);
});
