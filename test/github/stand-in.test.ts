import { commit, git, readFile, repoWith, symlink } from '../support/repo.ts';
import { client, closeAll, numbered, outcome, REPO, servePull, WRITER } from './fixture.ts';
import { startGitHub } from './stand-in.ts';

afterEach(closeAll);

const files = (count, folder) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${folder}/${n}`, `${n}`]));

test('refuses and records requests that GitHub does not describe, and fails on closing', async () => {
  const github = await startGitHub(repoWith({ a: 'a' }));
  const { request, graphql } = client(github);
  const review = (fields) => outcome(request(`POST ${REPO}/pulls/1/reviews`, fields));
  expect([
    await outcome(request(`GET ${REPO}/nothing`)),
    await outcome(request(`GET ${REPO}/commits`, { pages: 2 })),
    await outcome(request(`GET ${REPO}/commits`, { page: 'two' })),
    await outcome(request(`GET ${REPO}/commits`, { author: 'a' })),
    await outcome(request(`GET ${REPO}/commits/main/statuses`)),
    await review({ event: 'comment' }),
    await review({ comments: [{ path: 'a', body: 'b', subject_type: 'file' }] }),
    await review({ comments: [{ path: 'a', body: 'b', line: '1' }] }),
    await outcome(client(github, github.token(), '2020-01-01').request(`GET ${REPO}`)),
    await outcome(client(github, github.token(), null).request(`GET ${REPO}`)),
  ]).toEqual([
    '404 Not Found: the stand-in has no such route',
    '422 Invalid request: query must NOT have additional properties pages',
    '422 Invalid request: query/page must be integer',
    '501 The stand-in does not implement the query parameter author here',
    '501 The stand-in does not implement this route',
    '422 Invalid request: body/event must be equal to one of the allowed values',
    '422 Invalid request: body/comments/0 must NOT have additional properties subject_type',
    '422 Invalid request: body/comments/0/line must be integer',
    '400 X-GitHub-Api-Version must be 2022-11-28 or 2026-03-10, and is 2020-01-01',
    '400 X-GitHub-Api-Version must be 2022-11-28 or 2026-03-10, and is missing',
  ]);
  await expect(graphql('{ viewer { nickname } }')).rejects.toThrow('Cannot query field "nickname"');
  expect(github.violations).toHaveLength(11);
  await expect(github.close()).rejects.toThrow(`GET ${REPO}/nothing: Not Found`);
});

test('checks tokens and names the missing permission', async () => {
  const { github, octokit, get } = await servePull({ a: 'a' }, { a: 'b' });
  const reader = client(github, github.token({ permissions: { 'pull-requests': 'read' } }));
  const denied = await reader.request(`POST ${REPO}/issues/1/comments`, { body: 'x' }).catch((error) => error.response);
  expect(denied.headers['x-accepted-github-permissions']).toBe('pull_requests=write');
  expect([
    await outcome(reader.request(`GET ${REPO}/pulls/1`)),
    await outcome(reader.request(`GET ${REPO}/contents/a`)),
    await outcome(octokit.request('GET /user')),
    await outcome(client(github, github.token({ login: 'owner' })).request('GET /user')),
    await outcome(client(github, 'dummy').request(`GET ${REPO}`)),
    await outcome(octokit.request('GET /repos/acme/other')),
    await outcome(get('collaborators/nobody/permission')),
  ]).toEqual([
    'accepted',
    '403 Resource not accessible by integration',
    '403 Resource not accessible by integration',
    'accepted',
    '401 Bad credentials',
    '404 Not Found',
    '404 nobody is not a user',
  ]);
  github.addUser('maintainer', 'write');
  expect((await get('collaborators/maintainer/permission')).permission).toBe('write');
  expect((await get('collaborators/contributor/permission')).permission).toBe('none');
});

test('pages lists, and stops at 3,000 files, 300 in a comparison, and the tree limit', async () => {
  const { octokit, get, dir, pull } = await servePull({ a: 'a' }, files(3001, 'many'), { treeLimit: 5 });
  expect(await get('pulls/1/files')).toHaveLength(30);
  expect(await get('pulls/1/files', { per_page: 500 })).toHaveLength(100);
  const all = await octokit.paginate(`GET ${REPO}/pulls/1/files`, { per_page: 100 });
  expect(new Set(all.map((file) => file.filename)).size).toBe(3000);

  const fork = pull.baseSha;
  git(dir, 'update-ref', 'refs/heads/main', git(dir, 'commit-tree', '-p', 'main', '-m', 'on', 'main^{tree}').trim());
  const comparison = await get('compare/main...topic');
  expect([comparison.status, comparison.merge_base_commit.sha, comparison.files.length]).toEqual([
    'diverged',
    fork,
    300,
  ]);

  const cut = await get('git/trees/topic', { recursive: 'false' });
  expect([cut.truncated, cut.tree.length]).toEqual([true, 5]);
  const folder = await get(`git/trees/${cut.tree[1].sha}`);
  expect([folder.truncated, folder.tree.length]).toEqual([false, 3001]);
});

test('gives no patch for binary, large and merely renamed files, and takes no line comment on them', async () => {
  const { get, review } = await servePull(
    { old: numbered(9), kind: 'file\n' },
    { old: null, 'né w': numbered(9), image: '\0\x01', kind: symlink('small'), large: 'x\n'.repeat(200), small: 'a\n' },
    { patchLimit: 200 },
  );
  expect((await get('pulls/1/files')).map((f) => [f.filename, f.status, f.previous_filename, f.patch])).toEqual([
    ['image', 'added', undefined, undefined],
    ['kind', 'changed', undefined, '@@ -1 +0,0 @@\n-file\n@@ -0,0 +1 @@\n+small\n\\ No newline at end of file'],
    ['large', 'added', undefined, undefined],
    ['né w', 'renamed', 'old', undefined],
    ['small', 'added', undefined, '@@ -0,0 +1 @@\n+a'],
  ]);
  for (const path of ['image', 'large', 'né w']) {
    expect(await outcome(review([{ path, line: 1, body: 'x' }]))).toMatch(/^422 /);
  }
});

test('serves contents, history and blobs', async () => {
  const big = 'x'.repeat(1024 * 1024 + 1);
  const before = { 'docs/é.md': 'héllo', link: symlink('docs/é.md'), broken: symlink('gone'), image: '\0' };
  const { get, octokit, pull } = await servePull(before, { big }, { blobTextLimit: 10 });
  const contents = (path, extra) => get('contents/{path}', { path, ref: 'topic', ...extra });
  expect(await contents('link')).toMatchObject({ type: 'file', content: 'aMOpbGxv\n' });
  expect(await contents('broken')).toMatchObject({ type: 'symlink', target: 'gone' });
  expect(await contents('big')).toMatchObject({ encoding: 'none', content: '' });
  expect(await contents('big', { mediaType: { format: 'raw' } })).toBe(big);
  expect(await outcome(get('contents/big'))).toBe('404 Not Found');
  const [{ sha, path }] = await contents('docs');
  expect([path, await get(`git/blobs/${sha}`, { mediaType: { format: 'raw' } })]).toEqual(['docs/é.md', 'héllo']);
  expect((await get('commits', { sha: 'topic', path: 'link' })).map((c) => c.sha)).toEqual([pull.baseSha]);
  expect((await get('commits/main')).files).toHaveLength(4);

  const object = (alias, argument) => `${alias}: object(${argument}) { ... on Blob { isBinary isTruncated text } }`;
  const byPath = ['big', 'gone', 'image'].map((name) => object(name, `expression: "topic:${name}"`));
  const query = `{ repository(owner: "acme", name: "widgets") { ${byPath} ${object('byId', `oid: "${sha}"`)} } }`;
  expect((await octokit.graphql(query)).repository).toEqual({
    big: { isBinary: false, isTruncated: true, text: 'xxxxxxxxxx' },
    gone: null,
    image: { isBinary: true, isTruncated: false, text: null },
    byId: { isBinary: false, isTruncated: false, text: 'héllo' },
  });
});

test('writes through Git Data: base_tree, fast-forwards, workflows and rulesets', async () => {
  const { github, dir, pull } = await servePull({ 'a/b': 'b', 'a.txt': 'a', 'gone/x': 'x' }, { c: 'c' });
  const { request } = client(github, github.token(WRITER));
  const post = async (kind, body) => (await request(`POST ${REPO}/git/${kind}`, body)).data.sha;
  const move = (sha, force) => outcome(request(`PATCH ${REPO}/git/refs/{ref}`, { ref: 'heads/topic', sha, force }));
  const create = (ref, sha) => outcome(post('refs', { ref, sha }));
  const names = (tree) => git(dir, 'ls-tree', '-r', '--name-only', tree).trim().split('\n');
  const added = { path: 'a/new', mode: '100644', type: 'blob', content: 'é' };
  const removed = { path: 'gone/x', mode: '100644', type: 'blob', sha: null };

  expect(names(await post('trees', { tree: [added] }))).toEqual(['a/new']);
  expect(await outcome(post('trees', { tree: [removed] }))).toBe('422 GitRPC::BadObjectState');
  const tree = await post('trees', { base_tree: pull.headSha, tree: [added, removed] });
  const child = await post('commits', { message: 'm', tree, parents: [pull.headSha] });
  const orphan = await post('commits', { message: 'm', tree });
  expect([await move(orphan), await move(child)]).toEqual(['422 Update is not a fast forward', 'accepted']);
  expect([pull.headSha, readFile(dir, 'a/new'), git(dir, 'status', '--short')]).toEqual([child, 'é', '']);
  expect([names(child), git(dir, 'write-tree').trim()]).toEqual([['a.txt', 'a/b', 'a/new', 'c'], tree]);
  expect(await move(orphan, true)).toBe('accepted');

  github.protect('data');
  git(dir, 'switch', '--quiet', '--detach');
  commit(dir, { '.github/workflows/ci.yml': 'on: push' });
  expect([
    await create('refs/heads/x/y', child),
    await create('refs/heads/x/y', child),
    await create('refs/heads/data', child),
    await move(git(dir, 'rev-parse', 'HEAD').trim()),
    await outcome(post('trees', { tree: [{ ...added, path: '.github/workflows/ci.yml' }] })),
  ]).toEqual([
    'accepted',
    '422 Reference already exists',
    expect.stringMatching(/^422 Repository rule violations found/),
    '403 Resource not accessible by integration',
    '403 Resource not accessible by integration',
  ]);
});

test('re-runs a workflow only once it has finished', async () => {
  const { github, pull } = await servePull({ a: 'a' }, { a: 'b' });
  const { request } = client(github, github.token(WRITER));
  github.addRun({ event: 'push' });
  const run = github.addRun({ head_sha: pull.headSha, conclusion: 'failure' });
  const { data } = await request(`GET ${REPO}/actions/runs`, { head_sha: pull.headSha, event: 'pull_request' });
  expect(data.workflow_runs.map(({ id }) => id)).toEqual([run.id]);
  const rerun = () => outcome(request(`POST ${REPO}/actions/runs/${run.id}/rerun`));
  expect([await rerun(), await rerun(), run.run_attempt]).toEqual([
    'accepted',
    '403 This workflow is already running',
    2,
  ]);
});

test('injects faults before or after the write, and lost connections', async () => {
  const { github, octokit, pull } = await servePull({ a: 'a' }, { a: 'b' });
  const post = (body) => outcome(octokit.request(`POST ${REPO}/issues/1/comments`, { body }));
  const fault = { method: 'POST', path: /comments$/ };
  github.fail({ ...fault, status: 429, message: 'Slow down', times: 2 });
  github.fail({ ...fault, status: 502, afterWrite: true });
  github.fail({ ...fault, drop: true, afterWrite: true });
  const outcomes = [];
  for (const body of 'abcde') outcomes.push(await post(body));
  expect(outcomes).toEqual(['429 Slow down', '429 Slow down', '502 Bad Gateway', '500 no reply', 'accepted']);
  expect(pull.issueComments.map(({ body }) => body)).toEqual(['c', 'd', 'e']);
  expect(github.requests.map(({ status }) => status)).toEqual([429, 429, 502, 0, 201]);
});
