import { anchor } from '../anchors.ts';
import { addReview } from '../comments.ts';
import { checkBody, page, unprocessable } from '../http.ts';

const STATES = { COMMENT: 'COMMENTED', APPROVE: 'APPROVED', REQUEST_CHANGES: 'CHANGES_REQUESTED' };

export function checkCommit(pull, commit) {
  if (!pull.hasCommit(commit)) throw unprocessable('The commitOID is not part of the pull request');
}

function createReview({ site, token, params, body: { commit_id, event, body = '', comments = [] } }) {
  const pull = site.pull(params.pull_number);
  const review = { commit: commit_id ?? pull.headSha, state: STATES[event] ?? 'PENDING', body };
  checkCommit(pull, review.commit);
  if (body || event === 'COMMENT' || event === 'REQUEST_CHANGES') checkBody(body);
  if (event === 'APPROVE' && token.login === 'github-actions[bot]') {
    throw unprocessable('GitHub Actions is not permitted to approve pull requests.');
  }
  try {
    review.drafts = comments.map((comment) => {
      checkBody(comment.body);
      return { ...anchor(pull, review.commit, comment), body: comment.body };
    });
  } catch (error) {
    if (site.options.leaveReviewBody) addReview(pull, token.login, review);
    throw error;
  }
  return addReview(pull, token.login, review).review;
}

export const reviewRoutes = {
  'GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews': {
    needs: 'pull_requests=read',
    handle(request) {
      const { site, token, params } = request;
      const visible = (review) => review.state !== 'PENDING' || review.user.login === token.login;
      return page(request, site.pull(params.pull_number).reviews.filter(visible));
    },
  },

  'POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews': { needs: 'pull_requests=write', handle: createReview },
};
