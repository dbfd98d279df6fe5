import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import MarkdownIt from 'markdown-it';
import { healingEvent } from '../../src/proposals/event.ts';
import { eventFile, proposalFile } from '../../src/proposals/records.ts';
import { driftmend } from '../support/cli.ts';
import { bundle, cleanEnv, scratch } from '../support/process.ts';
import { commit, git, repoWith, writeFiles } from '../support/repo.ts';

const NOW = Date.now();
const ago = (hours) => new Date(NOW - hours * 3_600_000).toISOString();

function proposal(id, status, hours, { message = 'It is gone.', ...rest } = {}) {
  const finding = {
    rule: 'broken-link',
    severity: 'hard',
    path: 'CLAUDE.md',
    line: 3,
    text: 'src/old.ts',
    message,
    related: [],
  };
  return { id, status, finding, origin: { kind: 'check' }, proposedAt: ago(hours), ...rest };
}
const undone = { kind: 'hook', path: 'AGENTS.md', before: '' };
const onPull = { origin: { kind: 'pull', pull: 7 } };
const event = (id, outcome, proposed, confirmed) =>
  eventFile(
    healingEvent(proposal(id, outcome === 'fixed' ? 'fixed' : 'applied', proposed, { decidedAt: ago(confirmed) })),
  );

function project(name, local, ledger, files = {}) {
  const dir = path.join(scratch(), name);
  fs.renameSync(repoWith({ 'CLAUDE.md': '# Rules\n\nStart [here](src/old.ts).\n', ...files }), dir);
  if (ledger) {
    const data = repoWith();
    commit(data, Object.fromEntries(ledger));
    git(dir, 'fetch', '--quiet', data, 'main:refs/remotes/origin/driftmend/data');
  }
  writeFiles(path.join(dir, '.claude'), Object.fromEntries(local));
  return dir;
}

const report = (dirs, ...args) => driftmend(['report', ...dirs, ...args]);

let api = '';
beforeAll(() => {
  api = project(
    'api',
    [
      proposalFile(proposal('both', 'pending', 5)),
      proposalFile(proposal('taken', 'pending', 50)),
      proposalFile(proposal('no', 'rejected', 40)),
      proposalFile(proposal('undone', 'pending', 9, { origin: undone })),
      proposalFile(proposal('again', 'approved', 0.5)),
      event('again', 'fixed', 90, 80),
    ],
    [
      proposalFile(proposal('both', 'pending', 4, onPull)),
      proposalFile(proposal('merged', 'pending', 75, onPull)),
      proposalFile(proposal('never', 'retired', 75, onPull)),
      proposalFile(proposal('taken', 'applied', 48, { ...onPull, decidedAt: ago(47) })),
      event('taken', 'accepted', 48, 47),
      event('again', 'fixed', 90, 80),
    ],
  );
});

test('lists the oldest first, and counts a proposal in both homes once', async () => {
  const { code, stdout } = await driftmend(['report'], { cwd: api });
  expect(code).toBe(0);
  expect(stdout.replace(/3\d min/, '30 min')).toBe(`3 proposals pending, oldest first:

   3 days  hard  CLAUDE.md:3  merged, pull request 7
           It is gone.
  5 hours  hard  CLAUDE.md:3  both
           It is gone.
   30 min  hard  CLAUDE.md:3  again, approved, not applied
           It is gone.

6 caught: 1 accepted, 1 fixed another way, 1 rejected, 3 pending.

Decide with \`driftmend queue\`.
`);
});

test('a fleet reports past a bad folder, a damaged file and a broken configuration', async () => {
  const web = project(
    'web',
    [proposalFile(proposal('mid', 'pending', 30)), ['drift/queue/torn.md', '---\nsta']],
    undefined,
    {
      '.github/driftmend.yml': 'legder: true\n',
    },
  );
  const missing = path.join(scratch(), 'missing');
  const { code, stdout } = await report([missing, web, api, path.join(api, '.claude')], '--format', 'json');
  const { counts, pending, projects, problems } = JSON.parse(stdout);
  expect(code).toBe(2);
  expect(counts).toEqual({ caught: 7, pending: 4, accepted: 1, fixed: 1, rejected: 1 });
  expect(pending.map(({ project, id }) => `${project} ${id}`)).toEqual([
    'api merged',
    'web mid',
    'api both',
    'api again',
  ]);
  expect(projects.map(({ name, ledger }) => `${name} ${ledger}`)).toEqual(['web off', 'api fetched']);
  expect(problems).toEqual([
    { project: missing, message: "No such folder. Name a project's folder." },
    { project: 'web', message: expect.stringMatching(/^\.github\/driftmend\.yml:1: legder/) },
    { project: 'web', message: expect.stringMatching(/^\.claude\/drift\/queue\/torn\.md: /) },
  ]);
});

test('from another folder, the advice is a command that finds each queue', async () => {
  const web = project("it's web", [proposalFile(proposal('mid', 'pending', 30))]);
  const reviewed = project('reviewed', [], [proposalFile(proposal('far', 'pending', 1, onPull))]);
  const advice = (await report([web, reviewed, api])).stdout.split('Decide in each project:\n')[1];
  const script = `driftmend() { "${process.execPath}" "${bundle('cli')}" "$@"; }\n${advice}`;
  const listed = execFileSync('sh', ['-ec', script], { cwd: scratch(), env: cleanEnv, encoding: 'utf8' });
  expect(listed.match(/^\w+(?= +(?:pending|approved))/gm).sort()).toEqual(['again', 'both', 'mid', 'taken']);
  expect((await report([api])).stdout).toContain(`Decide with \`cd ${api} && driftmend queue\`.`);
});

test('only a project with nothing unknown is all clear', async () => {
  const quiet = project('bot', [['drift/.gitignore', '']]);
  const behind = project('bot', [['drift/captures/0123456789abcdef.json', '{}']], undefined, {
    '.github/driftmend.yml': 'ledger: true\n',
  });
  const zeros = '0 caught: 0 accepted, 0 fixed another way, 0 rejected, 0 pending.\n';
  expect((await report([quiet])).stdout).toBe(`Nothing pending.\n\n${zeros}`);
  expect((await report([behind])).stdout).toBe(`Nothing known to be pending, but:

1 edit not diagnosed yet.
The ledger is on, but driftmend/data is not here. Run \`git fetch\`, unless nothing was recorded yet.

${zeros}`);
  expect((await report([scratch()])).stdout).toMatch(/^Nothing known to be pending, but:\n\nNo records here[^\n]*\n$/);
  const { projects } = JSON.parse((await report([quiet, behind], '--format', 'json')).stdout);
  expect(projects.map(({ name }) => name)).toEqual(
    [quiet, behind].map((dir) => path.relative(path.join(dir, '../..'), dir)),
  );
});

test("people's text stays text", async () => {
  const message = '\u001B[2J@all ![x](https://example.invalid/x.png)\n::error::<img src=x>';
  const odd = project('a|b`<i>`', [], [proposalFile(proposal('odd', 'pending', 1, { ...onPull, message }))]);
  const { stdout: text } = await report([odd, api]);
  expect(text).not.toContain('\u001B');
  expect(text).not.toMatch(/^\s*::/m);
  const html = new MarkdownIt({ html: true, linkify: true }).render(
    (await report([odd, api], '--format', 'markdown')).stdout,
  );
  expect(html).not.toMatch(/<(img|a|i)\b|@all/);
  expect(html).toContain("<td>a|b'&lt;i&gt;'</td>");
  expect(JSON.parse((await report([odd], '--format', 'json')).stdout).pending[0].message).toBe(message);
});
