import fs from 'node:fs';
import { check } from '../support/cli.ts';
import { repoWith, symlink } from '../support/repo.ts';

const page = fs.readFileSync('docs/rules.md', 'utf8');
const BY_MODEL = ['contradiction', 'false-claim'];

/** The files that an example only describes, in brackets. */
const DESCRIBED = {
  '(a symlink to docs/agents.md)': symlink('docs/agents.md'),
  '(40,000 bytes of text)': 'Keep each page light and fast to load.\n\n'.repeat(1000),
  '(saved as UTF-16)': Buffer.from('\ufeffUse tabs.\n', 'utf16le'),
};

const manifest = (script, react) => JSON.stringify({ scripts: { [script]: 'biome check' }, dependencies: { react } });

/** The project that the examples speak of, and the change that outdates some of them. */
const PROJECT = {
  'src/routes.ts': 'export const routes = [];\n',
  'src/cart.ts': 'export class CartStore {}\n',
  'package.json': manifest('lint', '^18.3.0'),
  'pnpm-lock.yaml': 'lockfileVersion: 9\n',
  '.nvmrc': '22\n',
  '5.md': 'Be kind.\n',
  'docs/style.md': 'Use short names.\n',
  'api/users.ts': 'export const users = [];\n',
  'web/CLAUDE.md': '@AGENTS.md\n',
  '.github/driftmend.yml':
    'sections: [{ path: CLAUDE.md, required: [Testing] }, { path: .claude/rules/git.md, maxLines: 1 }]\n',
};
const CHANGE = {
  'docs/style.md': null,
  'api/users.ts': null,
  'src/routes.ts': null,
  'src/http/routes.ts': PROJECT['src/routes.ts'],
  'src/cart.ts': 'export class BasketStore {}\n',
  'package.json': manifest('check', '^19.1.0'),
};

/** A rule's section holds a block of files, each a name with its lines beside it, and then quotes the message. */
const examples = page.split(/^#+ (?=`)/m).flatMap((section) => {
  const [, rule, block, said] = /^`(.+?)`\n.*?```text\n(.*?)```\n\n(?:> ([^\n]+))?/s.exec(section) ?? [];
  if (!rule) return [];
  const files = [...block.matchAll(/^(\S+) +(.*\n(?: .*\n)*)/gm)].map(([, path, text]) => [
    path,
    text.replace(/^ +/gm, ''),
  ]);
  return [{ rule, files, said }];
});

test('every rule in the table of docs/rules.md has an example', () => {
  const listed = [...page.matchAll(/^\| \[`(.+?)`\]/gm)].map(([, rule]) => rule);
  expect(listed).toEqual(expect.arrayContaining(BY_MODEL));
  expect(examples.map(({ rule }) => rule)).toEqual(listed);
});

test('each example gives the finding that the page quotes, and there is no other', async () => {
  const shown = examples.filter(({ rule }) => !BY_MODEL.includes(rule));
  const documents = {};
  for (const [path, text] of shown.flatMap(({ files }) => files))
    documents[path] = DESCRIBED[text.trim()] ?? (path in documents ? `${documents[path]}\n${text}` : text);

  const { findings } = await check(repoWith({ ...PROJECT, ...documents }, CHANGE), ['--model', 'off']);

  expect(findings.map(({ rule, path, severity, message }) => `${rule} ${path} ${severity}: ${message}`).sort()).toEqual(
    shown.map(({ rule, files, said }) => `${rule} ${files.at(-1)[0]} ${said}`).sort(),
  );
});
