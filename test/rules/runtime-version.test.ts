import { gitApply, readFile } from '../support/repo.ts';
import { causes, diagnosed, paragraphs, savedOnWindows, text } from './support.ts';

const engines = (node) => JSON.stringify({ engines: { node } }, null, 2);

/** One folder for each case, with the manifest and a document that holds the statement. */
const folders = (cases) =>
  Object.fromEntries(
    cases.flatMap(([name, manifest, statement], index) => [
      [`p${index + 10}/${name}`, manifest],
      [`p${index + 10}/AGENTS.md`, statement],
    ]),
  );

test('reports versions that each kind of manifest rules out', async () => {
  const cases = [
    ['package.json', engines('>=22'), 'Requires Node.js 20 or later.\n', 'Node.js 20'],
    ['package.json', savedOnWindows(engines('^20')), savedOnWindows('| Runtime | Node 22+ |\n|-|-|\n'), 'Node 22+'],
    ['package.json', '{"packageManager":"pnpm@10.2.0+sha512.ab"}', '- pnpm 9\n', 'pnpm 9'],
    ['.nvmrc', 'v22.3.0\r\n', '```sh\nnvm use 20\n```\n', 'nvm use 20'],
    ['.node-version', '22\n', 'Wir verwenden Node 18.\n', 'Node 18'],
    ['.tool-versions', 'ruby 3.3.0\nnodejs 20.1.0\n', '需要 Node.js 22 以上。\n', 'Node.js 22'],
    ['go.mod', 'module a\n\ngo 1.24.0\n', '- **Go version**: 1.21+\n', 'Go version**: 1.21+'],
    ['pyproject.toml', '[project]\nrequires-python = ">=3.10, <4"\n', 'Supports Python 3.9-3.13.\n', 'Python 3.9'],
    ['.python-version', '3.12\n', 'Written in Python 3.11.\n', 'Python 3.11'],
    ['Cargo.toml', '[package]\nrust-version = "1.85"\n', 'MSRV: 1.80\n', 'MSRV: 1.80'],
    ['rust-toolchain.toml', '[toolchain]\nchannel = "1.85.0"\n', 'Rust 1.79\n', 'Rust 1.79'],
    ['.ruby-version', 'ruby-3.3.1\n', 'Ruby 3.1 with Rails\n', 'Ruby 3.1'],
    ['.nvmrc', '22\n', 'Use Node\u00a018.\n', 'Node\u00a018'],
    ['go.mod', 'go 1.24\n', '## Go 1.21\n## Go 1.21+ Iterators\n', 'Go 1.21'],
  ];
  const { findings, lines } = await diagnosed(folders(cases));
  expect(lines).toEqual(
    cases.map((entry, index) => `hard runtime-version p${index + 10}/AGENTS.md:${index === 3 ? 2 : 1} ${entry[3]}`),
  );
  expect(causes(findings[0])).toEqual(['p10/package.json:3']);
  expect(findings.filter(({ fix }) => fix)).toEqual([]);
});

test('is quiet about versions that are allowed or only mentioned', async () => {
  const { lines } = await diagnosed({
    ...folders([
      ['package.json', engines('>=18'), 'Node 20+\n\nNode 22\n'],
      ['package.json', engines('>=20.19'), 'Node 20+\n\nNode 20+, 3 services\n'],
      ['.nvmrc', '22\n', paragraphs('Node >= 20', 'Node 18 oder neuer', 'Node 20, 22 and 24', 'At least Node 20')],
      ['.nvmrc', 'lts/*\n', 'Node 20\n'],
      ['.python-version', '3.12\n3.11\n', 'Python 3.11\n'],
      ['pyproject.toml', 'requires-python = "~=3.10"\n', 'Python 3.13\n\nPython 3\n'],
      [
        'pyproject.toml',
        'requires-python = ">=3.12"\n',
        paragraphs('Use Python 3.10+ type hints.', 'Python 3.8 is not supported.'),
      ],
      [
        'go.mod',
        'go 1.24\n',
        paragraphs('Use `slices` (Go 1.21+).', 'Generics came in Go 1.18.', 'Then go 2 levels up.'),
      ],
      [
        'package.json',
        engines('>=22'),
        paragraphs('We dropped Node 18.', 'From node 1 to node 2', '```dockerfile\nFROM node:18\n```'),
      ],
    ]),
    'app/package.json': engines('>=22'),
    'app/worker/package.json': engines('18.x'),
    'app/AGENTS.md': '## Worker\n\nNode 18\n',
    'app/worker/AGENTS.md': 'Node 18\n',
    'app/.claude/skills/deploy/SKILL.md': 'Requires Node 16.\n',
  });
  expect(lines).toEqual([]);
});

test('a change that moves a version is reported, and the fix takes the new number', async () => {
  const { dir, findings, lines } = await diagnosed(
    {
      'go.mod': 'go 1.22.1\n',
      'package.json': engines('>=18'),
      '.nvmrc': '20.11.0\n',
      'AGENTS.md': savedOnWindows(text('- Go 1.22+', '- Node 20', '- Node 18 or later')),
    },
    { 'go.mod': 'go 1.24.0\n', '.nvmrc': '22.1.0\n' },
  );
  expect(lines).toEqual(['hard runtime-version AGENTS.md:1 Go 1.22+', 'hard runtime-version AGENTS.md:2 Node 20']);
  expect(findings.map(causes)).toEqual([['go.mod:1'], ['.nvmrc:1']]);
  gitApply(dir, findings[1].fix.diff);
  expect(readFile(dir, 'AGENTS.md')).toBe(savedOnWindows(text('- Go 1.22+', '- Node 22', '- Node 18 or later')));
});
