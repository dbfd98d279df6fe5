import { editComment, newComment } from '../comments.ts';
import { found, only, page, Reply } from '../http.ts';
import { commitOf } from './commits.ts';

export const commitCommentRoutes = {
  'GET /repos/{owner}/{repo}/commits/{commit_sha}/comments': {
    needs: 'metadata=read',
    handle(request) {
      const sha = commitOf(request);
      return page(
        request,
        request.site.commitComments.filter((comment) => comment.commit_id === sha),
      );
    },
  },

  'POST /repos/{owner}/{repo}/commits/{commit_sha}/comments': {
    needs: 'contents=read',
    handle(request) {
      const { site, token, body } = request;
      const comment = {
        ...newComment(request, 'CC', token.login, only(body, 'body').body),
        commit_id: commitOf(request),
      };
      comment.html_url = `${site.web}/commit/${comment.commit_id}#commitcomment-${comment.id}`;
      site.commitComments.push(comment);
      return new Reply(201, comment);
    },
  },

  'PATCH /repos/{owner}/{repo}/comments/{comment_id}': {
    needs: 'contents=write',
    handle: ({ site, token, params, body }) =>
      editComment(site, found(site.commitComments.find(({ id }) => id === params.comment_id)), token.login, body.body),
  },
};
