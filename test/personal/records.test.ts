import { recordedAnswers } from '../../src/confirm/answers.ts';
import { proposalFile } from '../../src/confirm/records.ts';
import { diagnose } from '../../src/drift/diagnose.ts';
import { DRIFT_GITIGNORE } from '../../src/local/drift-folder.ts';
import { openProject } from '../../src/local/project.ts';
import { connectModel } from '../../src/model/connect.ts';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { AFTER, config, diagnosed, FRIDAY } from '../diagnostician/support.ts';
import { commit, git, repoWith, writeFiles } from '../support/repo.ts';

const FILES = { 'CLAUDE.md': `${AFTER}\nSee [a](./plan.md).\n`, ...config('ledger: true') };

const run = (dir) => diagnosed(dir, [FRIDAY], { args: [] });
const status = (dir) => git(dir, 'status', '--porcelain', '--ignored', '--untracked-files=all');

/** The answers of one diagnosis, and its contradiction as rejected and its other finding as pending. */
async function recordsOf(dir) {
  const records = {};
  const project = await openProject(dir);
  const anthropic = await startAnthropic(scriptedDiagnostician([FRIDAY]));
  const answers = recordedAnswers(project.snapshot, (patch) => Object.assign(records, Object.fromEntries(patch)));
  const model = connectModel({ id: project.config.model, env: anthropic.env, maxCostUsd: 1, answers });
  const { findings } = await diagnose({ ...project, model }).finally(anthropic.close);
  const proposals = findings.map(({ id, ...finding }) => {
    const status = finding.rule === 'contradiction' ? 'rejected' : 'pending';
    return proposalFile({ id, status, finding, origin: { kind: 'check' }, proposedAt: '2026-01-01T00:00:00Z' });
  });
  return { ...records, ...Object.fromEntries(proposals), 'drift/queue/damaged.md': 'No frontmatter.' };
}

test('a plain check writes nothing', async () => {
  const dir = repoWith(FILES);
  expect((await run(dir)).findings.map(({ rule }) => rule)).toEqual(['contradiction', 'broken-link']);
  expect(status(dir)).toBe('');
});

test.each([
  [
    'on this machine',
    (dir, records) => {
      commit(dir, config('ledger: false'));
      writeFiles(`${dir}/.claude`, { ...records, 'drift/.gitignore': DRIFT_GITIGNORE });
    },
  ],
  [
    'in the fetched ledger',
    (dir, records) => git(dir, 'fetch', '--quiet', repoWith(records), 'main:refs/remotes/origin/driftmend/data'),
  ],
])('check uses the rejections and answers %s', async (_, store) => {
  const dir = repoWith(FILES);
  store(dir, await recordsOf(dir));
  const { findings, requests, semantic } = await run(dir);
  expect([findings.map(({ rule }) => rule), requests, semantic]).toEqual([['broken-link'], [], { status: 'ran' }]);
});
