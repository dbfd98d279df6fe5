import { isOutdated } from './anchors.ts';
import { allows } from './permissions.ts';

/** `type` is GitHub's code for the error. One without a type is the client's fault, and fails the test. */
export class QueryError extends Error {
  constructor(message, type = undefined) {
    super(message);
    this.type = type;
  }
}

function connection(items) {
  return ({ first, last, after, before }) => {
    const size = first ?? last;
    if (size == null) throw new QueryError('You must provide a `first` or `last` value to paginate the connection.');
    if (size < 0 || size > 100) throw new QueryError(`Requesting ${size} records exceeds the limit of 100 records.`);
    const edges = items().map((node, index) => ({ node, cursor: btoa(`cursor:${index}`) }));
    const indexOf = (cursor) => {
      const index = edges.findIndex((edge) => edge.cursor === cursor);
      if (index < 0) throw new QueryError(`\`${cursor}\` does not appear to be a valid cursor.`);
      return index;
    };
    let start = after ? indexOf(after) + 1 : 0;
    let end = before ? indexOf(before) : edges.length;
    if (first == null) start = Math.max(start, end - last);
    else end = Math.min(end, start + first);
    const shown = edges.slice(start, end);
    const cursors = { startCursor: shown[0]?.cursor, endCursor: shown.at(-1)?.cursor };
    return {
      totalCount: edges.length,
      edges: shown,
      nodes: shown.map((edge) => edge.node),
      pageInfo: { ...cursors, hasPreviousPage: start > 0, hasNextPage: end < edges.length },
    };
  };
}

/** Unlike REST, GraphQL gives a Bot's login without `[bot]`. */
function actor({ type, id, node_id, login }) {
  return { __typename: type, id: node_id, databaseId: id, login: login.replace(/\[bot\]$/, '') };
}

/** Where the schema has room only for a User, a bot keeps its suffix. */
export const asUser = (user) => ({ ...actor(user), __typename: 'User', login: user.login });

export function commentNode({ site, token }, comment) {
  const edits = site.edits.get(comment.id) ?? [];
  const [edit] = edits;
  // Newest first. Once there is an edit, the original counts as one too.
  const history = edit ? [...edits, comment.user] : [];
  return {
    __typename: comment.path ? 'PullRequestReviewComment' : 'IssueComment',
    id: comment.node_id,
    databaseId: comment.id,
    fullDatabaseId: String(comment.id),
    url: comment.html_url,
    body: comment.body,
    createdAt: comment.created_at,
    updatedAt: comment.updated_at,
    author: actor(comment.user),
    editor: edit && actor(site.user(edit.login)),
    userContentEdits: connection(() => history.map(({ login }) => ({ editor: actor(site.user(login)) }))),
    lastEditedAt: edit?.at,
    viewerDidAuthor: comment.user.login === token.login,
    path: comment.path,
    line: comment.line,
    originalLine: comment.original_line,
    outdated: isOutdated(comment),
  };
}

export function threadNodes(viewer, pull) {
  const { site, token } = viewer;
  const comments = pull.reviewComments;
  return comments
    .filter((comment) => !comment.in_reply_to_id)
    .map((first) => {
      const resolution = site.resolutions.get(first.id);
      const members = comments.filter((comment) => (comment.in_reply_to_id ?? comment.id) === first.id);
      return {
        __typename: 'PullRequestReviewThread',
        id: `PRRT_${first.id}`,
        firstCommentId: first.id,
        path: first.path,
        line: first.line,
        originalLine: first.original_line,
        isOutdated: isOutdated(first),
        isResolved: Boolean(resolution),
        resolvedBy: resolution && asUser(site.user(resolution.login)),
        resolutionReason: resolution?.reason,
        viewerCanResolve: !resolution && allows(token, 'contents=write'),
        comments: connection(() => members.map((comment) => commentNode(viewer, comment))),
      };
    });
}

export const pullNode = (viewer, pull) => ({
  __typename: 'PullRequest',
  id: `PR_${pull.id}`,
  number: pull.number,
  headRefOid: () => pull.headSha,
  comments: connection(() => pull.issueComments.map((comment) => commentNode(viewer, comment))),
  reviewThreads: connection(() => threadNodes(viewer, pull)),
});

export function objectNode({ site }, { sha, type, bytes }) {
  const limit = site.options.blobTextLimit;
  const isBinary = bytes.subarray(0, 8000).includes(0);
  return {
    __typename: type[0].toUpperCase() + type.slice(1),
    id: `O_${sha}`,
    oid: sha,
    byteSize: bytes.length,
    isBinary,
    isTruncated: !isBinary && bytes.length > limit,
    text: () => (isBinary ? null : bytes.toString('utf8', 0, limit)),
  };
}
