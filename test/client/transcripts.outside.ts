import path from 'node:path';
import { writeFiles } from '../support/repo.ts';
import { person } from './support.ts';

const ONCE = `grep -q '"stop_hook_active":true' && exit 0`;

test('the audit reads the transcript that Claude Code wrote', async () => {
  const { project, saveSettings, session, run } = await person();
  writeFiles(project, {
    'by-code.sh': `${ONCE}\necho 'Update the catalogue.' >&2\nexit 2\n`,
    'by-json.sh': `${ONCE}\necho '${JSON.stringify({ decision: 'block', reason: 'Count the loans.' })}'\n`,
  });
  const hooks = ['sh by-code.sh', 'sh by-json.sh'].map((command) => ({ type: 'command', command }));
  saveSettings({ hooks: { Stop: [{ hooks }] } });
  const calls = [
    { tool: 'Read', input: { file_path: path.join(project, 'src/fines.ts') } },
    { tool: 'Bash', input: { command: 'cat src/fines.ts' } },
    { tool: 'Bash', input: { command: 'cat src/loans.ts' } },
  ];
  await session(calls, { prompt: 'How many times do I have to tell you?' });
  const { metrics, shares } = await run('audit', '--model', 'off');
  expect(metrics).toMatchObject({ humanMessages: 1, frustration: 1, stopSpam: 2, toolErrors: 2 });
  const names = (list) => list.map(({ name }) => name).sort();
  expect(names(shares.stopSpam)).toEqual(['sh by-code.sh', 'sh by-json.sh']);
  expect(names(shares.toolErrors)).toEqual(['Bash', 'Read']);
});

test('a complaint counts when it is typed, and not when it is pasted', async () => {
  const { converse, run } = await person(({ messages }) => ({
    text: JSON.stringify(messages).includes('overdue') ? 'Forwarded.' : 'Understood.',
  }));
  const letter = 'How many times do I have to tell you? The book is overdue.\r'.repeat(20);
  const { code } = await converse([
    [/shortcuts/, 'How many times do I have to tell you?'],
    [/you\?/, '\r'],
    [/Understood/, `Answer this reader: \u001B[200~${letter}\u001B[201~`],
    [/Pasted/, '\r'],
    [/Forwarded/, '/exit'],
    [/exit/, '\r'],
  ]);
  expect(code).toBe(0);
  expect((await run('audit', '--model', 'off')).metrics).toMatchObject({ humanMessages: 2, frustration: 1 });
});
