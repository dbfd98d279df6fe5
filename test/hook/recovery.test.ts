import fs from 'node:fs';
import path from 'node:path';
import { captureBacklog, MAX_ATTEMPTS } from '../../src/proposals/queue/captures.ts';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { AFTER, BEFORE, BREACH, FRIDAY, MENDED } from '../diagnostician/support.ts';
import { change, entryPath, movedRepo, run, STALE } from '../queue/support.ts';
import { driftmend } from '../support/cli.ts';
import { createFaults, FAULT_SEED, seededFault } from '../support/faults.ts';
import { readFile, repoWith, writeFiles } from '../support/repo.ts';
import { captures, edit, hook, queued, sessionStart, settled, until, workers, write } from './support.ts';

const CLEAN = { answer: { conflicts: [] } };

async function withModel(script, use) {
  const anthropic = await startAnthropic(script);
  await use(anthropic).finally(anthropic.close);
}

test('eight hooks at once lose no entry and ask the model one at a time; twins are one capture', async () => {
  const dir = repoWith({ 'CLAUDE.md': BEFORE });
  let open = (_reply) => {};
  const gate = new Promise((resolve) => {
    open = resolve;
  });
  await withModel(
    () => gate,
    async ({ env, requests }) => {
      const names = Array.from({ length: 8 }, (_, n) => `gone-${n}.md`);
      const events = names.map((name) => edit(dir, 'CLAUDE.md', 'each release', `[it](${name})`));
      await Promise.all([...events, events[0], { ...events[1], tool_use_id: 'a' }].map((e) => hook(dir, e, env)));
      await until(() => requests.length > 0);
      expect([captures(dir).length, requests.length]).toEqual([8, 1]);
      open(CLEAN);
      expect(await queued(dir)).toEqual(names.map((name) => `broken-link CLAUDE.md:9 ${name}`).sort());
      expect([captures(dir).length, requests.length]).toEqual([0, 8]);
    },
  );
});

test('a diagnosis that was killed is picked up at the next start, from the stored state', async () => {
  const dir = repoWith({ 'CLAUDE.md': BEFORE });
  await withModel(
    (request, index) => (index === 0 ? { hang: true } : scriptedDiagnostician([FRIDAY])(request)),
    async ({ env, requests }) => {
      await hook(dir, write(dir, 'CLAUDE.md', AFTER), env);
      expect(JSON.parse(fs.readFileSync(captures(dir)[0], 'utf8'))).toEqual({
        version: 1,
        id: path.basename(captures(dir)[0], '.json'),
        path: 'CLAUDE.md',
        before: BEFORE,
        edit: { content: AFTER },
        section: expect.stringMatching(/^[\da-f]{16}$/),
      });
      await until(() => requests.length === 1);
      for (const id of workers(dir)) process.kill(id, 'SIGKILL');
      // The lock stays, and has had its time to go stale.
      fs.utimesSync(path.join(dir, '.claude/drift/captures.lock'), 0, 0);
      writeFiles(dir, { 'CLAUDE.md': AFTER });
      await hook(dir, sessionStart('one'), env);
      expect(await queued(dir)).toEqual([`contradiction CLAUDE.md:10 ${BREACH}`]);
      expect(captureBacklog(dir)).toEqual({ waiting: 0 });
    },
  );
});

test('when the model fails, the rules still report and the edit waits, for a bounded number of attempts', async () => {
  const dir = repoWith({ 'CLAUDE.md': BEFORE });
  let reply = { status: 401 };
  await withModel(
    () => reply,
    async ({ env, requests }) => {
      await hook(dir, edit(dir, 'CLAUDE.md', 'each release', '[it](gone.md)'), env);
      expect(await queued(dir)).toEqual(['broken-link CLAUDE.md:9 gone.md']);
      const attempts = path.relative(dir, captures(dir)[0].replace(/json$/, 'attempts'));
      change(dir, attempts, (text) => text.replace('"count":1', `"count":${MAX_ATTEMPTS - 1}`));
      for (const isGivenUp of [false, true]) {
        const { stdout } = await hook(dir, sessionStart(), env);
        expect(stdout.includes('1 edit could not be diagnosed. `driftmend doctor`')).toBe(isGivenUp);
        await settled(dir);
      }
      expect(requests).toHaveLength(2);
      expect(captureBacklog(dir)).toEqual({ waiting: 1, failure: expect.stringContaining('answered 401') });

      reply = CLEAN;
      const { stderr } = await driftmend(['queue'], { cwd: dir, env });
      expect(stderr).toMatch(/1 edit is not yet diagnosed.*answered 401/s);
      await settled(dir);
      expect(captureBacklog(dir)).toEqual({ waiting: 0 });
    },
  );
});

test('with each model request failed in turn, the entry ends up there once, whole, and no answer is asked for twice', async () => {
  const dir = repoWith({ 'CLAUDE.md': BEFORE });
  const faults = createFaults();
  await withModel(faults.script(scriptedDiagnostician([FRIDAY])), async (anthropic) => {
    const answered = [];
    // Each attempt gets one answer further than the last: finding, sceptic, and the check of the fix.
    for (const [attempt, nth] of [1, 2, 2, undefined].entries()) {
      const kind = nth && seededFault(FAULT_SEED, `hook ${attempt}`);
      const env = { ...anthropic.env, DRIFTMEND_MODEL_TIMEOUT: kind === 'timeout' ? '3' : '' };
      faults.failNth(nth, kind, { outage: true });
      await hook(dir, attempt === 0 ? write(dir, 'CLAUDE.md', AFTER) : sessionStart(), env);
      await settled(dir);
      answered.push(...faults.seen.filter(({ fault }) => !fault).map(({ body }) => JSON.stringify(body.messages)));
      expect([answered.length, captures(dir).length]).toEqual([attempt, nth ? 1 : 0]);
      writeFiles(dir, { 'CLAUDE.md': AFTER });
    }
    expect([new Set(answered).size, await queued(dir)]).toEqual([3, [`contradiction CLAUDE.md:10 ${BREACH}`]]);
    expect(readFile(dir, entryPath('8b4cdf3b'))).toContain(`+${MENDED}`);
  });
});

test('a damaged or committed capture is named, and does not hold up the next edit', async () => {
  const [damaged, committed] = ['a', 'b'].map((digit) => `.claude/drift/captures/${digit.repeat(16)}.json`);
  const capture = { version: 1, id: '', path: 'AGENTS.md', edit: { content: '[x](x.md)' }, section: '' };
  const dir = repoWith({ 'CLAUDE.md': BEFORE, [committed]: JSON.stringify(capture) });
  await hook(dir, sessionStart());
  await settled(dir);
  expect(captureBacklog(dir)).toEqual({ waiting: 1, failure: expect.stringContaining(`${committed} is not ignored`) });
  writeFiles(dir, { [committed]: null, [damaged]: '{"vers' });
  await hook(dir, edit(dir, 'CLAUDE.md', 'each release', '[it](gone.md)'));
  expect(await queued(dir)).toEqual(['broken-link CLAUDE.md:9 gone.md']);
  expect(captureBacklog(dir)).toEqual({ waiting: 1, failure: expect.stringContaining(`${damaged} is damaged`) });
});

test('an edit that repeats a waiting fault gets an entry of its own, once', async () => {
  const dir = movedRepo({ 'CLAUDE.md': `${STALE}\n## Notes\n\nNone.\n` });
  await run(dir, 'check', '--queue');
  await hook(dir, edit(dir, 'CLAUDE.md', 'None.', 'Read `src/cart.ts`.'));
  change(dir, 'CLAUDE.md', (text) => text.replace('None.', 'Read `src/cart.ts`.'));
  const all = ['10 src/cart.ts', '5 src/cart.ts', '6 src/tax.ts'].map((place) => `stale-path CLAUDE.md:${place}`);
  expect(await queued(dir)).toEqual(all);
  await run(dir, 'check', '--queue');
  expect(await queued(dir)).toEqual(all);
});
