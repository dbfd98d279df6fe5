import { commit, git, readFile } from '../support/repo.ts';
import { client, closeAll, numbered, outcome, REPO, servePull, WRITER } from './fixture.ts';

afterEach(closeAll);

// Two hunks: lines 2 to 8, and 17 to 23.
const edited = numbered(30, { 5: 'five', 20: 'twenty' });
const twoHunks = (options) => servePull({ doc: numbered(30), other: 'x' }, { doc: edited }, options);
const at = (place, body = 'Comment') => ({ path: 'doc', body, ...place });
const suggest = (text) => `Why.\n\n\`\`\`\`suggestion\n${text}\`\`\`\`\n`;

test('anchors comments within one hunk of the commit that is named', async () => {
  const { review, dir, pull } = await twoHunks();
  const unresolved = '422 Line could not be resolved';
  for (const [place, expected] of [
    [{ line: 2 }, 'accepted'],
    [{ start_line: 2, line: 8 }, 'accepted'],
    [{ line: 5, side: 'LEFT' }, 'accepted'],
    [{}, unresolved],
    [{ line: 9 }, unresolved],
    [{ start_line: 1, line: 5 }, unresolved],
    [{ line: 4, side: 'LEFT' }, unresolved],
    [{ line: 5, side: 'right' }, unresolved],
    [{ start_line: 8, line: 17 }, '422 Start line must be part of the same hunk as the line'],
    [{ start_line: 5, line: 5 }, '422 Start line must precede the end line'],
    [{ path: 'other', line: 1 }, '422 Path could not be resolved'],
  ]) {
    expect([place, await outcome(review([at(place)]))]).toEqual([place, expected]);
  }
  const first = pull.headSha;
  commit(dir, { doc: `${edited}more\n` });
  const onNewLine = (commit_id) => outcome(review([at({ line: 31 })], { commit_id }));
  expect([await onNewLine(undefined), await onNewLine(first), await onNewLine(pull.baseSha)]).toEqual([
    'accepted',
    unresolved,
    '422 The commitOID is not part of the pull request',
  ]);
});

test('takes a review whole or not at all, and leaves one with no event pending', async () => {
  const { review, github, pull, get } = await twoHunks();
  const mixed = [at({ line: 5 }), at({ line: 12 })];
  expect([
    await outcome(review(mixed)),
    await outcome(review([at({ line: 5 }, 'x'.repeat(65_537))])),
    await outcome(review([], { body: undefined })),
  ]).toEqual([
    '422 Line could not be resolved',
    '422 Body is too long (maximum is 65536 characters)',
    '422 Body cannot be blank',
  ]);
  expect(pull.reviews).toEqual([]);

  github.options.leaveReviewBody = true;
  await outcome(review(mixed));
  await review([at({ line: 5 }, 'x'.repeat(65_536))], { event: undefined });
  expect(pull.reviews.map(({ state }) => state)).toEqual(['COMMENTED', 'PENDING']);
  expect(await get('pulls/1/comments')).toEqual([]);
  expect(await outcome(review([]))).toBe('422 User can only have one pending review per pull request');
});

test('moves comments with their lines, and outdates those whose lines change', async () => {
  const { review, dir, get, octokit, pull } = await twoHunks();
  await review([at({ line: 5 }), at({ start_line: 19, line: 20 }), at({ start_line: 20, line: 21 })]);
  await octokit.request(`POST ${REPO}/pulls/1/comments`, at({ subject_type: 'file', commit_id: pull.headSha }));
  commit(dir, { doc: numbered(30, { 1: 'line 1\nnew', 5: 'FIVE', 20: 'twenty\nbetween' }) });
  expect((await get('pulls/1/comments')).map((c) => [c.start_line, c.line, c.original_line, c.subject_type])).toEqual([
    [null, null, 5, 'line'],
    [20, 21, 20, 'line'],
    [null, null, 21, 'line'],
    [null, null, null, 'file'],
  ]);
});

test('shows threads and edits in GraphQL, and resolves only with contents: write', async () => {
  const { review, github, octokit, pull } = await twoHunks();
  await review([at({ line: 5 }), at({ line: 20 })]);
  const [first] = pull.reviewComments;
  const { comment, event } = pull.reply('maintainer', first.id, 'No.');
  expect(event).toMatchObject({
    action: 'created',
    comment: { in_reply_to_id: first.id },
    pull_request: { number: 1 },
  });
  const nested = octokit.request(`POST ${REPO}/pulls/1/comments/${comment.id}/replies`, { body: 'x' });
  expect(await outcome(nested)).toBe('422 Replies to replies are not supported');
  pull.edit('maintainer', first.id, 'Changed');

  const threads = `query ($cursor: String) { repository(owner: "acme", name: "widgets") { pullRequest(number: 1) {
    reviewThreads(first: 1, after: $cursor) { pageInfo { hasNextPage endCursor } nodes { id viewerCanResolve
      comments(first: 5) { nodes { author { login } editor { login } viewerDidAuthor } } } } } } }`;
  const { nodes } = (await octokit.graphql.paginate(threads)).repository.pullRequest.reviewThreads;
  const own = { author: { login: 'github-actions' }, editor: null, viewerDidAuthor: true };
  expect(nodes.map((thread) => [thread.viewerCanResolve, ...thread.comments.nodes])).toEqual([
    [
      false,
      { ...own, editor: { login: 'maintainer' } },
      { ...own, author: { login: 'maintainer' }, viewerDidAuthor: false },
    ],
    [false, own],
  ]);
  const lookUp = 'query ($ids: [ID!]!) { viewer { login } nodes(ids: $ids) { ... on IssueComment { lastEditedAt } } }';
  const ids = [pull.comment('maintainer', 'Hello').comment.node_id, 'IC_0'];
  await expect(octokit.graphql(lookUp, { ids })).rejects.toMatchObject({
    data: { viewer: { login: 'github-actions[bot]' }, nodes: [{ lastEditedAt: null }, null] },
    errors: [{ type: 'NOT_FOUND' }],
  });

  const resolve = `mutation { resolveReviewThread(input: { threadId: "${nodes[0].id}" }) { thread { isResolved } } }`;
  await expect(octokit.graphql(resolve)).rejects.toMatchObject({ errors: [{ type: 'FORBIDDEN' }] });
  expect(pull.isResolved(first.id)).toBe(false);
  await client(github, github.token(WRITER)).graphql(resolve);
  expect(pull.isResolved(first.id)).toBe(true);

  const react = () => octokit.request(`POST ${REPO}/pulls/comments/${first.id}/reactions`, { content: 'eyes' });
  expect([(await react()).status, (await react()).status, first.reactions.eyes]).toEqual([201, 200, 1]);
});

test('commits accepted suggestions as GitHub does, and merges', async () => {
  const { review, dir, pull } = await servePull({ a: 'a' }, { doc: '\uFEFFone\r\ntwo\r\nthree\r\nfour\r\nfive' });
  await review([
    at({ start_line: 2, line: 3 }, suggest('```sh\né\n```\n')),
    at({ line: 4 }, suggest('')),
    at({ line: 5 }, suggest('last\n')),
  ]);
  const [fenced, deletion, last] = pull.reviewComments.map(({ id }) => id);
  const before = pull.headSha;
  const after = pull.acceptSuggestions([fenced, deletion], 'maintainer');
  expect(readFile(dir, 'doc')).toBe('\uFEFFone\r\n```sh\r\né\r\n```\r\nfive');
  expect(git(dir, 'status', '--short')).toBe('');
  expect(git(dir, 'log', '-1', '--format=%an|%cn <%ce>|%B').trim()).toBe(
    'maintainer|GitHub <noreply@github.com>|Apply suggestions from code review\n\n' +
      'Co-authored-by: github-actions[bot] <41898282+github-actions[bot]@users.noreply.127.0.0.1>',
  );
  expect(pull.event('synchronize')).toMatchObject({ before, after, sender: { login: 'maintainer' } });

  git(dir, 'switch', '--quiet', 'main');
  commit(dir, { a: 'moved on' });
  pull.acceptSuggestions([last], 'maintainer');
  expect(git(dir, 'log', '-1', '--format=%s', 'topic')).toBe('Apply suggestion from @github-actions[bot]\n');
  expect(pull.merge()).toMatchObject({ action: 'closed', pull_request: { state: 'closed', merged: true } });
  expect([readFile(dir, 'a'), readFile(dir, 'doc')]).toEqual(['moved on', '\uFEFFone\r\n```sh\r\né\r\n```\r\nlast']);
});

test('refuses suggestions that GitHub cannot apply', async () => {
  const { review, pull } = await twoHunks();
  await review([
    at({ line: 5 }, suggest('a\n')),
    at({ start_line: 4, line: 5 }, suggest('b\n')),
    at({ line: 5, side: 'LEFT' }, suggest('c\n')),
    at({ line: 20 }, suggest('twenty\n')),
    at({ line: 21 }, suggest('d\n')),
    at({ line: 22 }, suggest('e\n')),
  ]);
  const [one, overlapping, left, same, resolved, late] = pull.reviewComments.map(({ id }) => id);
  const accept = (ids) => () => pull.acceptSuggestions(ids, 'maintainer');
  pull.resolve('maintainer', resolved);
  expect(accept([one, overlapping])).toThrow('same line');
  expect(accept([left])).toThrow('deleted lines');
  expect(accept([same])).toThrow('changes nothing');
  expect(accept([resolved])).toThrow('resolved');
  expect(pull.commits()).toHaveLength(1);
  accept([one])();
  expect(accept([overlapping])).toThrow('outdated');
  pull.close();
  expect(accept([late])).toThrow('closed');
});
