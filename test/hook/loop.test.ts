import { RETRIES, scriptedChecker } from '../anthropic/claims.ts';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { AFTER, BEFORE, BREACH, FRIDAY, MENDED } from '../diagnostician/support.ts';
import { driftmend } from '../support/cli.ts';
import { git, readFile, repoWith, writeFiles } from '../support/repo.ts';
import { edit, hook, QUIET, queued, sessionStart } from './support.ts';

const LINE = 'Driftmend: 1 proposal pending. The user can review with `driftmend queue`.\n';

test('from hook input to queue entry to apply to commit, with CRLF and a BOM before the event', async () => {
  const saved = (text) => text.replaceAll('\n', '\r\n');
  const cwd = repoWith({ 'CLAUDE.md': saved(BEFORE) });
  const anthropic = await startAnthropic(scriptedDiagnostician([FRIDAY]));
  try {
    const event = edit(cwd, 'CLAUDE.md', 'each release.\n', `each release.\n${BREACH}\n`);
    expect(await hook(cwd, `\uFEFF${JSON.stringify(event, undefined, 2)}\r\n`, anthropic.env)).toEqual(QUIET);
    expect(await queued(cwd)).toEqual([`contradiction CLAUDE.md:10 ${BREACH}`]);
  } finally {
    await anthropic.close();
  }
  expect(readFile(cwd, 'CLAUDE.md')).toBe(saved(BEFORE));

  // The tool makes its edit.
  writeFiles(cwd, { 'CLAUDE.md': saved(AFTER) });
  const starts = await Promise.all(['one', 'one', 'two'].map((id) => hook(cwd, sessionStart(id))));
  expect(starts.map(({ stdout }) => stdout).sort()).toEqual(['', LINE, LINE]);
  const entries = JSON.parse((await driftmend(['queue', '--format', 'json'], { cwd })).stdout);
  expect(entries).toMatchObject([{ status: 'pending', verdict: 'hard', path: 'CLAUDE.md' }]);
  expect((await driftmend(['apply', entries[0].id], { cwd })).code).not.toBe(0);
  expect(readFile(cwd, 'CLAUDE.md')).toBe(saved(AFTER));

  expect((await driftmend(['apply', entries[0].id, '--yes'], { cwd })).code).toBe(0);
  const mended = saved(`${BEFORE}${MENDED}\n`);
  expect([readFile(cwd, 'CLAUDE.md'), git(cwd, 'show', 'HEAD:CLAUDE.md')]).toEqual([mended, mended]);
  expect(git(cwd, 'log', '--format=%s')).toBe('chore(claude-md): drift fix [healing event]\nstate\n');
  expect(await hook(cwd, sessionStart('three'))).toEqual(QUIET);
});

test('with `readCode`, an edit is checked against the code', async () => {
  const { base, change, statement } = RETRIES;
  const cwd = repoWith({ ...change, 'CLAUDE.md': '# Client\n', '.github/driftmend.yml': 'readCode: true\n' });
  const anthropic = await startAnthropic(scriptedChecker([statement], scriptedDiagnostician([])));
  try {
    await hook(cwd, edit(cwd, 'CLAUDE.md', '# Client\n', base['CLAUDE.md']), anthropic.env);
    expect(await queued(cwd)).toEqual([expect.stringMatching(/^false-claim CLAUDE.md:3 /)]);
    expect(JSON.stringify(anthropic.requests)).not.toContain('only-in-env');
  } finally {
    await anthropic.close();
  }
});
