import { applyPatch } from 'diff';
import { check } from '../support/cli.ts';
import { gitApply, readFile, repoWith, writeFiles } from '../support/repo.ts';
import { asWindows, mapValues, sampled, soup } from './support.ts';

const MARKDOWN = [
  ...[
    '`src/old.ts`',
    ' src/old.ts ',
    '[old](../src/old.ts)',
    '](<../src/old.ts>)',
    '[a]: ../src/old.ts',
    '`src/Keep.ts`',
  ],
  ...[
    ' @../src/old.ts ',
    ' @gone.md ',
    '@',
    '`make gone`',
    '`pnpm run gone`',
    '`npm ci`',
    'make -C . gone',
    'cd src && ',
  ],
  ...[
    'Requires Node 18.',
    '\n# A\n',
    '\n## A\n',
    '\n```sh\n',
    '\n```\n',
    '\n- ',
    '\n  1. ',
    '\n> ',
    '\n\t',
    '\n|a|b|\n|-|-|\n|',
  ],
  ...[
    'src/\n├── old.ts\n',
    '<!--',
    '-->',
    '<a>',
    '$(',
    '$X',
    '%zz',
    '%00',
    '../',
    'src/',
    '😀',
    '日本語',
    '\u00a0',
    '\u2028',
  ],
  ...'`` ` * _ [ ] ( ) | \\ " \' < > # : .'.split(' '),
];
const FRONTMATTER = [
  ...[
    '\npaths: ',
    '\npaths:\n  - ',
    '\nglobs: ',
    '\nname: ',
    '\ndescription: ',
    'gone/**',
    'src/*.ts',
    '\n  - ',
    '\n---\n',
  ],
  ...[
    '&a ',
    '*a',
    '&a [*a]',
    '!!set ',
    '? ',
    '\n__proto__: ',
    ...'[ ] { } , " \' | > # \\ ( ) ! @( [z-a] **'.split(' '),
  ],
];
const MAKEFILE = [
  '\nbuild:',
  '\n\tcc',
  '\nA = ',
  '\nA += ',
  '$(A)',
  '\ninclude ',
  '*.mk',
  '\\\n',
  '%',
  ':',
  '#',
  '$(',
  '[',
  '{',
];
const JUSTFILE = ['\nbuild:', '\n  cc', '\nimport "', '\nalias a := ', '\nmod ', '"', '\\\n', '[', ':='];
const PACKAGE = [
  '{"scripts":',
  '{"engines":',
  '{"node":',
  '{"packageManager":',
  '"22"',
  '"a@"',
  'null',
  '[]',
  '1',
  '}',
  '}}',
];

const filesOf = (name, pieces, count, write = String, length = 40) =>
  Object.fromEntries(sampled(soup(pieces, length), count).map((text, n) => [name.replace('N', n), write(text)]));

const TEXTS = {
  ...filesOf('dN/CLAUDE.md', MARKDOWN, 200),
  ...filesOf('.claude/rules/N.md', FRONTMATTER, 60, (text) => `---\npaths: ${text}\n---\n`, 10),
  ...filesOf('.claude/agents/N.md', FRONTMATTER, 30, (text) => `---${text}\n---\n`, 10),
  ...filesOf('mN/CLAUDE.md', [''], 40, () => '`make gone`, `just gone`, `npm run gone`.\n\nRequires Node 18.\n'),
  ...filesOf('mN/Makefile', MAKEFILE, 40, String, 15),
  ...filesOf('mN/justfile', JUSTFILE, 40, String, 10),
  ...filesOf('mN/package.json', PACKAGE, 40, String, 4),
};
const PROJECT = {
  'package.json': '{"engines":{"node":">=22"},"scripts":{"build":"tsc"}}',
  'pnpm-lock.yaml': '',
  Makefile: 'build:\n',
  'src/keep.ts': 'keep\n',
  'src/old.ts': 'moved\n',
};

const dir = repoWith(PROJECT, { 'src/old.ts': null, 'src/new.ts': 'moved\n' });
let clean: unknown[];
let windows: unknown[];

beforeAll(async () => {
  writeFiles(dir, TEXTS);
  clean = (await check(dir)).findings;
  writeFiles(dir, mapValues(TEXTS, asWindows));
  windows = (await check(dir)).findings;
});

test('the texts reach every parser', () => {
  expect([...new Set(clean.map(({ rule }) => rule))].sort()).toEqual([
    ...['bad-frontmatter', 'broken-import', 'broken-link', 'dead-glob', 'duplicate-heading', 'package-manager'],
    ...['runtime-version', 'stale-command', 'stale-path', 'unread-document'],
  ]);
  expect(clean.filter(({ fix }) => fix).length).toBeGreaterThan(100);
});

test("a finding's text stands on its line", () => {
  // A glob is quoted as YAML reads it.
  const quoting = clean.filter(({ rule }) => rule !== 'dead-glob');
  expect(quoting.filter(({ path, line, text }) => !TEXTS[path].split('\n')[line - 1].includes(text))).toEqual([]);
});

test('CRLF and a BOM change no finding', () => {
  const withoutDiffs = (findings) => findings.map(({ fix, ...finding }) => ({ ...finding, fixed: fix !== undefined }));
  expect(withoutDiffs(windows)).toEqual(withoutDiffs(clean));
});

/** Takes back the only changes that a fix can rightly make here. */
const undone = (line) =>
  line.replaceAll('new.ts', 'old.ts').replaceAll('keep', 'Keep').replaceAll('pnpm install --frozen-lockfile', 'npm ci');

test('a fix changes only its own words, git applies it, and its finding is then gone', async () => {
  const fixable = clean.filter(({ fix }) => fix);
  for (const { path, line, fix } of fixable) {
    const [before, after] = [TEXTS[path], applyPatch(TEXTS[path], fix.diff)].map((text) => text.split('\n'));
    expect(after.flatMap((text, at) => (text === before[at] ? [] : `${path}:${at + 1}`))).toEqual([`${path}:${line}`]);
    expect(undone(after[line - 1])).toBe(undone(before[line - 1]));
  }
  const chosen = [...new Map(windows.filter(({ fix }) => fix).map((finding) => [finding.path, finding])).values()];
  gitApply(dir, chosen.map(({ fix }) => fix.diff).join(''));
  for (const { path, id } of chosen) {
    const { fix } = fixable.find((finding) => finding.id === id);
    expect(readFile(dir, path)).toBe(asWindows(applyPatch(TEXTS[path], fix.diff)));
  }
  const placeOf = ({ path, line, rule, text }) => `${path}:${line} ${rule} ${text}`;
  const left = new Set((await check(dir)).findings.map(placeOf));
  expect(chosen.map(placeOf).filter((place) => left.has(place))).toEqual([]);
});
