import { reanchor } from './anchors.ts';
import { checkBody, timestamp, unprocessable } from './http.ts';

const REACTIONS = ['+1', '-1', 'laugh', 'hooray', 'confused', 'heart', 'rocket', 'eyes'];

export function newComment({ site }, prefix, login, body) {
  checkBody(body);
  const id = site.nextId();
  const now = timestamp();
  return {
    id,
    node_id: `${prefix}_${id}`,
    user: site.user(login),
    author_association: site.association(login),
    body,
    created_at: now,
    updated_at: now,
    reactions: { total_count: 0, ...Object.fromEntries(REACTIONS.map((content) => [content, 0])) },
  };
}

export function addIssueComment(pull, login, body) {
  const { api, web } = pull.site;
  const comment = newComment(pull, 'IC', login, body);
  comment.url = `${api}/issues/comments/${comment.id}`;
  comment.html_url = `${web}/${pull.head ? 'pull' : 'issues'}/${pull.number}#issuecomment-${comment.id}`;
  comment.issue_url = `${api}/issues/${pull.number}`;
  pull.issueComments.push(comment);
  pull.site.emit('issue_comment', login, () => ({ action: 'created', comment, issue: pull.asIssue() }));
  return comment;
}

/** `drafts` are anchors with a body. A pending review's comments stay out of sight. */
export function addReview(pull, login, { commit, state = 'COMMENTED', body = '', drafts = [] }) {
  const { site } = pull;
  if (pull.reviews.some((review) => review.state === 'PENDING' && review.user.login === login)) {
    throw unprocessable('User can only have one pending review per pull request');
  }
  const id = site.nextId();
  const page = `${site.web}/pull/${pull.number}`;
  const pull_request_url = `${site.api}/pulls/${pull.number}`;
  const comments = drafts.map((draft) => {
    const comment = { ...draft, ...newComment(pull, 'PRRC', login, draft.body) };
    const links = { url: `${site.api}/pulls/comments/${comment.id}`, html_url: `${page}#discussion_r${comment.id}` };
    return { ...comment, ...links, pull_request_url, pull_request_review_id: id };
  });
  const review = {
    id,
    node_id: `PRR_${id}`,
    user: site.user(login),
    author_association: site.association(login),
    body,
    state,
    commit_id: commit,
    html_url: `${page}#pullrequestreview-${id}`,
    pull_request_url,
    ...(state !== 'PENDING' && { submitted_at: timestamp() }),
  };
  pull.reviews.push(review);
  const { baseSha, headSha } = pull;
  if (commit !== headSha) for (const comment of comments) reanchor(site.git, comment, baseSha, headSha);
  for (const comment of state === 'PENDING' ? [] : comments) {
    pull.reviewComments.push(comment);
    site.emit('pull_request_review_comment', login, () => ({
      action: 'created',
      comment,
      pull_request: pull.summary(),
    }));
  }
  return { review, comments };
}

/** GitHub wraps a lone comment, a reply too, in a review with no body. */
export const addReviewComment = (pull, login, draft) =>
  addReview(pull, login, { commit: draft.commit_id, drafts: [draft] }).comments[0];

export function addReply(pull, login, parent, body) {
  if (parent.in_reply_to_id) throw unprocessable('Replies to replies are not supported');
  return addReviewComment(pull, login, { ...parent, in_reply_to_id: parent.id, body });
}

export function editComment(site, comment, login, body) {
  checkBody(body);
  if (body === comment.body) return comment;
  const changes = { body: { from: comment.body } };
  Object.assign(comment, { body, updated_at: timestamp() });
  site.edits.set(comment.id, [{ login, at: comment.updated_at }, ...(site.edits.get(comment.id) ?? [])]);
  if (comment.issue_url || comment.pull_request_url) {
    const { pull } = site.comment(comment.path ? 'reviewComments' : 'issueComments', comment.id);
    site.emit(comment.path ? 'pull_request_review_comment' : 'issue_comment', login, () => ({
      ...{ action: 'edited', changes, comment },
      ...(comment.path ? { pull_request: pull.summary() } : { issue: pull.asIssue() }),
    }));
  }
  return comment;
}

/** Reacting twice in the same way gives the first reaction back. */
export function addReaction(site, comment, login, content) {
  const reactions = site.reactions.get(comment.id) ?? [];
  const known = reactions.find((reaction) => reaction.user.login === login && reaction.content === content);
  if (known) return { reaction: known, created: false };
  const id = site.nextId();
  const reaction = { id, node_id: `REA_${id}`, user: site.user(login), content, created_at: timestamp() };
  site.reactions.set(comment.id, [...reactions, reaction]);
  comment.reactions[content]++;
  comment.reactions.total_count++;
  return { reaction, created: true };
}
