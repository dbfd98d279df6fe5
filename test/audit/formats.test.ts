// `released/` holds what version 0.1.0 stored. Never rewrite those files: add new ones beside them.
import fs from 'node:fs';
import fc from 'fast-check';
import { isPhraseListStale, parseHistory, withEntry } from '../../src/audit/history.ts';
import { measureMachines } from '../../src/audit/machines.ts';
import { recall } from '../../src/audit/weekly/memory.ts';
import { UserError } from '../../src/errors.ts';
import { readTip } from '../../src/github/audit/branch.ts';
import { readMarker } from '../../src/github/review/marker.ts';
import { formatEntry, parseEntry } from '../../src/proposals/repair.ts';
import { readFile, repoWith, writeFiles } from '../support/repo.ts';
import { documentsIn, person } from './local-support.ts';
import { snapshotOf } from './planned.ts';

const released = (name) => fs.readFileSync(new URL(`released/${name}`, import.meta.url), 'utf8');
const ID = 'repair-da6635bb';
const [HISTORY, MACHINE, ENTRY] = ['history.jsonl', 'machine.json', `${ID}.json`].map(released);
const WEEKS = HISTORY.trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const machines = (text) => measureMachines(snapshotOf({ 'drift/audit/machines/a.json': text }), WEEKS[0].at);

test.each([
  ['as released', (text) => text],
  ['with a BOM, CRLF and blank lines', (text) => `\uFEFF${text.replaceAll('\n', '\r\n\r\n')}`],
  ['with no final newline', (text) => text.trimEnd()],
])('the history, a machine and an entry open whole %s', async (_, saved) => {
  expect(parseHistory(saved(HISTORY))).toEqual({ records: WEEKS, damaged: [] });
  expect(await machines(saved(MACHINE))).toEqual({ metrics: JSON.parse(MACHINE).counts, shares: {}, notes: [] });
  expect(JSON.parse(formatEntry(parseEntry(saved(ENTRY), '/shop', ID)))).toEqual(JSON.parse(ENTRY));
});

test('a released entry can be reverted, and its log and history go on', async () => {
  const { files } = JSON.parse(ENTRY);
  const side = (name) => Object.fromEntries(files.flatMap((file) => (file[name] ? [[file.path, file[name]]] : [])));
  const dir = repoWith(side('after'));
  const LOG = '.claude/drift/repairs/changes.log';
  writeFiles(dir, { [`.claude/drift/repairs/${ID}.json`]: ENTRY, [LOG]: released('changes.log') });

  expect((await person(dir).run('apply', ID, '--revert', '--yes')).code).toBe(0);
  expect(documentsIn(dir)).toEqual(side('before'));
  expect(readFile(dir, LOG).replace(released('changes.log'), '')).toMatch(new RegExp(`^\\S+  reverted ${ID}\n\n$`));
});

test("a released pull request's and issue's markers open whole, and its commit is known as ours", async () => {
  const [pull, issue] = ['pull.txt', 'issue.txt'].map((name) => ({ record: readMarker('audit', released(name)) }));
  const move = {
    to: 'guide',
    name: 'Billing',
    when: 'when changing an invoice',
    paths: [],
    parts: [2],
    staysLoaded: [],
  };
  const memory = {
    history: [
      expect.objectContaining({
        before: expect.objectContaining({ injectBytes: 3294 }),
        after: expect.objectContaining({ injectBytes: 1750 }),
        repairs: [expect.objectContaining({ measure: 'injectBytes' })],
      }),
    ],
    answers: [[expect.any(String), { moves: [move], repaired: true, remark: 'The rest applies to every task.' }]],
  };
  expect([recall([pull]), recall([], issue)]).toEqual([memory, memory]);

  const [, tree, parent, message] = /^tree (\w+)\nparent (\w+)\n.*?\n\n(.*)$/s.exec(released('commit.txt'));
  const data = { tree: { sha: tree }, parents: [{ sha: parent }], message, committer: {} };
  const { change } = await readTip(
    { api: { rest: { git: { getCommit: async () => ({ data }) } } } },
    pull.record.commit,
  );
  expect([change, pull.record.about]).toEqual(['0ba5570dfb5d001b', '0ba5570dfb5d001b']);
});

test("a later version's records ask for an upgrade, and not for their removal", async () => {
  const later = (text) => text.replace('"version": 1', '"version": 2');
  expect((await machines(later(MACHINE))).notes).toEqual([expect.stringMatching(/a\.json.* upgrade Driftmend$/)]);
  expect(() => parseEntry(later(ENTRY), '/shop', ID)).toThrow(/upgrade Driftmend$/);
});

test('comments and a cut line in the history are named once, and kept', () => {
  const text = `# Audits\n${HISTORY}${HISTORY.slice(0, 50)}`;
  const next = { ...WEEKS[1], at: '2027-01-02T08:30:00Z' };
  expect(withEntry(text, next)).toBe(`${text}\n${JSON.stringify(next)}\n`);
  expect(parseHistory(withEntry(text, next))).toEqual({
    records: [...WEEKS, next],
    damaged: [expect.stringContaining('history.jsonl:1 (and 1 more line): not an entry')],
  });
});

const weeksOn = (weeks) => new Date(Date.parse(WEEKS[0].at) + weeks * 7 * 86_400_000).toISOString();

test('the history drops its oldest lines before it is too large to read back', () => {
  const large = (week) => ({ ...WEEKS[0], at: weeksOn(week), alarms: ['é'.repeat(50_000)] });
  const text = [0, 1, 2, 3, 4, 5, 6].map(large).reduce(withEntry, '');
  expect(parseHistory(text).records).toEqual([2, 3, 4, 5, 6].map(large));
});

test('in a year with no frustration, the phrase list is doubted twice', () => {
  const before = { ...WEEKS[0].before, frustration: 0 };
  const year = Array.from({ length: 52 }, (_, week) => ({ at: weeksOn(week), before }));
  expect(year.flatMap(({ at }, week) => (isPhraseListStale(year.slice(0, week), before, at) ? week : []))).toEqual([
    4, 5,
  ]);
});

test('a record with any part replaced is read or named, and a machine is never taken for zero', async () => {
  const splice = fc.tuple(fc.nat(), fc.nat(12), fc.oneof(fc.string({ unit: 'binary' }), fc.json({ maxDepth: 1 })));
  const property = fc.asyncProperty(splice, async ([at, length, put]) => {
    const damaged = (text) => text.slice(0, at % text.length) + put + text.slice((at % text.length) + length);
    const history = parseHistory(`${damaged(JSON.stringify(WEEKS[0]))}\n${JSON.stringify(WEEKS[1])}`);
    expect(history.records.at(-1)).toEqual(WEEKS[1]);
    expect(history.records.length + history.damaged.length).toBeGreaterThan(1);
    const { metrics, notes } = await machines(damaged(MACHINE));
    expect(Object.keys(metrics).length + notes.length * 4).toBe(4);
    await (async () => parseEntry(damaged(ENTRY), '/shop', ID))().catch((error) =>
      expect(error).toBeInstanceOf(UserError),
    );
  });
  await fc.assert(property, { seed: 8, numRuns: 150 });
});
