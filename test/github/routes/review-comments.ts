import { anchor } from '../anchors.ts';
import { addReply, addReviewComment, editComment } from '../comments.ts';
import { found, page, Reply } from '../http.ts';
import { recentComments } from './issue-comments.ts';
import { checkCommit } from './reviews.ts';

function reply({ site, token, params, body }, parentId) {
  const pull = site.pull(params.pull_number);
  const parent = pull.reviewComments.find((comment) => comment.id === parentId);
  return new Reply(201, addReply(pull, token.login, found(parent, 'Parent comment not found'), body.body));
}

export const reviewCommentRoutes = {
  'GET /repos/{owner}/{repo}/pulls/comments': {
    needs: 'pull_requests=read',
    query: ['since', 'sort', 'direction'],
    handle: (request) =>
      recentComments(
        request,
        request.site.pulls.flatMap((pull) => pull.reviewComments),
      ),
  },

  'GET /repos/{owner}/{repo}/pulls/{pull_number}/comments': {
    needs: 'pull_requests=read',
    handle: (request) => page(request, request.site.pull(request.params.pull_number).reviewComments),
  },

  'POST /repos/{owner}/{repo}/pulls/{pull_number}/comments': {
    needs: 'pull_requests=write',
    handle(request) {
      const { site, token, params, body } = request;
      if (body.in_reply_to !== undefined) return reply(request, body.in_reply_to);
      const pull = site.pull(params.pull_number);
      checkCommit(pull, body.commit_id);
      const draft = { ...anchor(pull, body.commit_id, body), body: body.body };
      return new Reply(201, addReviewComment(pull, token.login, draft));
    },
  },

  'POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies': {
    needs: 'pull_requests=write',
    handle: (request) => reply(request, request.params.comment_id),
  },

  'GET /repos/{owner}/{repo}/pulls/comments/{comment_id}': {
    needs: 'pull_requests=read',
    handle: ({ site, params }) => site.comment('reviewComments', params.comment_id).comment,
  },

  'PATCH /repos/{owner}/{repo}/pulls/comments/{comment_id}': {
    needs: 'pull_requests=write',
    handle: ({ site, token, params, body }) =>
      editComment(site, site.comment('reviewComments', params.comment_id).comment, token.login, body.body),
  },
};
