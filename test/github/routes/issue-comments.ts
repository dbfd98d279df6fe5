import { addIssueComment, editComment } from '../comments.ts';
import { page, Reply } from '../http.ts';

// Every issue here is a pull request, so its comments take that permission.
export const issueCommentRoutes = {
  'GET /repos/{owner}/{repo}/issues/{issue_number}/comments': {
    needs: 'pull_requests=read',
    handle: (request) => page(request, request.site.pull(request.params.issue_number).issueComments),
  },

  'POST /repos/{owner}/{repo}/issues/{issue_number}/comments': {
    needs: 'pull_requests=write',
    handle: ({ site, token, params, body }) =>
      new Reply(201, addIssueComment(site.pull(params.issue_number), token.login, body.body)),
  },

  'GET /repos/{owner}/{repo}/issues/comments/{comment_id}': {
    needs: 'pull_requests=read',
    handle: ({ site, params }) => site.comment('issueComments', params.comment_id).comment,
  },

  'PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}': {
    needs: 'pull_requests=write',
    handle: ({ site, token, params, body }) =>
      editComment(site, site.comment('issueComments', params.comment_id).comment, token.login, body.body),
  },
};
