import { repoWith, symlink } from '../support/repo.ts';
import { audit, daysAgo, entry, homeWith, transcript } from './support.ts';

const FILE = '.claude/projects/-work/one.jsonl';
const FEEDBACK = 'Stop hook feedback:\n[./lint.sh]: lint is red';
const result = (content, is_error = false, tool_use_id = 'call') =>
  entry([{ type: 'tool_result', tool_use_id, content, is_error }]);
const call = (id, name, input = {}) => entry([{ type: 'tool_use', id, name, input }], { type: 'assistant' });
const counts = ({ metrics: { humanMessages, frustration, stopSpam, toolErrors } }) => ({
  humanMessages,
  frustration,
  stopSpam,
  toolErrors,
});
const collect = (files, project = {}, args = []) =>
  audit(repoWith(project), ['--collect-only', ...args], { home: homeWith(files) });

const WEEK = [
  entry('How many times must I say it?'),
  entry([{ type: 'text', text: '<ide_opened_file>a.ts</ide_opened_file>Why isn’t this fixed yet' }]),
  entry('何回も言ってるやん'),
  entry(`Here is a long paste: ${'x'.repeat(3_000_000)}`),
  {
    type: 'attachment',
    uuid: 'queued',
    timestamp: daysAgo(1),
    attachment: { type: 'queued_command', commandMode: 'prompt', prompt: 'Also the docs' },
  },
  entry(FEEDBACK, { isMeta: true }),
  entry(FEEDBACK, { isMeta: true }),
  call('one', 'Bash'),
  call('two', 'Edit'),
  result('exit 1', true, 'one'),
  result(
    "The user doesn't want to proceed. To tell you how to proceed, the user said:\nI already told you: no mocks",
    true,
    'two',
  ),
  result(
    "The user doesn't want to proceed. The user provided the following reason for the rejection: how many times",
    true,
    'two',
  ),
  entry('How many times, last month?', { timestamp: daysAgo(30) }),
  '{"type":"user","uuid":"cut","mess',
];

test.concurrent.each([
  ['plain', (text) => text],
  ['CRLF, a BOM and blank lines', (text) => `\uFEFF${text.replaceAll('\n', '\r\n\r\n')}`],
  ['no final newline', (text) => text.trimEnd()],
])('the week is counted once across files, by hook and by tool: %s', async (_, save) => {
  const text = save(transcript(WEEK));
  const found = await collect({ [FILE]: text, '.claude/projects/-work/one/subagents/copy.jsonl': text });
  expect(counts(found)).toEqual({ humanMessages: 5, frustration: 5, stopSpam: 2, toolErrors: 3 });
  expect(found.shares.stopSpam).toEqual([{ name: './lint.sh', value: 2 }]);
  expect(found.shares.toolErrors.map(({ name }) => name)).toEqual(['Edit', 'Bash']);
  expect(found.notes).toEqual([expect.stringContaining('Skipped 2 transcript lines cut off')]);
});

test('quoted hook source, echoes and pasted frustration count nothing', async () => {
  const echo = `${FEEDBACK}\nhow many times\nなんで治らん\n"is_error":true`;
  const entries = [
    result(echo),
    call('edit', 'Edit', { new_string: echo }),
    entry(`Summary: ${echo}`, { isCompactSummary: true }),
    entry('how many times', { isSidechain: true }),
    entry('<task-notification>how many times</task-notification>'),
    entry('<system-reminder>how many times is <system-reminder> used</system-reminder>'),
    { type: 'progress', timestamp: daysAgo(1), data: { message: result('failed', true) } },
    entry(FEEDBACK, { origin: { kind: 'human' } }),
    entry(
      `Add "how many times", 'why isn't this fixed yet' and 「何回も言」 and \`still broken\`:\n\`\`\`\n${echo}\n\`\`\`\n> how many times`,
    ),
  ];
  expect(counts(await collect({ [FILE]: transcript(entries) }))).toEqual({
    humanMessages: 1,
    frustration: 0,
    stopSpam: 0,
    toolErrors: 0,
  });
});

test('--since widens the period, and configuration adds phrases', async () => {
  const files = { [FILE]: transcript([entry('Schon WIEDER kaputt', { timestamp: daysAgo(20) })]) };
  const project = { '.github/driftmend.yml': 'audit:\n  frustrationPhrases: [schon wieder]\n' };
  expect((await collect(files, project)).metrics.frustration).toBeNull();
  expect((await collect(files, project, ['--since', daysAgo(21)])).metrics.frustration).toBe(1);
});

test('a folder of transcripts is read through a link, once, and a broken link is said', async () => {
  const { metrics, notes } = await collect({
    'elsewhere/one.jsonl': transcript([entry('Hello')]),
    '.claude/projects/-work': symlink('../../elsewhere'),
    '.claude/projects/loop': symlink('.'),
    '.claude/projects/gone.jsonl': symlink('nowhere'),
  });
  expect([metrics.humanMessages, notes]).toEqual([1, [expect.stringContaining('Could not read 1')]]);
});

test('an unknown format is said, and is not zero', async () => {
  const found = await collect({ [FILE]: transcript([{ kind: 'prompt', at: daysAgo(1), text: 'how many times' }]) });
  expect(counts(found)).toEqual({ humanMessages: null, frustration: null, stopSpam: null, toolErrors: null });
  expect(found.notes).toEqual([expect.stringContaining('format may have changed')]);
});
