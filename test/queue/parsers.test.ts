// The small parsers and editors of the queue, the hook and init, on files as people save them and on random ones.
import fc from 'fast-check';
import { parse } from 'yaml';
import { UserError } from '../../src/errors.ts';
import { editedText } from '../../src/hook/tool-edit.ts';
import { editedBody, formatProposal, parseProposal, reviseProposal } from '../../src/proposals/proposal-file.ts';
import { separate } from '../../src/proposals/queue/separate.ts';
import { appendLines, removeLines } from '../../src/setup/init/lines.ts';
import { removeKey, setKey, valueAt } from '../../src/setup/init/yaml-text.ts';
import { source } from '../init/support.ts';

const ENTRY = source('test/formats/fixtures/0.1.0/records/drift/queue/8b4cdf3b.md');
const read = (text) => parseProposal(text, 'entry.md');
const holds = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 8, numRuns });
const textOf = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((some) => some.join(''));

test.each([
  ['CRLF and a BOM', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['mixed line endings', (text) => text.replace(/(: .*)\n/g, '$1\r\n')],
  ['trimmed lines and no final newline', (text) => text.replace(/ +$/gm, '').trimEnd()],
  ['spaces after the dashes', (text) => text.replace(/^---$/gm, '---  ')],
  ['a stray CR', (text) => text.replace('hard\n', 'hard\r')],
  ['blank lines at the end', (text) => `${text}\n\n`],
  ['comments and blank lines', (text) => text.replace('pending', 'Pending # for now\n\n# mine')],
  [
    "a formatter's quotes",
    (text) =>
      text.replace(/^(\w+): ([\w.:-]+)$/gm, (line, key, value) => (/^\d+$/.test(value) ? line : `${key}: '${value}'`)),
  ],
])('an entry with %s reads the same, and can be revised', (_, saved) => {
  const text = saved(ENTRY);
  expect(read(text)).toEqual(read(ENTRY));
  expect(read(reviseProposal(text, { status: 'rejected' }))).toEqual({ ...read(ENTRY), status: 'rejected' });
});

test('whatever an entry quotes comes back from its file', () => {
  const line = textOf(
    'a',
    ' ',
    '\t',
    '---',
    '```',
    '~~~',
    '@@ -1',
    '+',
    '-',
    '\\',
    '"',
    ': ',
    '#',
    '\u001B',
    '\u0085',
    '\u2028',
    'é',
    '1',
    'null',
  );
  const lines = (minLength) => fc.array(line, { minLength, maxLength: 3 });
  holds(40, lines(1), lines(0), lines(0), line, (before, after, around, name) => {
    const [text, path] = [before.join('\n'), `${name}.md`];
    const fix = { path, line: 5, before, after };
    const finding = { ...read(ENTRY).finding, path, text, message: around.join('\n'), fix };
    const proposal = { ...read(ENTRY), finding, reason: text, site: { section: name, above: around, below: around } };
    const file = formatProposal(proposal);
    expect([read(file), editedBody(file)]).toEqual([proposal, undefined]);
  });
});

test('a mangled entry is read, or refused with its name', () => {
  const junk = textOf('\n', '---', '```', ': ', '*a', '&a ', '[', '{', '"', '\r', '@@ -', '9', '!!set ', '? ', '\0');
  holds(80, fc.nat(ENTRY.length), fc.nat(30), junk, (at, cut, added) => {
    const text = ENTRY.slice(0, at) + added + ENTRY.slice(at + cut);
    let proposal = {};
    try {
      proposal = read(text);
    } catch (error) {
      return void expect([error instanceof UserError, error.message]).toEqual([
        true,
        expect.stringMatching(/^entry\.md/),
      ]);
    }
    expect(read(reviseProposal(text, { status: 'retired' }))).toEqual({ ...proposal, status: 'retired' });
  });
});

test("a tool's edit replaces as the tool does, in a file with either line ending", () => {
  const piece = textOf('a', 'b', '$&', '\n');
  holds(300, piece, piece.filter(Boolean), piece, fc.boolean(), (body, old, fresh, all) => {
    const text = `x\n${body}`;
    const count = text.split(old).length - 1;
    const expected = count === 1 || (count > 1 && all) ? text.replaceAll(old, () => fresh) : undefined;
    const edit = { replacements: [{ old, new: fresh, all }] };
    const crlf = (some) => some?.replaceAll('\n', '\r\n');
    expect([editedText(text, edit), editedText(crlf(text), edit)]).toEqual([expected, crlf(expected)]);
  });
});

test('the part of a change that is committed is none of it without a span, and all of it under one', () => {
  const document = fc
    .array(fc.constantFrom('a', 'b', 'c', '', '# A', '## B'), { minLength: 1 })
    .map((rows) => `${rows.join('\n')}\n`);
  holds(200, document, document, (base, current) => {
    expect(separate(base, current, [])?.text).toBe(base);
    expect(separate(base, current, [{ line: 0, endLine: current.split('\n').length }])?.text).toBe(current);
  });
});

test("a key is set in a person's YAML and taken out again, and nothing else changes", () => {
  const blocks = [
    '# why',
    '',
    'model: off # mine',
    'heal:\n  maxTurns: 3',
    'heal: { maxTurns: 3 }',
    'heal:\n    # push: true',
    'list:\n- a',
    'text: |\n  a',
  ];
  const file = fc
    .tuple(
      fc.uniqueArray(fc.constantFrom(...blocks), { selector: (block) => block.slice(0, 4) }),
      fc.constantFrom('\n', '\r\n'),
      fc.constantFrom('', '\uFEFF'),
    )
    .map(([some, ending, bom]) => bom + some.map((block) => `${block}\n`.replaceAll('\n', ending)).join(''));
  const valuesOf = (text = '') => parse(text.replace(/^\uFEFF/, '')) ?? {};
  holds(40, file, (text) => {
    const { heal, ...rest } = valuesOf(text);
    const edited = setKey(text, ['heal', 'push'], true);
    expect([valuesOf(edited), edited.match(/#.*/g)]).toEqual([
      { ...rest, heal: { ...heal, push: true } },
      text.match(/#.*/g),
    ]);
    const { heal: left, ...others } = valuesOf(removeKey(edited, ['heal', 'push']));
    expect([others, Boolean(left?.push), left?.maxTurns]).toEqual([rest, false, heal?.maxTurns]);
    expect(removeLines(appendLines(text, ['# ours']), ['# ours']) ?? '').toBe(text);
  });
});

test.each([
  ['# only a comment\n', '# only a comment\nledger: true # ours\n'],
  ['ledger: false # for now\nmodel: off\n', 'ledger: true # for now\nmodel: off\n'],
  ['# mine\n{ model: off }\n', '# mine\n{ model: off, ledger: true }\n'],
  ['ledger:\nmodel: off\n', 'ledger: true\nmodel: off\n'],
])('a key is set in %j, and only a new line is marked as ours', (before, after) => {
  expect(setKey(before, ['ledger'], true, ' # ours')).toBe(after);
});

test.each([
  ['\uFEFF# mine\r\nmodel:   off', true],
  ['projects:\n  /other:\n    references:\n    - a.md\n\n# why\nmodel: off\n', true],
  ['# mine\nmodel: off\nprojects: {}\n', false],
  ['projects:\n  /shop:\n    # verify: make\n', false],
  ['projects:\n  /shop: { stopHook: false, verify: make }\n', false],
])('a switch goes into %j and out again, and every comment stays', (text, comesBack) => {
  const path = ['projects', '/shop', 'stopHook'];
  const on = setKey(text, path, true);
  const off = removeKey(on, path);
  expect([valueAt(on, path), Boolean(valueAt(off, path)), off === text]).toEqual([true, false, comesBack]);
  expect(off.match(/#.*/g)).toEqual(text.match(/#.*/g));
});
