import { check, checkLastCommit } from '../support/cli.ts';
import { repoWith } from '../support/repo.ts';
import { fence, lines, outcome } from './support.ts';

const manifest = (name, scripts, rest = {}) => JSON.stringify({ name, scripts, ...rest }, null, 2);

test('package scripts are looked up where the command runs', async () => {
  const repo = repoWith({
    'package.json': manifest('shop', { build: 'tsc' }, { devDependencies: { vitest: '1' } }),
    'apps/web/package.json': manifest('@shop/web', { dev: 'vite' }),
    'AGENTS.md': lines(
      fence(
        'sh',
        '$ CI=1 npm run build && pnpm vitest && yarn install && bun test',
        'pnpm --filter @shop/web dev && pnpm -F web dev && yarn workspace @shop/web dev && pnpm -r dev',
        'npm run dev -w apps/web; npm run <script>; npm run lint --if-present; pnpm --filter <name> run e2e',
        'npm run deploy  # gone',
        'pnpm --filter web build',
        'yarn db:seed',
      ),
      'Start with `npm run dev`.',
      '',
      'Try `cd apps/web && npm run dev`, `cd apps/web && npm run build` and `cd ~/other && npm run serve`.',
      '',
      'From `apps/web/`, run `npm run dev`.',
    ),
    'skills/tidy/SKILL.md': lines('---', 'description: For any project', '---', 'Run `npm run lint`.'),
  });
  expect(outcome(await check(repo))).toEqual([
    'hard stale-command AGENTS.md:5 npm run deploy',
    'hard stale-command AGENTS.md:6 pnpm --filter web build',
    'hard stale-command AGENTS.md:7 yarn db:seed',
    'info stale-command AGENTS.md:9 npm run dev',
    'hard stale-command AGENTS.md:11 npm run build',
  ]);
});

test('make and just are read with their includes, patterns and aliases', async () => {
  const repo = repoWith({
    Makefile: lines('OUT := bin/app', 'include mk/*.mk', 'all lint: deps', '\techo a: b', 'e2e-%:', '$(TOOL):'),
    'mk/docs.mk': lines('docs:', '\tmkdocs build'),
    'go/Makefile': lines('vet:'),
    'go/api/AGENTS.md': lines('Run `make vet`.'),
    'vendored/Makefile': lines('include $(SDK)/rules.inc'),
    justfile: lines("import 'more.just'", 'alias t := test', 'port := "80"', '@test *args:', '  pytest'),
    'more.just': lines("serve host='a':", '  run'),
    'AGENTS.md': lines(
      '`make -j4 lint V=1`, `make docs`, `make e2e-login`, `make -C go vet`, `make -C vendored any`',
      '`just t`, `just test unit`, `just serve`',
      '`make release`, `make -C go lint`, `just port`',
      fence('', 'make sure that it works'),
    ),
  });
  expect(outcome(await check(repo))).toEqual([
    'hard stale-command AGENTS.md:3 make release',
    'hard stale-command AGENTS.md:3 make -C go lint',
    'hard stale-command AGENTS.md:3 just port',
  ]);
});

test('a change that drops a script is reported, with a fix only where the same body has a new name', async () => {
  const repo = repoWith(
    {
      'package.json': manifest('shop', { verify: 'tsc', notes: 'node notes.js', dev: 'vite' }),
      'web/package.json': manifest('web', { dev: 'vite' }),
      Makefile: lines('image:', '\tdocker build .'),
      'AGENTS.md': lines('- `npm run verify -- -w`', '- `yarn notes`', '- `pnpm dev`', '- `make image`'),
    },
    {
      'package.json': manifest('shop', { types: 'tsc', note: 'node other.js' }),
      Makefile: lines('container:', '\tdocker build .'),
    },
  );
  const result = await checkLastCommit(repo);
  expect(outcome(result)).toEqual([
    'hard stale-command AGENTS.md:1 npm run verify => - `npm run types -- -w`',
    'hard stale-command AGENTS.md:2 yarn notes',
    'hard stale-command AGENTS.md:3 pnpm dev',
    'hard stale-command AGENTS.md:4 make image => - `make container`',
  ]);
  expect(result.findings[0].related).toEqual([{ path: 'package.json', line: 3 }]);
});

test('two commands with a sign between them are not one', async () => {
  const repo = repoWith({ Makefile: 'up:\ndown:\n', 'AGENTS.md': fence('sh', 'make up / make down', 'make up gone') });
  expect(outcome(await check(repo))).toEqual(['hard stale-command AGENTS.md:3 make up gone']);
});

test('a script that was never declared is only doubtful behind a denial', async () => {
  const repo = repoWith({
    'package.json': '{ "scripts": { "build": "tsc" } }',
    'AGENTS.md': lines('There is no default `npm run test` yet.', '', 'Never guess. Use `npm run lint`.'),
  });
  expect(outcome(await check(repo))).toEqual([
    'info stale-command AGENTS.md:1 npm run test',
    'hard stale-command AGENTS.md:3 npm run lint',
  ]);
});
