import { hook, settled } from '../hook/support.ts';
import { readFile } from '../support/repo.ts';
import { expectFile, follow, shellIn } from './follow.ts';
import { shop, shopWithFailingLint, shopWithHeavyInstructions, shopWithOldDrift } from './shop.ts';

const failing = (codes) => codes.filter(([, code]) => code !== 0);

test('adopting: three commands lead from old findings to a green gate, which new drift turns red', async () => {
  expect(failing(await follow('adopt', shellIn(shopWithOldDrift())))).toEqual([
    ['driftmend check', 1],
    ['driftmend check --fix', 1],
    ['driftmend check --base main', 1],
  ]);
});

test('healing: the check passes after the guide', async () => {
  const shell = shellIn(shopWithFailingLint());
  expect((await shell('npm run lint')).code).toBe(1);
  expect(failing(await follow('heal-ci', shell))).toEqual([]);
  expect((await shell('npm run lint')).code).toBe(0);
});

test('Claude Code: the agent hears what the guide quotes, and the queue mends what it left', async () => {
  const dir = shop();
  const shell = shellIn(dir);
  const send = (name) => hook(dir, { session_id: 'one', hook_event_name: name });
  let heard = '';
  async function asAgent(command) {
    await send('UserPromptSubmit');
    const result = await shell(command);
    heard = JSON.parse((await send('Stop')).stdout).hookSpecificOutput.additionalContext.replaceAll(dir, '~/shop');
    await settled(dir);
    return result;
  }
  const codes = await follow('claude-code', (command) => (command.startsWith('git mv') ? asAgent : shell)(command));
  expect(failing(codes)).toEqual([]);
  const page = 'docs/guides/claude-code.md';
  expectFile(page, readFile('.', page).replace(/(?<=````text\n).*(?=\n````)/s, heard));
  expect(readFile(dir, 'CLAUDE.md')).toContain('src/router.js');
});

test('auditing: red, and green after the repair', async () => {
  const codes = await follow('audit', shellIn(shopWithHeavyInstructions()));
  expect(codes.map(([, code]) => code)).toEqual([1, 0, 0]);
});
