import fs from 'node:fs';
import path from 'node:path';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { scriptedOrganiser } from '../anthropic/organiser.ts';
import { startAnthropic, textOf } from '../anthropic/stand-in.ts';
import { treeOf } from '../init/support.ts';
import { driftmend } from '../support/cli.ts';
import { git, readFile, repoWith, symlink, writeFiles } from '../support/repo.ts';
import { onTerminal } from '../terminal/support.ts';
import { filler, linesLost, shop } from './bloated.ts';
import { ARCHIVED, crowded, documentsIn, person, REPAIRED } from './local-support.ts';
import { entry, homeWith, transcript } from './support.ts';

const LOG = '.claude/drift/repairs/changes.log';

test.concurrent('a repair is queued once, changes nothing until applied, and can be reverted', async () => {
  const dir = repoWith({ ...crowded(), '.claude/drift/.gitignore': '' });
  const { run, json } = person(dir);
  const before = documentsIn(dir);
  const { code, stdout } = await run('audit');
  const queue = await json('queue');
  const [{ id }] = queue;
  expect([code, queue]).toEqual([1, [{ id, status: 'pending', verdict: 'repair', path: '.claude/agents/old/' }]]);
  expect(stdout).toContain(`Queued as ${id}.`);
  expect(stdout).toContain('agentsLoaded 3 → 1');
  const records = treeOf(dir);
  expect((await json('audit')).entries).toEqual([{ id, place: 'project', status: 'pending' }]);
  expect(await run('apply', id)).toMatchObject({ code: 2, stderr: expect.stringContaining('Pass --yes') });
  expect([treeOf(dir), git(dir, 'status', '--porcelain')]).toEqual([records, '']);
  expect((await json('report')).pending).toMatchObject([{ id, verdict: 'repair' }]);

  expect((await run('apply', id, '--yes')).stdout).toContain(`Move ${ARCHIVED} to .claude/agents-archive/old/a.md`);
  expect(documentsIn(dir)).toEqual(REPAIRED);
  expect(readFile(dir, `.claude/drift/backups/${id}/${ARCHIVED}.bak`)).toBe(before[ARCHIVED]);
  expect(readFile(dir, LOG)).toMatch(
    /^\d{4}-\d\d-\d\dT\S+ {2}applied repair-\w+\n.*\n +Target: \.claude\/agents\/old\/\n +Reason: .+\n +Revert: .+\n/,
  );

  expect((await run('apply', id, '--revert', '--yes')).code).toBe(0);
  expect((await json('audit', '--apply')).entries).toEqual([]);
  expect([documentsIn(dir), git(dir, 'status', '--porcelain')]).toEqual([before, '']);
});

test.concurrent('a repair counts the faults that it leaves, and the queue says when it is outdated', async () => {
  const dir = repoWith(
    {
      'CLAUDE.md': 'See `src/a.js`.\n\n`CartStore` holds it.\n',
      'src/a.js': 'a',
      'src/b.js': 'export class CartStore {}\n',
    },
    { 'src/a.js': null, 'lib/a.js': 'a', 'src/b.js': 'export const b = 1;\n' },
  );
  const { run, json } = person(dir);
  const { stdout } = await run('audit');
  expect(stdout).toContain('Fix 1 drift finding in `CLAUDE.md`  drift 2 → 1');
  expect(stdout).toContain('Drift: `CLAUDE.md:1`: `src/a.js` has moved');
  expect((await run('queue')).stdout).not.toContain('Outdated');

  await json('check', '--queue');
  expect((await run('apply', '--all', '--yes')).stdout).toContain('repair. Outdated: its changes are made.');
  writeFiles(dir, { 'CLAUDE.md': 'See `lib/a.js`.\n' });
  expect((await run('queue')).stdout).toContain(
    'Outdated: CLAUDE.md has changed since the audit. Run `driftmend audit` again.',
  );
});

test.concurrent('a rejected repair stays rejected as it grows, and the others are measured without it', async () => {
  const dir = repoWith(crowded());
  const { run, json } = person(dir);
  const [{ id }] = (await json('audit')).entries;
  expect((await run('reject', id, '--reason', 'I use them')).code).toBe(0);
  writeFiles(dir, {
    '.claude/agents/old/c.md': 'c\n',
    '.claude/agents/live copy.md': crowded()['.claude/agents/live.md'],
  });

  const { repairs, after, needsHuman } = await json('audit', '--apply');
  expect([repairs, after.agentsLoaded]).toMatchObject([[{ target: '.claude/agents/live.md', before: 5, after: 4 }], 4]);
  expect(needsHuman).toEqual([expect.stringMatching(/rejected its repair.* raise `audit.thresholds.agentsLoaded`/)]);
  expect(fs.existsSync(path.join(dir, ARCHIVED))).toBe(true);
});

test.concurrent('a rejected move stays away under whatever name, and a move of another section is offered', async () => {
  const dir = repoWith(shop());
  const anthropic = await startAnthropic(
    scriptedOrganiser(
      (subject) =>
        /Billing|Mail/.test(subject) && {
          to: 'guide',
          name: `${subject}-${anthropic.requests.length}`,
          when: 'when changing an invoice',
        },
    ),
  );
  const { run, json } = person(dir, anthropic.env);
  const nothing = { entries: [], needsHuman: [expect.stringContaining('You rejected')] };
  try {
    await run('reject', (await json('audit')).entries[0].id, '--reason', 'It belongs here');
    expect([await json('audit'), anthropic.requests.length]).toMatchObject([nothing, 1]);
    const edited = shop()['CLAUDE.md'].replace('## Billing\n', '## 1. Billing\n\nOne more fact.\n');
    writeFiles(dir, { 'CLAUDE.md': edited });
    expect(await json('audit')).toMatchObject(nothing);

    writeFiles(dir, { 'CLAUDE.md': `${edited}\n## Mail\n\n${filler('mail')}\n` });
    const { repairs, entries } = await json('audit');
    expect(repairs).toMatchObject([{ summary: 'Move 1 section of `CLAUDE.md` to `.claude/guides/mail-3.md`' }]);
    await run('reject', entries[0].id, '--reason', 'That too');
    expect([await json('audit'), anthropic.requests.length]).toMatchObject([nothing, 3]);
  } finally {
    await anthropic.close();
  }
});

test.concurrent('the audit and the report give trends their dates and a scale, and each agent its bytes', async () => {
  const week = (at, injectBytes) =>
    JSON.stringify({ version: 1, at, before: { injectBytes, agentsLoaded: 0 }, repairs: [], alarms: [] });
  const dir = repoWith({ 'CLAUDE.md': '# Mine\n', 'AGENTS.md': '# Ours, too\n' });
  const weeks = [week('2026-01-04T08:30:00Z', 39_000), week('2026-01-11T08:30:00Z', 75_000)];
  writeFiles(dir, { '.claude/drift/audit/history.jsonl': `${weeks.join('\n')}\n` });
  const { run, json } = person(dir);
  const shown = async (...args) => (await run(...args)).stdout.replace(/(?!2026-01-)\d{4}-\d\d-\d\d/g, 'TODAY');
  const trend = '39,000 on 2026-01-04 ▄█▁ 7 on TODAY (scale 0 to 80,000)';
  const trends = `injectBytes   ${trend}\nagentsLoaded  steady at 0 from 2026-01-04 to TODAY\n`;

  expect(await shown('audit')).toContain(
    `Trend\n${trends}
    Bytes  Share  Loaded at every start
        7         Claude Code
       12         Codex, Cursor, Windsurf, Cline
       19         Copilot\n`,
  );
  expect(await shown('report')).toContain(`Audits on this machine\n${trends}`);
  expect(await shown('report', '--format', 'markdown')).toContain(`- \`injectBytes\`: ${trend}\n`);
  const { starts, trends: stated } = await json('audit');
  expect([starts[0], stated[0].points[0]]).toMatchObject([
    { agent: 'claude', bytes: 7, files: [{ path: 'CLAUDE.md', bytes: 7 }] },
    { date: '2026-01-04', value: 39_000 },
  ]);
});

test.concurrent('an entry whose files have changed is refused, then replaced, then retired', async () => {
  const dir = repoWith(crowded());
  const { run, json } = person(dir);
  const [{ id }] = (await json('audit')).entries;
  writeFiles(dir, { [ARCHIVED]: 'Edited.\n' });
  const before = documentsIn(dir);
  expect(await run('apply', id, '--yes')).toMatchObject({ code: 2, stderr: expect.stringContaining('has changed') });
  expect(documentsIn(dir)).toEqual(before);

  const [fresh] = (await json('audit')).entries;
  writeFiles(dir, { [ARCHIVED]: null });
  await run('audit');
  expect(await json('queue')).toMatchObject([{ id: fresh.id, status: 'retired' }]);
});

test.concurrent("the home folder's repairs are queued and made there, and none of its text reaches the project", async () => {
  const files = { '.claude/CLAUDE.md': shop()['CLAUDE.md'] };
  const [dir, home] = [repoWith({ 'CLAUDE.md': '# Mine\n' }), homeWith(files)];
  const anthropic = await startAnthropic(
    scriptedOrganiser((subject) =>
      subject === 'Shop' ? undefined : { to: 'skill', when: `when asked about ${subject}` },
    ),
  );
  const { json } = person(dir, { ...anthropic.env, HOME: home, DRIFTMEND_INJECT_BYTES: '3000' });
  try {
    const [{ id }] = (await json('audit')).entries;
    const calls = anthropic.requests.length;
    expect(await json('queue')).toEqual([{ id, status: 'pending', verdict: 'repair', path: '~/.claude/CLAUDE.md' }]);
    expect((await json('audit', '--model', 'off')).entries).toEqual([{ id, place: 'home', status: 'pending' }]);
    const { entries, repaired } = await json('audit', '--apply');
    expect([entries, repaired.breaches]).toEqual([[{ id, place: 'home', status: 'applied' }], []]);
    expect([anthropic.requests.length, linesLost(files, home)]).toEqual([calls, []]);
  } finally {
    await anthropic.close();
  }
  expect(readFile(home, LOG)).toContain('billing');
  expect(JSON.stringify(treeOf(dir))).not.toMatch(/billing|search/i);
});

test.concurrent('--apply ends green with exit 0, also in a --home whose .claude is a link', async () => {
  const dotfiles = homeWith(crowded());
  const home = homeWith({ '.claude': symlink(path.join(dotfiles, '.claude')) });
  const { code, stdout } = await driftmend(['audit', '--apply', '--home', home], {
    cwd: repoWith({}),
    env: { DRIFTMEND_AGENTS_LOADED: '2' },
  });
  expect([code, documentsIn(dotfiles)]).toEqual([0, REPAIRED]);
  expect(stdout).toMatch(/Before: Red: agentsLoaded 3 is over 2\..*\nNow: +Green/);
});

test.concurrent("a repository of dotfiles that holds the home folder's .claude is counted and repaired once", async () => {
  const dir = repoWith({ ...crowded(), '.claude/CLAUDE.md': '# Mine\n' });
  const { json } = person(dir, { HOME: homeWith({ '.claude': symlink(path.join(dir, '.claude')) }) });
  expect(await json('audit', '--apply')).toMatchObject({
    metrics: { agentsLoaded: 3, injectBytes: 7 },
    entries: [{ place: 'project', status: 'applied' }],
    needsHuman: [],
  });
});

test.concurrent('a finding is printed once, and --learn without a model says that it learnt nothing', async () => {
  const { run } = person(repoWith({ 'CLAUDE.md': 'See [the plan](plan.md).\n', '.claude/settings.json': 'null' }));
  const { stdout } = await run('audit', '--learn');
  expect(stdout.match(/.*(?:plan\.md|learnt).*/g)).toEqual([
    'Needs human: `CLAUDE.md:1`: `plan.md` does not exist.',
    'Nothing was learnt, since no Anthropic API key is set.',
  ]);
});

test.concurrent('a learnt rule outlasts a plain audit, and rejecting it does not silence the next', async () => {
  const home = homeWith();
  const evidence = [1, 2, 3].map((message) => ({ message, quote: 'never do that' }));
  const rules = [];
  const anthropic = await startAnthropic((request) =>
    textOf(request).includes('<messages-') ? { answer: { rules } } : scriptedDiagnostician([])(request),
  );
  const { run, json } = person(repoWith({}), { ...anthropic.env, HOME: home });
  async function learn(rule, ...args) {
    rules.push({ rule, evidence });
    const typed = transcript([1, 2, 3].map((n) => entry(`never do that, ${n} of ${rules.length}`)));
    writeFiles(home, { '.claude/projects/-shop/one.jsonl': typed });
    return (await json('audit', '--learn', ...args)).entries;
  }
  try {
    const [{ id }] = await learn('Leave the commit to me.');
    const asked = anthropic.requests.length;
    writeFiles(home, { '.claude/projects/-shop/two.jsonl': transcript([entry('No, never do that')]) });
    expect((await json('audit', '--apply')).entries).toEqual([{ id, place: 'home', status: 'pending' }]);
    expect(anthropic.requests).toHaveLength(asked);
    await run('reject', id, '--reason', 'Too broad');
    writeFiles(home, { '.claude/projects/-shop/two.jsonl': null });
    await learn('Answer briefly.', '--apply');
  } finally {
    await anthropic.close();
  }
  expect(readFile(home, '.claude/rules/corrections.md')).toBe('# Corrections\n\n- Answer briefly.\n');
});

test.concurrent('on a terminal, --apply shows progress, follows a rename in git and quiets a hook that the transcripts name', async () => {
  const code = 'export const total = (items) => items.length;\n';
  const settings = (...hooks) => JSON.stringify({ hooks: { Stop: [{ hooks }] } });
  const dir = repoWith(
    {
      'CLAUDE.md': 'Totals are in `src/sum.js`.\n',
      'src/sum.js': code,
      '.claude/settings.json': settings({ command: './nag.sh' }),
    },
    { 'src/sum.js': null, 'src/total.js': code },
  );
  const feedback = entry('Stop hook feedback:\n[./nag.sh]: No such file', { isMeta: true });
  const HOME = homeWith({ '.claude/projects/-shop/one.jsonl': transcript([feedback]) });
  const anthropic = await startAnthropic(() => ({ answer: { change: 'remove', quote: 'No such file' } }));
  const env = { ...anthropic.env, HOME, DRIFTMEND_STOP_SPAM: '0' };
  const { screen } = await onTerminal(['audit', '--apply', '--learn'], { cwd: dir, env }).finally(anthropic.close);

  expect(screen).toMatch(/Reading transcripts.*Asking .*Metric/s);
  expect(documentsIn(dir)).toMatchObject({
    'CLAUDE.md': 'Totals are in `src/total.js`.\n',
    '.claude/settings.json': settings(),
  });
});
