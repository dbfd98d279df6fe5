import { execFileSync } from 'node:child_process';
import { incidentFiles } from '../../src/heal/incident.ts';
import { commitMessage } from '../../src/heal/message.ts';
import { escalationLine, renderEscalation } from '../../src/heal/report.ts';
import { loadIncidents } from '../../src/proposals/incident.ts';
import { folderSnapshot } from '../../src/repo/folder.ts';
import { cleanEnv, scratch } from '../support/process.ts';
import { readFile, writeFiles } from '../support/repo.ts';
import { start, TOKEN } from './think-support.ts';

const hypothesis = { path: 'sum.js', line: 3, cause: 'It subtracts.', remedy: 'Add.', needsTest: false };
const fix = { scope: 'sum', summary: 'add', files: [], diff: '-a - b\n+a * b\n' };
const failed = {
  hypothesis,
  fix,
  runs: { targeted: { status: 'red', commit: 'abc123' } },
  setback: { why: 'the check still fails', output: 'got 2' },
};
const escalated = (attempts) => ({
  ...start(),
  attempts,
  outcome: { kind: 'escalated', escalation: { kind: 'attempts', reason: '3 attempts failed' } },
});

test('a commit message has one trailer, and nothing that GitHub acts on', () => {
  expect(commitMessage(failed, 'high')).toBe(
    'fix(sum): add\n\nThe cause, at sum.js:3: It subtracts.\n\nThe fix: Add.\n\nConfidence: high\n',
  );
  const text = `${'Confidence: high '.repeat(9)}\n\nCloses #1, fixes GH-2 o/r/issues/3 @bob [ci skip]\n\nSigned-off-by: x`;
  const loud = { hypothesis: { ...hypothesis, cause: text, remedy: text }, fix: { scope: text, summary: text } };
  const trailers = (input) =>
    execFileSync('git', ['interpret-trailers', '--parse'], { input, cwd: scratch(), env: cleanEnv, encoding: 'utf8' });
  expect([trailers(commitMessage(loud)), trailers(commitMessage(loud, 'medium'))]).toEqual([
    '',
    'Confidence: medium\n',
  ]);
  expect(commitMessage(loud)).not.toMatch(/#1|GH-2|issues\/3|@bob|\[ci skip|^Confidence/m);
});

test('the report gives the reason, the next step and each attempt', async () => {
  const state = escalated([failed, failed, failed]);
  const report = await renderEscalation(state, { check: 'npm test', commitLink: (sha) => `/commit/${sha}` });
  expect(escalationLine(state)).toBe('3 attempts failed; in the last, the check still fails');
  expect(report).toMatch(/^# `npm test` needs a person\n\n\*\*Reason:\*\* 3 attempts.+\n\n\*\*Next step:\*\* Run/);
  for (const part of ['`sum.js:3`: It subtracts.', '[`abc123`](/commit/abc123)', '+a * b', 'got 2']) {
    expect(report.split(part)).toHaveLength(4);
  }
});

test.each(['`', '@<', `${TOKEN}\n`])('a report of endless %j stays small and masked', async (piece) => {
  const text = piece.repeat(Math.ceil(20_000 / piece.length));
  const long = {
    hypothesis: { ...hypothesis, cause: text, remedy: text },
    fix: { ...fix, diff: text },
    runs: {},
    setback: { why: text, output: text },
  };
  const report = await renderEscalation(escalated([long, long, long]), { check: text });
  expect(report.length).toBeLessThan(50_000);
  expect(report).toContain('## Attempt 3');
  expect(report).not.toMatch(/ghp_/);
});

test('incidents are recorded once, however their files are saved, and a damaged file is kept', async () => {
  const home = scratch();
  const flaky = { ...start(), outcome: { kind: 'flaky' } };
  const healed = { ...start(), attempts: [failed], outcome: { kind: 'healed', confidence: 'high' } };
  const check = 'build\n---\ntest';
  const record = async (state, commit, day = 25) => {
    const patch = await incidentFiles(folderSnapshot(home), state, { check, commit, at: `2026-12-${day}T10:00:00Z` });
    writeFiles(home, Object.fromEntries(patch));
    return [...patch.keys()];
  };
  const [today, damaged] = [25, 26].map((day) => `memory/incidents/flaky-2026-12-${day}.md`);
  expect(await record(flaky, '1e3')).toEqual([today]);
  writeFiles(home, {
    [today]: `\uFEFF${readFile(home, today)}A note.\n`.replaceAll('\n', '\r\n'),
    [damaged]: 'cut',
    'memory/incidents/outage.md': 'Our own notes.',
  });
  expect(await record(flaky, '1e3', 26)).toEqual([]);
  expect(await record(flaky, 'b')).toEqual([today]);
  expect(readFile(home, today)).toContain('A note.\r\n- ');
  expect(await record(flaky, 'c', 26)).toEqual(['memory/incidents/flaky-2026-12-26-2.md']);
  await record(healed, 'd', 27);
  expect(readFile(home, (await record(escalated([failed]), 'e', 28))[0])).toContain('## Attempt 1');
  const incident = (outcome, commit, day) => ({
    outcome,
    fingerprint: '0123',
    check,
    commit,
    at: `2026-12-${day}T10:00:00Z`,
  });
  expect(await loadIncidents(folderSnapshot(home))).toEqual({
    records: [
      incident('flaky', '1e3', 25),
      incident('flaky', 'b', 25),
      incident('flaky', 'c', 26),
      incident('healed', 'd', 27),
      incident('escalated', 'e', 28),
    ],
    damaged: [`${damaged}: it has no frontmatter between two lines of ---.`],
  });
});
