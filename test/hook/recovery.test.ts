import fs from 'node:fs';
import path from 'node:path';
import { captureBacklog, MAX_ATTEMPTS } from '../../src/local/captures.ts';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { AFTER, BEFORE, BREACH, FRIDAY } from '../diagnostician/support.ts';
import { driftmend } from '../support/cli.ts';
import { repoWith, writeFiles } from '../support/repo.ts';
import { captures, edit, hook, queued, sessionStart, settled, until, workers, write } from './support.ts';

const CLEAN = { answer: { conflicts: [] } };

async function withModel(script, use) {
  const anthropic = await startAnthropic(script);
  await use(anthropic).finally(anthropic.close);
}

test('twenty hooks at once lose no entry and ask the model one at a time; twins are one capture', async () => {
  const dir = repoWith({ 'CLAUDE.md': BEFORE });
  let open = (_reply) => {};
  const gate = new Promise((resolve) => {
    open = resolve;
  });
  await withModel(
    () => gate,
    async ({ env, requests }) => {
      const names = Array.from({ length: 20 }, (_, n) => `gone-${n}.md`);
      const events = names.map((name) => edit(dir, 'CLAUDE.md', 'each release', `[it](${name})`));
      await Promise.all([...events, events[0], { ...events[1], tool_use_id: 'a' }].map((e) => hook(dir, e, env)));
      await until(() => requests.length > 0);
      expect([captures(dir).length, requests.length]).toEqual([20, 1]);
      open(CLEAN);
      expect(await queued(dir)).toEqual(names.map((name) => `broken-link CLAUDE.md:9 ${name}`).sort());
      expect([captures(dir).length, requests.length]).toEqual([0, 20]);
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
      for (let start = 0; start < MAX_ATTEMPTS; start++) {
        await hook(dir, sessionStart(), env);
        await settled(dir);
      }
      expect(requests).toHaveLength(MAX_ATTEMPTS);
      expect(captureBacklog(dir)).toEqual({ waiting: 1, failure: expect.stringContaining('answered 401') });

      reply = CLEAN;
      const { stderr } = await driftmend(['queue'], { cwd: dir, env });
      expect(stderr).toMatch(/1 edit is not yet diagnosed.*answered 401/s);
      await settled(dir);
      expect(captureBacklog(dir)).toEqual({ waiting: 0 });
    },
  );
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
