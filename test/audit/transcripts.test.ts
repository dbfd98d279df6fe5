import fc from 'fast-check';
import { countTranscripts } from '../../src/audit/transcripts/count.ts';
import { gatherHabits } from '../../src/audit/transcripts/habits.ts';
import { repoWith, symlink, writeFiles } from '../support/repo.ts';
import { audit, daysAgo, entry, homeWith, transcript } from './support.ts';

const FILE = '.claude/projects/-work/one.jsonl';
const FEEDBACK = 'Stop hook feedback:\n[./lint.sh]: lint is red';
const result = (content, is_error = false, tool_use_id = 'call') =>
  entry([{ type: 'tool_result', tool_use_id, content, is_error }]);
const call = (id, name, input = {}) => entry([{ type: 'tool_use', id, name, input }], { type: 'assistant' });
const countIn = (home, more) =>
  countTranscripts(`${home}/.claude/projects`, { since: Date.parse(daysAgo(7)), phrases: [], ...more });
const collect = (files) => countIn(homeWith(files));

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

test.each([
  ['plain', (text) => text],
  ['CRLF, a BOM and blank lines', (text) => `\uFEFF${text.replaceAll('\n', '\r\n\r\n')}`],
  ['no final newline', (text) => text.trimEnd()],
])('the week is counted once across files, by hook and by tool: %s', (_, save) => {
  const text = save(transcript(WEEK));
  const found = collect({ [FILE]: text, '.claude/projects/-work/one/subagents/copy.jsonl': text });
  expect(found.metrics).toEqual({ humanMessages: 5, frustration: 5, stopSpam: 2, toolErrors: 3 });
  expect(found.shares.stopSpam).toEqual([{ name: './lint.sh', value: 2 }]);
  expect(found.shares.toolErrors.map(({ name }) => name)).toEqual(['Edit', 'Bash']);
  expect(found.notes).toEqual([expect.stringContaining('Skipped 2 transcript lines cut off')]);
});

test('quoted hook source, echoes and pasted frustration count nothing', () => {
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
  expect(collect({ [FILE]: transcript(entries) }).metrics).toEqual({
    humanMessages: 1,
    frustration: 0,
    stopSpam: 0,
    toolErrors: 0,
  });
});

test('pastes and the prompts of programs are neither counted nor learnt from', () => {
  const paste =
    '<pasted_content id="0a1f">\nNever again </pasted_content>\nI already told you\n</pasted_content id="0a1f">';
  const entries = [
    entry(paste),
    entry(`${paste}No, use tabs${paste}`),
    entry('No, spaces <pasted_content id="0a1f">still broken, and cut off'),
    result(`The user doesn't want to proceed, the user said: use this${paste}`, true),
    entry('I already told you', { promptSource: 'sdk', entrypoint: 'sdk-py' }),
    entry('No, from a shell', { promptSource: 'sdk', entrypoint: 'sdk-cli' }),
    entry('No, from an editor', { promptSource: 'sdk', origin: { kind: 'human' } }),
  ];
  const gathered = gatherHabits();
  const { metrics } = countIn(homeWith({ [FILE]: transcript(entries) }), gathered);
  expect(metrics).toEqual({ humanMessages: 4, frustration: 0, stopSpam: 0, toolErrors: 1 });
  expect(gathered.habits.corrections).toEqual(['No, use tabs', 'No, spaces', 'use this', 'No, from an editor']);
});

test('a Stop hook that blocks with JSON is named by the entry after its feedback', () => {
  const feedback = () => entry('Stop hook feedback:\nWrite the docs', { isMeta: true });
  const blocked = (command, hookEvent = 'Stop') => ({
    type: 'attachment',
    timestamp: daysAgo(1),
    attachment: { type: 'hook_blocking_error', hookEvent, blockingError: { blockingError: 'Write the docs', command } },
  });
  const text = transcript([
    ...[feedback(), blocked('./docs.sh'), entry(FEEDBACK, { isMeta: true }), blocked('./lint.sh')],
    ...[feedback(), blocked('./edit.sh', 'PostToolUse'), feedback()],
  ]);
  const gathered = gatherHabits();
  const { shares } = countIn(homeWith({ [FILE]: text, '.claude/projects/-work/resumed.jsonl': text }), gathered);
  expect(shares.stopSpam).toEqual([
    { name: 'unnamed hook', value: 2 },
    { name: './docs.sh', value: 1 },
    { name: './lint.sh', value: 1 },
  ]);
  expect([...gathered.habits.feedback.keys()]).toEqual(['./docs.sh', './lint.sh']);
});

test('a complaint is frustration, and a question that starts like one is not', () => {
  const complaints = [
    ...['嘘つくな', '舐めんなよ', 'これ最悪やろ', '頭悪いな', 'How many times do I have to tell you?'],
    ...['Why is this still failing?', 'Why is it still?!', 'why is it still slow?!'],
    ...['how many times do I have to correct you', 'Why do you keep adding mocks?', 'Why is it still doing that?'],
  ];
  const questions = [
    ...['How many times does this loop run?', 'How many times is `parse` called?', 'How many times should I retry?'],
    ...['How many times do I have to call init?', 'Why is this still exported from index.ts?'],
    ...['why do you keep the lock after the write?', 'why is it still doing a full scan?'],
    ...['why is this still here in the bundle?', 'how many times have you seen this pattern in src/?'],
  ];
  const found = [];
  const onReading = ({ prompt }, isFrustrated) => isFrustrated && found.push(prompt);
  countIn(homeWith({ [FILE]: transcript([...complaints, ...questions].map((text) => entry(text))) }), { onReading });
  expect(found).toEqual(complaints);
});

test('--since widens the period, and configuration adds phrases', async () => {
  const files = { [FILE]: transcript([entry('Schon WIEDER kaputt', { timestamp: daysAgo(20) })]) };
  const project = { '.github/driftmend.yml': 'audit:\n  frustrationPhrases: [schon wieder]\n' };
  const found = await audit(repoWith(project), ['--collect-only', '--since', daysAgo(21)], { home: homeWith(files) });
  expect([collect(files).metrics, found.metrics.frustration]).toEqual([{}, 1]);
});

test('a folder of transcripts is read through a link, once, and a broken link is said', () => {
  const { metrics, notes } = collect({
    'elsewhere/one.jsonl': transcript([entry('Hello')]),
    '.claude/projects/-work': symlink('../../elsewhere'),
    '.claude/projects/loop': symlink('.'),
    '.claude/projects/gone.jsonl': symlink('nowhere'),
  });
  expect([metrics.humanMessages, notes]).toEqual([1, [expect.stringContaining('Could not read 1')]]);
});

test('an unknown format is said, and is not zero', () => {
  const found = collect({ [FILE]: transcript([{ kind: 'prompt', at: daysAgo(1), text: 'how many times' }]) });
  expect(found.metrics).toEqual({});
  expect(found.notes).toEqual([expect.stringContaining('format may have changed')]);
});

test('each cause for skipping a line is named with its first place, and the other lines count', () => {
  const [typed, undated] = [entry('Hello'), entry('Hello', { timestamp: undefined })];
  const home = homeWith({
    [FILE]: transcript(['# A comment', entry('x'.repeat(33 << 20)), undated, typed]),
    '.claude/projects/-work/utf-16.jsonl': Buffer.from(`\uFEFF${JSON.stringify(typed)}`, 'utf16le'),
  });
  const { metrics, notes } = countIn(home);
  expect([metrics.humanMessages, ...notes]).toEqual([
    1,
    `Skipped 2 transcript lines cut off or not JSON in UTF-8, the first at \`${home}/${FILE}:1\`.`,
    `Skipped 1 transcript line of over 32 MB, at \`${home}/${FILE}:2\`.`,
    `Skipped 1 transcript line with no time, at \`${home}/${FILE}:3\`.`,
  ]);
});

test('whatever the fields of other entries hold, a typed message counts', () => {
  const odd = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constant({ toString: 1 }));
  const or = (...usual) => fc.oneof({ arbitrary: fc.constantFrom(...usual), weight: 4 }, odd);
  const text = or(FEEDBACK, '<system-reminder>', "The user doesn't want to, the user said:", '```\n“no');
  const block = fc.record({
    ...{ type: or('text', 'tool_result', 'tool_use'), text, content: text, is_error: or(true) },
    ...{ tool_use_id: or('one'), id: or('one'), name: or('Bash') },
  });
  const content = fc.oneof(text, fc.array(block, { maxLength: 3 }));
  const line = fc.record({
    ...{ type: or('user', 'attachment'), uuid: or('same'), timestamp: or(daysAgo(1)), origin: or(undefined) },
    message: fc.record({ content }),
    attachment: fc.record({ type: or('queued_command'), commandMode: or('prompt'), prompt: content }),
  });
  const home = homeWith();
  const property = fc.property(
    fc.array(fc.oneof({ arbitrary: line, weight: 8 }, odd, fc.string({ unit: 'binary' })), {
      minLength: 40,
      maxLength: 40,
    }),
    (lines) => {
      writeFiles(home, { [FILE]: transcript([...lines, entry('How many times?')]) });
      expect(countIn(home, gatherHabits()).metrics.frustration).toBe(1);
    },
  );
  fc.assert(property, { seed: 8, numRuns: 50 });
});
