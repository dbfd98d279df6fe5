import { addIssueComment, editComment } from '../comments.ts';
import { page, Reply } from '../http.ts';
import { allows, demand, demandFor } from '../permissions.ts';
import { issueOf } from './issues.ts';

function commentOf({ site, token, params }, level) {
  const { pull: issue, comment } = site.comment('issueComments', params.comment_id);
  demandFor(token, issue, level);
  return comment;
}

/** A page of a whole repository's comments, by the request's `since`, `sort` and `direction`. */
export function recentComments(request, all) {
  const { query } = request;
  const date = (comment) => Date.parse(query.sort === 'updated' ? comment.updated_at : comment.created_at);
  const comments = all
    .filter(({ updated_at }) => Date.parse(updated_at) >= (Date.parse(query.since) || 0))
    .sort((a, b) => date(a) - date(b) || a.id - b.id);
  // GitHub ignores a direction without a sort.
  return page(request, query.sort && query.direction === 'desc' ? comments.reverse() : comments);
}

export const issueCommentRoutes = {
  'GET /repos/{owner}/{repo}/issues/comments': {
    query: ['since', 'sort', 'direction'],
    handle(request) {
      const { site, token } = request;
      if (!allows(token, 'pull_requests=read')) demand(token, 'issues=read');
      const comments = [
        ...(allows(token, 'issues=read') ? site.issues : []),
        ...(allows(token, 'pull_requests=read') ? site.pulls : []),
      ].flatMap((issue) => issue.issueComments);
      return recentComments(request, comments);
    },
  },

  'GET /repos/{owner}/{repo}/issues/{issue_number}/comments': {
    query: ['since'],
    handle(request) {
      const since = Date.parse(request.query.since) || 0;
      const { issueComments } = issueOf(request, 'read');
      return page(
        request,
        issueComments.filter(({ updated_at }) => Date.parse(updated_at) >= since),
      );
    },
  },

  'POST /repos/{owner}/{repo}/issues/{issue_number}/comments': {
    handle: (request) =>
      new Reply(201, addIssueComment(issueOf(request, 'write'), request.token.login, request.body.body)),
  },

  'GET /repos/{owner}/{repo}/issues/comments/{comment_id}': { handle: (request) => commentOf(request, 'read') },

  'PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}': {
    handle: (request) => editComment(request.site, commentOf(request, 'write'), request.token.login, request.body.body),
  },
};
