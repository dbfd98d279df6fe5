import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import { cleanEnv, scratch } from '../support/process.ts';
import { git, repoWith, writeFiles } from '../support/repo.ts';
import { person } from './local-support.ts';
import { entry, homeWith, transcript } from './support.ts';

const PUBLISH = ['audit', '--collect-only', '--publish'];
const LEDGER = 'driftmend/data';
const servers = [];
afterAll(() => Promise.all(servers.map((server) => once(server.close(), 'close'))));

/** A bare repository behind git's own HTTP back end. `onPush` runs before a push is read, and may refuse it. */
async function host({ isPublic = false, onPush = () => true } = {}) {
  const bare = scratch();
  git(bare, 'init', '--quiet', '--bare');
  const server = http.createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, 'http://host');
    const input = await buffer(request);
    if (!isPublic && !request.headers.authorization)
      return response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
    if (pathname === '/git-receive-pack' && !onPush(bare)) return response.writeHead(403).end();
    const cgi = { PATH_INFO: pathname, QUERY_STRING: search.slice(1), REQUEST_METHOD: request.method };
    const env = { ...cleanEnv, ...cgi, CONTENT_TYPE: request.headers['content-type'], REMOTE_USER: 'test' };
    const { stdout } = spawnSync('git', ['http-backend'], {
      input,
      env: { ...env, GIT_PROJECT_ROOT: bare, GIT_HTTP_EXPORT_ALL: '1' },
    });
    const end = stdout.indexOf('\r\n\r\n');
    const type = /Content-Type: (.*)/.exec(stdout.toString('utf8', 0, end))[1];
    response.writeHead(200, { 'content-type': type }).end(stdout.subarray(end + 4));
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { bare, url: `http://test:dummy@127.0.0.1:${server.address().port}` };
}

function machine(
  url,
  { config = 'ledger: true\n', typed = ['How many times must I say it, Quentin?', 'Add tea.'] } = {},
) {
  const dir = repoWith({ '.github/driftmend.yml': config });
  if (url) git(dir, 'remote', 'add', 'origin', url);
  const HOME = homeWith({ '.claude/projects/-shop/one.jsonl': transcript(typed.map((text) => entry(text))) });
  return { dir, ...person(dir, { HOME, TZ: 'Asia/Tokyo' }) };
}

const branches = (bare) => git(bare, 'for-each-ref', '--format=%(refname:short)').trim();
const filesIn = (bare) => git(bare, 'ls-tree', '-r', '--name-only', LEDGER).trim().split('\n');

test.concurrent('each machine sends only counts, under no name, and leaves its checkout alone', async () => {
  const { bare, url } = await host();
  const { dir, run, json } = machine(url);
  writeFiles(dir, { 'staged.txt': 'work\n' });
  git(dir, 'add', '.');
  expect(await run(...PUBLISH)).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining('Published') });
  expect((await json(...PUBLISH)).publication).toBe('unchanged');

  const [file] = filesIn(bare);
  expect(file).toMatch(/^drift\/audit\/machines\/[\da-f]{16}\.json$/);
  expect(JSON.parse(git(bare, 'show', `${LEDGER}:${file}`))).toEqual({
    version: 1,
    at: expect.stringMatching(/T00:00:00Z$/),
    counts: { stopSpam: 0, frustration: 1, toolErrors: 0, humanMessages: 2 },
  });
  expect(git(bare, 'cat-file', 'commit', LEDGER).replace(/\w{40}|\d{10}/g, 'N')).toBe(
    "tree N\nauthor Driftmend <driftmend@invalid> N +0000\ncommitter Driftmend <driftmend@invalid> N +0000\n\nRecord a machine's week [skip ci]\n",
  );
  expect(git(dir, 'status', '--porcelain', '--', ':!.claude/drift/.gitignore')).toBe('A  staged.txt\n');

  await machine(url).run(...PUBLISH);
  expect([branches(bare), filesIn(bare).length]).toEqual([LEDGER, 2]);
});

test.concurrent('a run that got there first is built upon', async () => {
  let rival = '';
  function onPush(bare) {
    if (rival) return true;
    rival = repoWith({ 'drift/events/one.json': '{}\n' });
    git(rival, 'push', '--quiet', bare, `main:refs/heads/${LEDGER}`);
    return true;
  }
  const { bare, url } = await host({ onPush });
  expect((await machine(url).json(...PUBLISH)).publication).toBe('published');
  expect(git(bare, 'rev-parse', `${LEDGER}^`)).toBe(git(rival, 'rev-parse', 'main'));
  expect(filesIn(bare)).toEqual([expect.stringContaining('machines/'), 'drift/events/one.json']);
});

test.concurrent('where strangers may read them, nothing is sent until the person has agreed once', async () => {
  const { bare, url } = await host({ isPublic: true });
  const { run } = machine(url);
  const refusal = (warning) => ({ code: 2, stderr: expect.stringMatching(`${warning}.*\n.*--yes`) });
  expect(await machine(bare).run(...PUBLISH)).toMatchObject(refusal('could not be told'));
  expect(await run(...PUBLISH)).toMatchObject(refusal('This repository is public'));
  expect(branches(bare)).toBe('');
  expect(await run(...PUBLISH, '--yes')).toMatchObject({ code: 0, stderr: expect.stringContaining('is public') });
  expect(await run(...PUBLISH)).toMatchObject({ code: 0, stderr: '' });
  expect(branches(bare)).toBe(LEDGER);
});

test.concurrent('what stops it is named, the audit still reports, and no transcripts are never 0', async () => {
  const { bare, url } = await host({ onPush: () => false });
  for (const [{ run }, message] of [
    [machine(url), 'See that you can push to origin'],
    [machine(url, { config: '' }), 'init --ledger'],
    [machine(undefined), 'git remote add'],
  ]) {
    const { code, stdout, stderr } = await run(...PUBLISH);
    expect([code, stdout, stderr]).toEqual([2, expect.stringContaining('Green'), expect.stringContaining(message)]);
    expect(stderr).not.toContain('dummy');
  }
  expect((await machine(url, { typed: [] }).json(...PUBLISH)).publication).toBe('no-transcripts');
  expect(branches(bare)).toBe('');
});
