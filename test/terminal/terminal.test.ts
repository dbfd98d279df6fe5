import path from 'node:path';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { AFTER, FRIDAY } from '../diagnostician/support.ts';
import { movedQueue, STALE, statuses } from '../queue/support.ts';
import { driftmend } from '../support/cli.ts';
import { scratch } from '../support/process.ts';
import { git, readFile, repoWith } from '../support/repo.ts';
import { onTerminal, stylesIn } from './support.ts';

const [UP, DOWN, ENTER, ESCAPE, CTRL_C] = ['\u001B[A', '\u001B[B', '\r', '\u001B', '\u0003'];
const [HIDE_CURSOR, SHOW_CURSOR] = ['\u001B[?25l', '\u001B[?25h'];
const NO_COLOR = { NO_COLOR: '1', FORCE_COLOR: '1' };

test("a check's progress goes to a terminal's standard error, and never to a pipe", async () => {
  const [cwd, out] = [repoWith({ 'CLAUDE.md': AFTER }), scratch()];
  const { env, close } = await startAnthropic(scriptedDiagnostician([FRIDAY]));
  const args = ['check', '--format', 'json'];
  const piped = await driftmend(args, { cwd, env });
  const redirect = `> ${path.join(out, 'json')}`;
  const { code, screen } = await onTerminal(args, { cwd, env, redirect }).finally(close);
  expect([piped.code, piped.stderr, code]).toEqual([1, '', 1]);
  expect(JSON.parse(readFile(out, 'json')).findings).toEqual(JSON.parse(piped.stdout).findings);
  expect(screen).toMatch(/Asking claude\S+: 0 of 1 answered.*: 1 of 1 answered/s);
  expect(stylesIn(screen)).not.toEqual([]);
  expect(screen.endsWith(`${SHOW_CURSOR}\u001B[1G\u001B[0K`)).toBe(true);
});

test('heal lists its steps on a terminal, and Ctrl-C gives the cursor back', async () => {
  const cwd = repoWith({ 'a.txt': '' });
  const { code, screen } = await onTerminal(['heal', '--model', 'off', '--', 'sleep', '60'], {
    cwd,
    env: NO_COLOR,
    keys: [[/scratch copy.*\?25l.*\?2026l/s, CTRL_C]],
  });
  expect([code, screen.split('\r\n')[0], stylesIn(screen)]).toEqual([130, 'Running sleep 60 in a scratch copy', []]);
  expect(screen.lastIndexOf(SHOW_CURSOR)).toBeGreaterThan(screen.lastIndexOf(HIDE_CURSOR));
});

test('the queue is walked by keys, and NO_COLOR holds in its prompts', async () => {
  const { dir: cwd } = await movedQueue();
  const keys = [
    [/1\/2.*Quit/s, `${DOWN}${DOWN}${ENTER}`],
    [/2\/2.*Quit/s, `${UP}${ENTER}`],
    [/Why is it a false alarm/, ESCAPE],
    [/2\/2.*Quit/s, `${UP}${ENTER}`],
    [/Why is it a false alarm/, `Meant${ENTER}`],
  ];
  const { code, screen } = await onTerminal(['queue'], { cwd, env: NO_COLOR, keys });
  expect([code, stylesIn(screen), await statuses(cwd)]).toEqual([0, [], ['applied', 'rejected']]);
  expect(readFile(cwd, 'CLAUDE.md')).toBe(STALE.replace('src/cart', 'lib/cart'));
});

test('Ctrl-C at a question of init writes nothing, and NO_COLOR holds there too', async () => {
  const cwd = repoWith({ 'a.txt': '' });
  const { code, screen } = await onTerminal(['init'], { cwd, env: NO_COLOR, keys: [[/Keep a ledger.*No/s, CTRL_C]] });
  expect([code, stylesIn(screen), git(cwd, 'status', '--short')]).toEqual([2, [], '']);
});

test('every help has an example of its own command', async () => {
  const top = (await driftmend(['--help'])).stdout;
  const commands = [
    ...top
      .split('Commands:')[1]
      .split('Example:')[0]
      .matchAll(/^ {2}(?!help)([a-z]+)/gm),
  ].map(([, name]) => name);
  expect(commands).toEqual(expect.arrayContaining(['check', 'audit']));
  expect(top).toMatch(/\nExample:\n {2}driftmend \w/);
  for (const name of commands)
    expect((await driftmend([name, '--help'])).stdout).toMatch(new RegExp(`\\nExample:\\n.*driftmend ${name}\\b`));
});
