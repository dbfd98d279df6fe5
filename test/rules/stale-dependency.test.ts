import { brief, check, checkLastCommit } from '../support/cli.ts';
import { git, repoWith } from '../support/repo.ts';
import { causes, diagnosed, paragraphs, savedOnWindows, text } from './support.ts';

const npm = (dependencies, rest = {}) => JSON.stringify({ dependencies, ...rest }, null, 2);
const fixes = (findings) => findings.map(({ fix }) => (fix ? /^\+(?!\+)(.*)/m.exec(fix.diff)[1] : undefined));

test('follows a version through each kind of manifest, to the precision of the document', async () => {
  const cases = [
    ['package.json', savedOnWindows(npm({ 'react-router': '^V' })), 'React Router 1', 'React Router 2'],
    ['pnpm-workspace.yaml', 'catalog:\n  vite: V\n', '`vite@1.2`', '`vite@2.5`'],
    ['deno.json', '{"imports":{"a":"jsr:@std/path@V"}}', '`"@std/path": "1.2.3"`', '`"@std/path": "2.5.0"`'],
    ['pyproject.toml', '[project]\ndependencies = ["httpx[h2]>=V"]\n', '`httpx>=1.2`', '`httpx>=2.5`'],
    ['requirements-dev.txt', 'pytest==V # tests\n', 'pytest 1.2', 'pytest 2.5'],
    ['go.mod', 'require (\n\tgithub.com/spf13/cobra vV\n)\n', 'spf13/cobra v1.2', 'spf13/cobra v2.5'],
    ['Cargo.toml', '[dependencies]\ntokio = { version = "V" }\n', 'Tokio (1.x)', 'Tokio (2.x)'],
    ['Gemfile', "gem 'rails', '~> V'\n", 'Rails 1.2', 'Rails 2.5'],
    ['composer.json', '{"require":{"twig/twig":"^V"}}', 'Twig 1', 'Twig 2'],
    ['pom.xml', '<dependency><artifactId>guava</artifactId><version>V</version></dependency>', 'Guava 1', 'Guava 2'],
    ['libs.versions.toml', '[versions]\nktor = "V"\n', '**Ktor**: 1.2.3', '**Ktor**: 2.5.0'],
    ['build.gradle.kts', 'api("com.squareup:okio:V")\n', 'Okio 1.2', 'Okio 2.5'],
    ['App.csproj', '<PackageReference Include="Serilog" Version="V" />', 'Serilog 1', 'Serilog 2'],
    ['Dockerfile', 'FROM golang:V-alpine AS build\n', 'Image (golang:1.2.3-alpine)', 'Image (golang:2.5.0-alpine)'],
  ];
  const state = (version) =>
    Object.fromEntries(
      cases.flatMap(([name, manifest, statement], index) => [
        [`p${index + 10}/${name}`, manifest.replace(/V(?!e)/, version)],
        [`p${index + 10}/AGENTS.md`, `${statement}\n`],
      ]),
    );
  const { findings } = await diagnosed(state('1.2.3'), state('2.5.0'));
  expect(fixes(findings)).toEqual(cases.map((entry) => entry[3]));
  expect(causes(findings[0])).toEqual(['p10/package.json:3', 'p10/package.json:3']);
});

test('reports a removed dependency, but no ordinary word and none that moved', async () => {
  const workflow = (action) => text('jobs:', '  a:', '    steps:', `      - uses: ${action}@main`);
  const gone = { hono: '4', jest: '29', open: '1', openai: '4', zod: '3', '@old/pi-ai': '1', knip: '5' };
  const { findings, lines } = await diagnosed(
    {
      'package.json': npm({ ...gone, react: '18.2.0' }),
      'web/package.json': npm({}),
      'src/openai.ts': '',
      '.github/workflows/a.yml': workflow('acme/pi-agent-action'),
      'AGENTS.md': paragraphs(
        'It is built on the Hono framework.',
        'Run `npx jest one.test.ts`.',
        'Mock `@old/pi-ai`.',
        'CI calls `acme/pi-agent-action`.',
        'Open the page, and keep it open. It talks to OpenAI. Validate with Zod. Run `npx knip`.',
        'Do not use `hono`. It needs React 18+. Updates are batched since React 18.2.',
      ),
    },
    {
      'package.json': npm({ '@new/pi-ai': '1', react: '19.0.0' }, { scripts: { unused: 'npx knip' } }),
      'web/package.json': npm({ zod: '3' }),
      '.github/workflows/a.yml': workflow('acme/pi-action'),
    },
  );
  expect(lines).toEqual([
    'hard stale-dependency AGENTS.md:1 Hono',
    'hard stale-dependency AGENTS.md:3 jest',
    'hard stale-dependency AGENTS.md:5 @old/pi-ai',
    'hard stale-dependency AGENTS.md:7 acme/pi-agent-action',
  ]);
  expect(fixes(findings)).toEqual([undefined, undefined, 'Mock `@new/pi-ai`.', 'CI calls `acme/pi-action`.']);
  expect(findings[0].related).toEqual([{ path: 'package.json', line: 3, text: '    "hono": "4",', gone: true }]);
});

test('reports the Gradle, Task and mise tasks that a change removes, and no others', async () => {
  const result = await checkLastCommit(
    repoWith(
      {
        'settings.gradle.kts': 'include(\n  ":app",\n  ":core:data",\n)\n',
        'build.gradle.kts': 'tasks.register<Zip>("bundle") {}\ntasks.register("moved") {}\n',
        'Taskfile.yml': 'tasks:\n  gen:\n    cmds: [buf generate]\n',
        'mise.toml': '[tasks.lint]\nrun = "a"\n[tasks.docs]\nrun = "b"\n',
        'AGENTS.md': text(
          '```sh',
          './gradlew :app:test :core:data:test',
          './gradlew clean moved bundle',
          'task gen',
          'mise run lint',
          'mise run docs',
          'mise run mine',
          '```',
        ),
      },
      {
        'settings.gradle.kts': 'include(":android", ":core:data")\n',
        'build.gradle.kts': '\n',
        'buildSrc/src/Plugin.kt': 'tasks.register("moved") {}\n',
        'Taskfile.yml': 'tasks:\n  generate:\n    cmds: [buf generate]\n',
        'mise.toml': '\n',
        'mise-tasks/docs': 'b\n',
      },
    ),
  );
  expect(brief(result)).toEqual([
    'hard stale-command AGENTS.md:2 ./gradlew :app',
    'hard stale-command AGENTS.md:3 ./gradlew clean moved bundle',
    'hard stale-command AGENTS.md:4 task gen',
    'hard stale-command AGENTS.md:5 mise run lint',
  ]);
  expect(fixes(result.findings)).toEqual([undefined, undefined, 'task generate', undefined]);
});

test('a full check reports what was true when its line was written, and nothing that never was', async () => {
  const first = 'It is built on the Hono framework, with React 18. Some day it may use `koa`.';
  const dir = repoWith(
    { 'package.json': npm({ hono: '4', react: '^18.2.0' }), 'AGENTS.md': paragraphs(first) },
    { 'package.json': npm({ react: '^18.3.0' }) },
    { 'package.json': npm({ react: '^19.0.0' }) },
    { 'package.json': npm({ react: '^19.1.0' }) },
    { 'AGENTS.md': paragraphs(first, 'The docs site runs on React 18 and `hono`.') },
  );
  const { findings } = await check(dir);
  const commits = git(dir, 'rev-list', '--reverse', 'HEAD').split('\n');
  expect(findings.map(({ brokenBy }) => brokenBy)).toEqual([commits[1], commits[2]]);
  expect(brief({ findings })).toEqual([
    'hard stale-dependency AGENTS.md:1 Hono',
    'hard stale-dependency AGENTS.md:1 React 18',
  ]);
  expect(fixes(findings)).toEqual([undefined, first.replace('18', '19')]);
});

test('dropping a dependency bears out the section that warns against it, and no other', async () => {
  const warning = ['## Dates', 'Never use `moment`.', 'Loading `moment` doubled the bundle last spring.'];
  const dir = repoWith(
    { 'package.json': npm({ moment: '2' }), 'AGENTS.md': paragraphs(...warning, '## Stack', 'We ship `moment`.') },
    { 'package.json': npm({}) },
  );
  for (const result of [await check(dir), await checkLastCommit(dir)]) {
    expect(brief(result)).toEqual([
      'info stale-dependency AGENTS.md:5 moment',
      'hard stale-dependency AGENTS.md:9 moment',
    ]);
  }
});
