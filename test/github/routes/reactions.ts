import { addReaction } from '../comments.ts';
import { page, Reply } from '../http.ts';

const routesFor = (kind, list) => ({
  [`GET /repos/{owner}/{repo}/${kind}/comments/{comment_id}/reactions`]: {
    needs: 'pull_requests=read',
    query: ['content'],
    handle(request) {
      const { site, params, query } = request;
      const all = site.reactions.get(site.comment(list, params.comment_id).comment.id) ?? [];
      const wanted = all.filter(({ content }) => content === (query.content ?? content));
      return page(request, wanted);
    },
  },

  [`POST /repos/{owner}/{repo}/${kind}/comments/{comment_id}/reactions`]: {
    needs: 'pull_requests=write',
    handle({ site, token, params, body }) {
      const { comment } = site.comment(list, params.comment_id);
      const { reaction, created } = addReaction(site, comment, token.login, body.content);
      return new Reply(created ? 201 : 200, reaction);
    },
  },
});

export const reactionRoutes = { ...routesFor('issues', 'issueComments'), ...routesFor('pulls', 'reviewComments') };
