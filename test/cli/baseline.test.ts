import fs from 'node:fs';
import path from 'node:path';
import { isChecker, RETRIES, scriptedChecker } from '../anthropic/claims.ts';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { textOf } from '../anthropic/stand-in.ts';
import { AFTER, BEFORE, BREACH, diagnosed, FRIDAY, lines, RULE } from '../diagnostician/support.ts';
import { edit, hook, queued } from '../hook/support.ts';
import { brief, check, driftmend } from '../support/cli.ts';
import { scratch } from '../support/process.ts';
import { commit, git, readFile, repoWith, symlink, writeFiles } from '../support/repo.ts';

const FILE = '.github/driftmend-baseline.txt';
const SAMPLE = fs.readFileSync(path.join(import.meta.dirname, 'fixtures/baseline-v1.txt'), 'utf8');
const MOVED = 'export const a = 1;\n';
const [GONE, LOST] = ['Mind `src/gone.ts`.', 'Read `src/lost.ts`.'];
const rows = (cwd) =>
  readFile(cwd, FILE)
    .split('\n')
    .filter((row) => row.includes('"'));
const paths = (cwd) => rows(cwd).map((row) => row.split('  ')[0]);

/** A repository whose documents name files that have since gone. */
const aged = (documents) =>
  repoWith(
    { 'src/a.ts': MOVED, 'src/gone.ts': 'let gone;\n', 'src/lost.ts': 'let lost;\n', 'src/stays.ts': '', ...documents },
    { 'src/a.ts': null, 'lib/a.ts': MOVED, 'src/gone.ts': null, 'src/lost.ts': null },
  );

test('one command reaches green; lines may move, a second copy is new, and the file shrinks to nothing', async () => {
  const cwd = aged({ 'CLAUDE.md': lines('See `src/a.ts`.', '', GONE, '', LOST) });
  const first = await driftmend(['check', '--fix', '--write-baseline', '--model', 'off'], { cwd });
  expect([first.code, first.stdout.split('\n').slice(-7)]).toEqual([
    0,
    [
      'Fixed 1 finding in 1 document. Nothing was committed.',
      `Added 2 findings to ${FILE}.`,
      'The rules found no new drift in 1 instruction document.',
      'The semantic check did not run: the model is switched off.',
      '',
      'Next: look over what was written, and commit it.',
      '',
    ],
  ]);
  expect(git(cwd, 'status', '--porcelain', '--ignored', '-uall')).toBe(` M CLAUDE.md\n?? ${FILE}\n`);
  const written = readFile(cwd, FILE);
  commit(cwd, { 'CLAUDE.md': lines('# New', '', LOST, '', 'Do mind `src/gone.ts`.') });
  expect(await check(cwd, ['--write-baseline'])).toMatchObject({ findings: [], baseline: { accepted: 2, added: 0 } });
  expect(readFile(cwd, FILE)).toBe(written);

  writeFiles(cwd, { 'CLAUDE.md': lines('Open `src/lost.ts`.', '', LOST, '', GONE), 'web/CLAUDE.md': lines(GONE) });
  expect(brief(await check(cwd))).toEqual([
    'hard stale-path CLAUDE.md:1 src/lost.ts',
    'hard stale-path web/CLAUDE.md:1 src/gone.ts',
  ]);

  commit(cwd, { 'CLAUDE.md': lines(GONE), 'web/CLAUDE.md': null });
  const spent = await driftmend(['check'], { cwd });
  expect([spent.code, spent.stdout]).toEqual([
    0,
    expect.stringContaining('It still lists 1 finding that is now mended'),
  ]);
  expect((await check(cwd, ['--fix'])).baseline).toEqual({ accepted: 1, spent: 0, added: 0, removed: 1 });
  writeFiles(cwd, { 'CLAUDE.md': '# Clean\n' });
  await check(cwd, ['--write-baseline']);
  expect(fs.existsSync(path.join(cwd, FILE))).toBe(false);
});

test('entries follow a renamed document, and never pass to one that only has the same words', async () => {
  const broken = (name) => lines(`# ${name}`, '', `All that there is to say of ${name}.`, '', '[Plan](plan.md)');
  const cwd = aged({
    'CLAUDE.md': lines(GONE),
    'api/CLAUDE.md': lines(LOST),
    'web/CLAUDE.md': broken('the web'),
    'old/CLAUDE.md': lines('Some [notes](notes.md).'),
  });
  expect((await check(cwd, ['--write-baseline'])).baseline).toMatchObject({ accepted: 4 });
  commit(cwd, { 'web/CLAUDE.md': null, 'web/AGENTS.md': broken('the web'), 'old/CLAUDE.md': null });
  commit(cwd, { 'AGENTS.md': lines(GONE), 'CLAUDE.md': '@AGENTS.md\n' });
  git(cwd, 'mv', 'api/CLAUDE.md', 'api/AGENTS.md');
  writeFiles(cwd, { 'api/CLAUDE.md': symlink('AGENTS.md') });
  git(cwd, 'mv', 'web', 'site');
  writeFiles(cwd, { 'new/CLAUDE.md': lines('Some [notes](notes.md).'), 'site/CLAUDE.md': lines('[Plan](plan.md)') });
  const fresh = [
    expect.stringContaining('broken-link new/CLAUDE.md:1'),
    expect.stringContaining('broken-link site/CLAUDE.md:1'),
  ];
  const faults = async () => brief(await check(cwd)).filter((line) => !line.startsWith('info'));
  expect(await faults()).toEqual(fresh);
  expect((await driftmend(['check', '--fix'], { cwd })).stdout).toContain(`Updated ${FILE} for renamed documents.`);
  expect([paths(cwd), await faults()]).toEqual([['AGENTS.md', 'api/AGENTS.md', 'site/AGENTS.md'], fresh]);
});

test('the entry of a mended line does not pass to an imported document that has an entry of its own', async () => {
  const cwd = aged({ 'CLAUDE.md': lines('@AGENTS.md', '', GONE), 'AGENTS.md': lines(GONE) });
  await check(cwd, ['--write-baseline']);
  writeFiles(cwd, { 'CLAUDE.md': lines('@AGENTS.md'), 'AGENTS.md': lines(GONE, '', GONE) });
  expect(brief(await check(cwd))).toEqual([expect.stringContaining('AGENTS.md:3')]);
});

test('no entry hides what a change introduces: neither a spent one nor one that the change adds', async () => {
  const cwd = aged({ 'CLAUDE.md': lines(GONE), 'web/CLAUDE.md': lines(GONE) });
  await check(cwd, ['--write-baseline']);
  commit(cwd, { 'CLAUDE.md': '# Mended\n' });
  writeFiles(cwd, { 'CLAUDE.md': lines(GONE, '', LOST) });
  const introduced = ['hard stale-path CLAUDE.md:1 src/gone.ts', 'hard stale-path CLAUDE.md:3 src/lost.ts'];
  for (const added of [1, 0]) {
    const result = await check(cwd, ['--base', 'HEAD', '--write-baseline']);
    expect([brief(result), result.verdict, result.baseline.added]).toEqual([introduced, 'hard', added]);
  }
  expect(paths(cwd)).toEqual(['CLAUDE.md', 'CLAUDE.md', 'web/CLAUDE.md']);
});

test('a hook queues only the new fault of an edit beside an accepted one', async () => {
  const cwd = aged({ 'CLAUDE.md': lines(GONE) });
  await check(cwd, ['--write-baseline']);
  await hook(cwd, edit(cwd, 'CLAUDE.md', GONE, `${LOST}\n\n${GONE}`));
  expect(await queued(cwd)).toEqual(['stale-path CLAUDE.md:1 src/lost.ts']);
});

test('a partial run keeps the entries that it did not check', async () => {
  const cwd = aged({ 'CLAUDE.md': lines(GONE), 'api/CLAUDE.md': lines(GONE), 'my web/CLAUDE.md': lines(GONE) });
  await check(cwd, ['--write-baseline']);
  commit(cwd, { [FILE]: `${readFile(cwd, FILE)}CLAUDE.md  rule-of-tomorrow  "x"\n` });
  const shallow = scratch();
  git(shallow, 'clone', '--quiet', '--depth', '1', `file://${cwd}`, '.');
  expect((await check(shallow, ['--fix'])).baseline).toMatchObject({ spent: 0, removed: 0 });

  writeFiles(cwd, { 'CLAUDE.md': '# Mended\n', 'api/CLAUDE.md': 'a\0b\n' });
  expect((await check(cwd, ['my web', '--write-baseline'])).baseline).toMatchObject({ accepted: 1, removed: 0 });
  const { code } = await driftmend(['check', '--write-baseline'], { cwd });
  expect([code, paths(cwd)]).toEqual([2, ['"my web/CLAUDE.md"', 'CLAUDE.md', 'api/CLAUDE.md']]);
  expect(rows(cwd)[1]).toContain('rule-of-tomorrow');
});

test("a model's findings stay accepted without a model, from either side, until a passage goes", async () => {
  const cwd = repoWith({ ...RETRIES.base, ...RETRIES.change, 'web/CLAUDE.md': AFTER });
  const conflict = { ...FRIDAY, path: 'web/CLAUDE.md', replacement: undefined };
  const script = (one) => scriptedChecker([{ ...RETRIES.statement, replacement: null }], scriptedDiagnostician([one]));
  const first = await diagnosed(cwd, script(conflict), { args: ['--read-code', '--write-baseline'] });
  expect([first.findings, first.baseline.added]).toEqual([[], 2]);
  expect((await check(cwd, ['--write-baseline'])).baseline).toEqual({ accepted: 0, spent: 0, added: 0, removed: 0 });

  const swapped = script({ ...conflict, quote: RULE, otherQuote: BREACH });
  writeFiles(cwd, { 'web/CLAUDE.md': `${AFTER}\nKnown faults are in \`${FILE}\`.\n` });
  const lookups = [
    { tool: 'read', path: FILE, text: '', from: 0, to: 0 },
    { tool: 'search', path: '', text: 'maxUploadAttempts', from: 0, to: 0 },
  ];
  const curious = (request, index) =>
    isChecker(request) && !textOf(request).includes('never shown')
      ? { answer: { lookups, falseStatements: [] } }
      : swapped(request, index);
  const again = await diagnosed(cwd, curious, { args: ['--read-code'] });
  expect([again.findings, again.baseline]).toEqual([[], { accepted: 2, spent: 0 }]);
  expect(again.sent).not.toMatch(/accepted for now|false-claim {2}/);

  writeFiles(cwd, { 'web/CLAUDE.md': BEFORE });
  await check(cwd, ['--fix']);
  expect(rows(cwd)).toEqual([expect.stringContaining('false-claim')]);
});

test('the queue and the audit leave an accepted finding alone, and --fix still mends it', async () => {
  const cwd = aged({ 'CLAUDE.md': lines('See `src/a.ts`.', '', GONE) });
  const json = async (...args) => JSON.parse((await driftmend([...args, '--format', 'json'], { cwd })).stdout);
  await check(cwd, ['--queue']);
  await check(cwd, ['--write-baseline']);
  expect((await json('queue', '--all')).map(({ status }) => status)).toEqual(['retired', 'retired']);
  const audit = await json('audit', '--home', scratch());
  expect([audit.repairs, audit.needsHuman]).toEqual([[], []]);
  expect(audit.notes).toContain('The baseline accepts 2 known findings, which the audit leaves alone.');
  expect(await check(cwd, ['--fix'])).toMatchObject({ fixed: [{ text: 'src/a.ts' }], baseline: { removed: 1 } });
});

test('neither a secret nor a personal document is copied into the file', async () => {
  const token = `ghp_${'aB3dE5gH7jK9'.repeat(3)}`;
  const cwd = aged({ '.gitignore': 'CLAUDE.local.md\n', 'CLAUDE.md': `[Key](./${token}.md)\n` });
  writeFiles(cwd, { 'CLAUDE.local.md': '[Diary](./diary.md)\n' });
  await check(cwd, ['--write-baseline']);
  expect(rows(cwd)).toEqual([expect.stringMatching(/^CLAUDE\.md {2}broken-link {2}"\.\/\[REDACTED\]/)]);
  expect(brief(await check(cwd))).toEqual(['hard broken-link CLAUDE.local.md:1 ./diary.md']);
});

test('version 1 opens however it is saved, and a damaged file is named with its remedy and left as it is', async () => {
  const cwd = aged({ 'CLAUDE.md': `${AFTER}\n${GONE}\n` });
  commit(cwd, { [FILE]: `\uFEFF${SAMPLE.trimEnd().replaceAll('\n', '\r\n')}` });
  expect(await diagnosed(cwd, [FRIDAY], { args: [] })).toMatchObject({ findings: [], baseline: { accepted: 2 } });
  expect((await check(cwd)).verdict).toBe('none');
  for (const [text, message] of [
    [`${SAMPLE}CLAUDE.md stale-path\n`, /baseline\.txt:7 is not a document, .* Mend or delete that line/],
    [`${SAMPLE}<<<<<<< HEAD\n`, /baseline\.txt:7 has a merge conflict\. Delete the markers/],
    [SAMPLE.replace('version 1', 'version 2'), /version 2, .* Upgrade Driftmend/],
    ['', /does not start with `version 1`\. Put that line back/],
  ]) {
    writeFiles(cwd, { [FILE]: text });
    const run = await driftmend(['check', '--write-baseline'], { cwd });
    expect([run, readFile(cwd, FILE)]).toEqual([{ code: 2, stdout: '', stderr: expect.stringMatching(message) }, text]);
  }
  writeFiles(cwd, { [FILE]: 'version 1\n' });
  expect(brief(await check(cwd))).toEqual(['hard stale-path CLAUDE.md:12 src/gone.ts']);
});
