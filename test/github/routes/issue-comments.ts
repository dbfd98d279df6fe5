import { addIssueComment, editComment } from '../comments.ts';
import { page, Reply } from '../http.ts';
import { demandFor } from '../permissions.ts';
import { issueOf } from './issues.ts';

function commentOf({ site, token, params }, level) {
  const { pull: issue, comment } = site.comment('issueComments', params.comment_id);
  demandFor(token, issue, level);
  return comment;
}

export const issueCommentRoutes = {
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
