import { brief, check } from '../support/cli.ts';
import { gitApply, readFile, repoWith } from '../support/repo.ts';
import { causes, diagnosed, paragraphs, savedOnWindows, text } from './support.ts';

test('reports a manager that the lock file contradicts, however it is stated or saved', async () => {
  const document = paragraphs(
    'Run `npm ci` first.',
    '- **Package manager**: Yarn',
    'Always use npm, never pnpm.',
    '先运行 `npm install`。',
    'Add one with `yarn add <name>`.',
    '```sh\n$ yarn build # slow\n```',
    'Use npm to install dependencies.',
    'Для неї запустіть `npm install`.',
  );
  const { lines } = await diagnosed({
    'pnpm-lock.yaml': '',
    'AGENTS.md': document,
    'GEMINI.md': savedOnWindows(document),
  });
  const expected = [
    '1 npm ci',
    '3 Yarn',
    '5 npm',
    '7 npm install',
    '9 yarn add <name>',
    '12 yarn build',
    '15 npm',
    '17 npm install',
  ];
  expect(lines).toEqual(
    ['AGENTS.md', 'GEMINI.md'].flatMap((path) => expected.map((end) => `hard package-manager ${path}:${end}`)),
  );
});

test('is quiet about mentions that prescribe nothing for this project', async () => {
  const { lines } = await diagnosed({
    'pnpm-lock.yaml': '',
    'site/package-lock.json': '{}',
    'both/yarn.lock': '',
    'both/bun.lock': '',
    'both/AGENTS.md': 'Run `yarn install`.\n',
    'table/bun.lock': '',
    'table/AGENTS.md': text(
      '| Lock file | Install |',
      '|---|---|',
      '| bun.lock | `bun install` |',
      '| another | `npm ci` |',
    ),
    'site/AGENTS.md': 'Run `npm ci`.\n',
    'skills/setup/SKILL.md': 'Run `yarn install`.\n',
    '.claude/skills/setup/SKILL.md': 'Run `yarn install`.\n',
    'AGENTS.md': paragraphs(
      'Run `yarn global add x`, `bun install -g x` and `npx tsc`.',
      'Never use yarn.',
      'Use npm to install the published CLI.',
      'Do not run\n`yarn install` here.',
      '`yarn install` and `bun install` are forbidden.',
      'Use `pnpm install` (Yarn: `yarn install`).',
      'Не запускайте `yarn install`.',
      'Niemals `yarn install` ausführen.',
      '`yarn install` は使わないでください。',
      'Get the library with `yarn add our-library`.',
      'If the project uses Yarn, run `yarn install`.',
      'Check with `npm run lint`, `bun test` and `uv sync`.',
      'We publish to npm. <!-- `yarn install` -->',
      '```sh\ncd site\nnpm ci\n```',
      '```sh\ncd /tmp/demo && yarn install\n```',
      '```yaml\nyarn install\n```',
      'Never run these:\n\n- `yarn install`',
      '## Use Cases\n\n- Set up dependencies (`npm install`, `bundle install`)',
      '## Site\n\nRun `npm ci`.',
      "## Don't\n\n```\nyarn\n```",
    ),
  });
  expect(lines).toEqual([]);
});

test('judges by the nearest project, by `packageManager`, and for Python', async () => {
  const { findings, lines } = await diagnosed({
    'a/package.json': text('{', '  "packageManager": "yarn@4.1.0"', '}'),
    'a/src/AGENTS.md': 'Run `pnpm install`.\n',
    'b/uv.lock': '',
    'b/package.json': '{ broken',
    'b/AGENTS.md': 'Run `poetry install`, then `pip install -e .` and `npm ci`.\n',
  });
  expect(lines).toEqual([
    'hard package-manager a/src/AGENTS.md:1 pnpm install',
    'hard package-manager b/AGENTS.md:1 poetry install',
    'info unread-document b/AGENTS.md:1 ',
  ]);
  expect(findings.map(causes)).toEqual([['a/package.json:2'], ['b/uv.lock:1'], ['b/package.json:1']]);
});

test('a change that swaps the lock file is reported with its cause and exact fixes', async () => {
  const { dir, findings, lines } = await diagnosed(
    {
      'package.json': '{"scripts":{"build":"tsc"}}',
      'package-lock.json': '{}',
      'AGENTS.md': text(
        'Run `npm ci`.',
        '',
        'Then `npm run build`.',
        '',
        'Or `npm ci --omit=dev`.',
        '',
        'Old fault? Run `yarn install`.',
      ),
      '.claude/commands/ship.md': 'Run `npm ci`.\n',
      '.claude/skills/setup/SKILL.md': 'Run `npm ci`.\n',
      'skills/setup/SKILL.md': 'Run `npm ci`.\n',
    },
    { 'package-lock.json': null, 'pnpm-lock.yaml': 'lockfileVersion: 9\n' },
  );
  expect(lines).toEqual([
    'hard package-manager .claude/commands/ship.md:1 npm ci',
    'info package-manager .claude/skills/setup/SKILL.md:1 npm ci',
    'hard package-manager AGENTS.md:1 npm ci',
    'hard package-manager AGENTS.md:3 npm run build',
    'hard package-manager AGENTS.md:5 npm ci --omit=dev',
  ]);
  expect(causes(findings[2])).toEqual(['pnpm-lock.yaml:1', 'package-lock.json:1']);
  expect(findings.map(({ fix }) => fix !== undefined)).toEqual([true, false, true, true, false]);
  gitApply(dir, findings[2].fix.diff);
  expect(readFile(dir, 'AGENTS.md')).toMatch(/^Run `pnpm install --frozen-lockfile`\.\n/);
});

test('a second manager beside the right one is drift only if the project once used it', async () => {
  const document = paragraphs('Run `pnpm install`.', 'On the kiosk, `bun install` works too.', 'Then run `npm ci`.');
  const dir = repoWith(
    { 'package-lock.json': '{}', 'AGENTS.md': document },
    { 'package-lock.json': null, 'pnpm-lock.yaml': '' },
  );
  expect(brief(await check(dir))).toEqual([
    'info package-manager AGENTS.md:3 bun install',
    'hard package-manager AGENTS.md:5 npm ci',
  ]);
});
