import { RETRIES, scriptedChecker } from '../anthropic/claims.ts';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { WRITER } from '../github/fixture.ts';
import { commit, git } from '../support/repo.ts';
import { answers, idIn, placed, said, visible, withPull, writes } from './support.ts';

const { base, change, statement, fixed } = RETRIES;
const READ_CODE = { inputs: { 'read-code': 'true' } };
const CONFIGURED = { ...base, '.github/driftmend.yml': 'readCode: true\n' };
const checker = (more) => scriptedChecker([{ ...statement, ...more }], scriptedDiagnostician([]));
const headings = (pull) => pull.reviewComments.map((comment) => /\*\*(.*?)\*\*/.exec(visible(comment))[1]);

/** Tells whether the blob of `BRANCH:PATH` has been asked for since. */
function watchBlobs(dir, github) {
  const requests = [];
  github.fail({ choose: ({ path, body }) => void requests.push(path + JSON.stringify(body)) });
  return (name) => requests.join().includes(git(dir, 'rev-parse', name).trim());
}

test(
  'a false claim needs consent, is posted on the changed code, outlasts a push for free, and is applied',
  withPull({ base, change, script: checker() }, async ({ dir, github, model, pull, run, push, command, read }) => {
    github.addUser('ann');
    const off = await run();
    expect([model.requests, writes(github), said(off)]).toEqual([[], [], []]);
    expect(`${off.summary}${off.stdout}`.match(/The model read no code/g)).toHaveLength(1);

    const on = await run(READ_CODE);
    expect(on.outputs).toMatchObject({ verdict: 'hard', findings: '1', semantic: 'ran' });
    expect(on.summary).not.toContain('read no code');
    expect(placed(pull)).toEqual(['src/upload.ts:2 RIGHT diff']);
    const coverage = 'Checked 1 of 1 statement against the code.';
    for (const text of [on.summary, pull.issueComments[0].body]) expect(text).toContain(coverage);
    expect(JSON.stringify(model.requests)).not.toContain('only-in-env');

    const paid = model.requests.length;
    push({ 'notes.txt': 'Lunch at noon.\n' });
    expect((await run(READ_CODE)).outputs.findings).toBe('1');
    await command('ann', '/driftmend dance', READ_CODE);
    expect(pull.issueComments[0].body).toContain(coverage);
    expect([model.requests.length, pull.reviewComments.length]).toEqual([paid, 1]);

    await command('ann', '/driftmend apply', { thread: pull.reviewComments[0], ...READ_CODE });
    expect(read('CLAUDE.md')).toBe(fixed);
    expect(git(dir, 'show', '--format=', '--name-only', 'topic')).toBe('CLAUDE.md\n');
    expect(visible(pull.reviewComments[0])).toMatch(/^\*\*Healed:\*\* accepted/);
  }),
);

test(
  'a false claim about a removed line is posted on that line, and can be rejected',
  withPull(
    { base: CONFIGURED, change, script: checker({ codeQuote: 'maxUploadAttempts: 3,' }) },
    async ({ github, pull, run, command }) => {
      github.addUser('ann');
      await run();
      expect(placed(pull)).toEqual(['src/upload.ts:2 LEFT diff']);
      await command('ann', `/driftmend reject ${idIn(pull.reviewComments[0])} Production sets it to 3.`);
      expect(answers(pull)).toEqual([expect.stringMatching(/^Rejected/)]);
      expect((await run()).outputs).toMatchObject({ verdict: 'none', findings: '0' });
      expect(headings(pull)).toEqual(['Rejected']);
    },
  ),
);

test(
  'while the statement stands, other code mends a false claim only if a model has read it',
  withPull({ base: CONFIGURED, change, script: checker() }, async ({ github, pull, run, push }) => {
    const token = github.token(WRITER);
    await run({ token });
    push({ 'src/upload.ts': 'export const uploadClient = {\n  maxUploadAttempts: 1 + 2,\n};\n' });
    expect(said(await run({ token, env: {} }))).toEqual([
      expect.stringMatching(/^warning: The semantic check did not run/),
    ]);
    expect(headings(pull)).toEqual(['Hard drift:']);
    await run({ token });
    expect(visible(pull.reviewComments[0])).toMatch(/^\*\*Healed:\*\* fixed another way/);

    push(change);
    await run({ token });
    push(base);
    await run({ token });
    expect(headings(pull)).toEqual(['Healed:', 'No longer reported.']);
  }),
);

test(
  'a stale name and a stale dependency are posted on the removed lines, with no model, and applied or rejected',
  withPull(
    {
      base: {
        'CLAUDE.md': '# Client\n\nUpload with `sendUpload()`.\n\nDates are formatted with `dayjs`.\n',
        '.env': 'UPLOAD=sendUpload\n',
        'src/upload.ts': 'export function sendUpload(file) {\n  return post(file);\n}\n',
        'package.json': '{\n  "dependencies": {\n    "dayjs": "1.11.0",\n    "ky": "1.0.0"\n  }\n}\n',
      },
      change: {
        '.env': 'UPLOAD=startUpload\n',
        'src/upload.ts': 'export function startUpload(file) {\n  return post(file);\n}\n',
        'package.json': '{\n  "dependencies": {\n    "ky": "1.0.0"\n  }\n}\n',
      },
    },
    async ({ dir, github, pull, run, command, read }) => {
      github.addUser('ann');
      const asked = watchBlobs(dir, github);
      await run();
      expect(['main:src/upload.ts', 'main:.env', 'topic:.env'].map(asked)).toEqual([true, false, false]);
      expect(placed(pull)).toEqual(['src/upload.ts:1 LEFT diff', 'package.json:3 LEFT no fix']);
      const [name, dependency] = pull.reviewComments;
      await command('ann', '/driftmend reject It comes with the platform.', { thread: dependency });
      await command('ann', '/driftmend apply', { thread: name });
      expect(read('CLAUDE.md')).toContain('Upload with `startUpload()`.');
      expect((await run()).outputs.findings).toBe('0');
      expect([name, dependency].map((comment) => visible(comment).slice(0, 10))).toEqual(['**Healed:*', '**Rejected']);
    },
  ),
);

const RENAMED = { ...change, 'src/send.ts': 'export function sendFileNow(file) {}\n' };

test(
  'a removal that the base branch takes over mends no document',
  withPull(
    {
      base: {
        ...CONFIGURED,
        'AGENTS.md': 'Call `sendFile()`.\n',
        'src/send.ts': 'export function sendFile(file) {}\n',
      },
      change: { ...RENAMED, 'src/wait.ts': 'wait(uploadClient.maxUploadAttempts);\n' },
      script: checker({ codeQuote: 'maxUploadAttempts: 3,' }),
    },
    async ({ dir, pull, run }) => {
      await run();
      git(dir, 'switch', '--quiet', 'main');
      commit(dir, RENAMED);
      git(dir, 'switch', '--quiet', 'topic');
      git(dir, 'merge', '--quiet', '--no-edit', 'main');
      expect((await run()).outputs).toMatchObject({ findings: '0', semantic: 'ran' });
      expect(headings(pull)).toEqual(['No longer reported.', 'No longer reported.']);
    },
  ),
);

const modules = Object.fromEntries(
  Array.from({ length: 450 }, (_, n) => [`lib/m${n}.ts`, `export const m${n} = ${n};\n`]),
);

test(
  'many files are read from one archive; what it lacks or alters, or all if it fails, as blobs; and no secret file',
  withPull(
    {
      base: {
        ...CONFIGURED,
        ...change,
        ...modules,
        'CLAUDE.md': '# Client\n',
        'src/stamp.ts': '// The upload client makes attempts: $Format:%ad$\n',
        '.gitattributes': 'src/upload.ts export-ignore\nsrc/stamp.ts export-subst\n.env export-ignore\n',
      },
      change: { 'CLAUDE.md': base['CLAUDE.md'] },
      script: checker(),
    },
    async ({ dir, github, model, run }) => {
      const asked = watchBlobs(dir, github);
      const paths = ['src/upload.ts', 'src/stamp.ts', 'lib/m7.ts', '.env'].map((path) => `topic:${path}`);

      expect((await run()).outputs.findings).toBe('1');
      expect(github.requests.filter(({ path }) => path.includes('/tarball/'))).toHaveLength(1);
      expect(paths.map(asked)).toEqual([true, true, false, false]);
      expect(JSON.stringify(model.requests)).toContain('$Format:%ad$');

      github.fail({ path: /^\/downloads\//, cut: true });
      expect((await run()).outputs.findings).toBe('1');
      expect(paths.map(asked)).toEqual([true, true, true, false]);
    },
  ),
);
