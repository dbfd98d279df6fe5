import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { checkOut, FILES, NEAT, UGLY, upload } from '../action/fix-support.ts';
import { withHealing } from '../action/heal-support.ts';
import { answers, placed, TABS, withPull } from '../action/support.ts';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { startFederation } from '../anthropic/federation.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { crowded, withSchedule } from '../audit/action-support.ts';
import { source } from '../init/support.ts';
import { closing } from '../model/support.ts';
import { bundle, cleanEnv, node, scratch } from '../support/process.ts';
import { git, repoWith, writeFiles } from '../support/repo.ts';
import { outputOf, tool } from './support.ts';

const action = scratch();
fs.cpSync('action.yml', path.join(action, 'action.yml'));
fs.cpSync(path.dirname(bundle('action')), path.join(action, 'dist'), { recursive: true });

/** On this machine, with no container, download or server. act would otherwise listen beyond loopback. */
const OFFLINE = [
  ...['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-'],
  ...['--action-offline-mode', '--no-cache-server', '--artifact-server-addr', '127.0.0.1'],
  ...['--local-repository', `driftmend/driftmend@v0=${action}`],
];

// act runs a Node action on the first Node that it finds.
const actEnv = () => ({
  HOME: scratch(),
  ACT_DISABLE_VERSION_CHECK: '1',
  PATH: [path.dirname(node), path.resolve('node_modules/.bin'), cleanEnv.PATH].join(path.delimiter),
});

const flags = (flag, values) => Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);

/** Runs an example as it is, with a token that holds only what it asks for. Gives act's log. */
function act(github, example, eventName, event, { secrets = {}, vars = {}, env = {} }) {
  const workflow = source(`examples/${example}`);
  const [{ permissions }] = Object.values(parse(workflow).jobs);
  const cwd = repoWith({ [`.github/workflows/${example}`]: workflow });
  writeFiles(cwd, { 'event.json': JSON.stringify(event) });
  const runner = {
    GITHUB_SERVER_URL: github.url,
    GITHUB_API_URL: github.url,
    GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
    GITHUB_REPOSITORY: 'acme/widgets',
  };
  return outputOf(
    [
      ...['act', eventName, '--eventpath', 'event.json', '--github-instance', new URL(github.url).host, ...OFFLINE],
      ...flags('--secret', { GITHUB_TOKEN: github.token({ permissions }), ...secrets }),
      ...flags('--var', vars),
      ...flags('--env', { ...runner, ...env }),
    ],
    { cwd, env: actEnv() },
  );
}

test(
  'the review workflow suggests a fix, starts no job for chatter, and applies the fix on command',
  withPull(TABS, async ({ github, model, pull, read }) => {
    const { ANTHROPIC_API_KEY, ...env } = model.env;
    const run = (name, event) => act(github, 'driftmend.yml', name, event, { secrets: { ANTHROPIC_API_KEY }, env });
    await run('pull_request', pull.event());
    expect(placed(pull)).toEqual(['CLAUDE.md:4 RIGHT suggestion']);
    expect(pull.issueComments.map(({ body }) => body)).toEqual([expect.stringMatching(/^<!-- driftmend:summary /)]);

    github.addUser('maintainer');
    const { length } = github.requests;
    await run('issue_comment', pull.comment('maintainer', 'Good catch.').event);
    expect(github.requests).toHaveLength(length);

    await run(
      'pull_request_review_comment',
      pull.reply('maintainer', pull.reviewComments[0].id, '/driftmend apply').event,
    );
    expect(read('CLAUDE.md')).toBe('# Style\n\n- Indent with tabs.\n- Indent scripts with tabs too.\n');
    expect(answers(pull)).toEqual([expect.stringMatching(/^Applied/)]);
  }),
);

test(
  'the keyless workflow reviews, and its log shows no token',
  withPull({ ...TABS, script: undefined }, async ({ github, pull }) => {
    const federation = await closing(startFederation());
    const { url } = await closing(startAnthropic(scriptedDiagnostician(TABS.script), { federation }));
    const env = { ...federation.runnerEnv, ANTHROPIC_BASE_URL: url };
    const log = await act(github, 'driftmend-keyless.yml', 'pull_request', pull.event(), {
      vars: federation.ruleEnv,
      env,
    });
    expect([placed(pull), federation.accessTokens.length]).toEqual([['CLAUDE.md:4 RIGHT suggestion'], 1]);
    expect(log).not.toMatch(/dummy-(identity|access)/);
  }),
);

test(
  'the audit workflow opens a pull request with its repair, and tells the channel',
  withSchedule({ files: crowded(), script: () => ({ status: 400 }) }, async ({ dir, github, model, chat }) => {
    const { ANTHROPIC_API_KEY, ...env } = model.env;
    const secrets = { ANTHROPIC_API_KEY, DRIFTMEND_SLACK_WEBHOOK: `${chat.url}/slack` };
    await act(github, 'driftmend-audit.yml', 'schedule', { schedule: '30 8 * * 0' }, { secrets, env });
    expect(github.pulls.map(({ head, body }) => [head, body])).toEqual([
      ['driftmend/audit', expect.stringContaining('agentsLoaded')],
    ]);
    expect(git(dir, 'diff', '--name-status', 'main', 'driftmend/audit')).toMatch(
      /^R100\t\.claude\/agents\/\.archive\/old\.md\t\S+\/old\.md\n$/,
    );
    expect([github.issues, chat.messages]).toEqual([[], [expect.stringContaining(`${github.site.web}/pull/1`)]]);
  }),
);

test(
  'the heal workflow retries a flake with no key, and starts no job for a green run',
  withHealing({}, async ({ github, propose, ending, attemptsOn }) => {
    const env = { DRIFTMEND_POLL_SECONDS: '0.5' };
    const run = async (branch) => act(github, 'driftmend-heal.yml', 'workflow_run', await ending(branch), { env });
    propose('green', { 'notes.txt': '' });
    await run('green');
    expect(github.requests).toEqual([]);

    propose('flake', { flaky: '' });
    expect(await run('flake')).toContain('Nothing is left to do.');
    expect(attemptsOn('flake')).toEqual(['2 success']);
  }),
);

const LINTED = {
  'package.json': JSON.stringify({ scripts: { lint: 'prettier --check a.js' } }),
  'package-lock.json': JSON.stringify({ lockfileVersion: 3, packages: { '': {} } }),
  '.npmrc': 'offline=true\naudit=false\nupdate-notifier=false\n',
};

/** act's artifact server refuses the real upload, so this stands in for it. */
const UPLOAD = `
inputs: { name: {}, path: {}, retention-days: {} }
runs:
  using: composite
  steps:
    - { shell: bash, run: 'cp "\${{ inputs.path }}" "$UPLOADS"' }
`;

test(
  'the steps of `mode: fix` leave the job red and upload a patch that heals, and a green job skips them',
  withHealing({ files: { ...FILES, ...LINTED } }, async (world) => {
    const { dir, github, propose, ending } = world;
    const workflow = path.resolve('examples/driftmend-fix.yml');
    const [uploader, uploads] = [scratch(), scratch()];
    writeFiles(uploader, { 'action.yml': UPLOAD });
    const { uses } = parse(source('examples/driftmend-fix.yml')).jobs.lint.steps.at(-1);
    const command = [
      ...['act', 'pull_request', '--workflows', workflow, '--github-instance', new URL(github.url).host, ...OFFLINE],
      ...['--local-repository', `${uses}=${uploader}`, '--env', `UPLOADS=${uploads}`, '--secret', 'GITHUB_TOKEN=dummy'],
    ];
    function lint(sha) {
      const cwd = checkOut(dir, sha);
      // act's checkout copies no empty folder, and git needs `.git/refs`.
      git(cwd, 'branch', 'kept');
      return tool(command, { cwd, env: actEnv() });
    }
    const green = await lint('main');
    expect(green).toMatchObject({ code: 0, stdout: expect.not.stringContaining('Run Main driftmend') });

    const pull = propose('ugly', { 'a.js': UGLY });
    expect(await lint(pull.headSha)).toMatchObject({ code: 1, stdout: expect.stringContaining('Run Main driftmend') });
    expect([fs.readdirSync(uploads), github.requests]).toEqual([['driftmend.patch'], []]);

    await upload(world, 'ugly', fs.readFileSync(path.join(uploads, 'driftmend.patch')));
    await act(github, 'driftmend-heal.yml', 'workflow_run', await ending('ugly'), {});
    expect(pull.reviewComments.map(({ body }) => body)).toEqual([`\`\`\`suggestion\n${NEAT}\`\`\``]);
  }),
);
