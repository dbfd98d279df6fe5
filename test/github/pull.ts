import { reanchor } from './anchors.ts';
import { addIssueComment, addReaction, addReply, editComment } from './comments.ts';
import { proposedFiles } from './diff.ts';
import { found, invalid, timestamp } from './http.ts';
import { notePush } from './pushes.ts';
import { commitSuggestions, WEB_COMMITTER } from './suggestions.ts';

/** A pull request, and what people do to it. While it is open it follows its two branches. */
export class Pull {
  state = 'open';
  labels = [];
  reviews = [];
  issueComments = [];
  #reviewComments = [];
  #heads = [];
  #baseSha;
  #announced;
  #pusher;
  #dates = { created_at: timestamp(), closed_at: null, merged_at: null };
  #merge = { merged: false, merged_by: null, merge_commit_sha: null };

  constructor(site, { head, base = 'main', author = 'contributor', fork = false, draft = false, title, body = null }) {
    Object.assign(this, { site, head, base, author, fork, draft, title: title ?? head, body });
    this.id = site.nextId();
    this.number = site.nextNumber();
    this.#announced = this.headSha;
    if (!this.#announced) throw new Error(`A pull request needs the branches ${head} and ${base}`);
    site.user(author);
    site.pulls.push(this);
    this.announce('opened', author);
  }

  get headSha() {
    this.#follow();
    return this.#heads.at(-1);
  }

  /** The base branch's tip, which need not be the merge base. */
  get baseSha() {
    this.#follow();
    return this.#baseSha;
  }

  get reviewComments() {
    this.#follow();
    return this.#reviewComments;
  }

  #follow() {
    if (this.state !== 'open') return;
    const { git } = this.site;
    const [head, base] = [this.head, this.base].map((branch) => git.tip(`refs/heads/${branch}`));
    if (!head || !base) return;
    this.#baseSha = base;
    if (head === this.#heads.at(-1)) return;
    this.#heads.push(head);
    for (const comment of this.#reviewComments) reanchor(git, comment, base, head);
  }

  /** Its own commits, oldest first. */
  commits() {
    return this.site.git.range(this.baseSha, this.headSha);
  }

  files() {
    return proposedFiles(this.site.git, this.baseSha, this.headSha);
  }

  /** A head that was force-pushed away still counts. */
  hasCommit(sha) {
    return this.#heads.includes(sha) || this.commits().some((commit) => commit.sha === sha);
  }

  /** As in lists, and in the payloads of review comments. */
  summary() {
    const { site, id, number, state, draft, title, body, labels } = this;
    const end = (owner, ref, sha) => {
      const repo = site.repository(owner);
      return { label: `${owner}:${ref}`, ref, sha, user: repo.owner, repo };
    };
    return {
      ...{ id, node_id: `PR_${id}`, number, state, draft, title, body, locked: false, labels, ...this.#dates },
      url: `${site.api}/pulls/${number}`,
      html_url: `${site.web}/pull/${number}`,
      user: site.user(this.author),
      author_association: site.association(this.author),
      head: end(this.fork ? this.author : 'acme', this.head, this.headSha),
      base: end('acme', this.base, this.#baseSha),
    };
  }

  /** An issue does not say what the pull request's head is. */
  asIssue() {
    const { head, base, url, merged_at, ...issue } = this.summary();
    const pull_request = { url, html_url: issue.html_url, merged_at };
    return { ...issue, url: `${this.site.api}/issues/${this.number}`, pull_request };
  }

  /** The commit that `pull_request` workflows run on; undefined with a conflict. */
  testMerge(base = this.baseSha, head = this.headSha) {
    const { git } = this.site;
    const tree = git.mergedTree(base, head);
    const person = { ...WEB_COMMITTER, date: this.#dates.created_at };
    const message = `Merge ${head} into ${base}`;
    return tree && git.writeCommit({ tree, parents: [base, head], author: person, committer: person, message });
  }

  /** GitHub works this out in the background, so a webhook never has it. */
  mergeability() {
    if (this.state !== 'open' || this.site.options.mergeablePending) return {};
    const sha = this.testMerge();
    return { mergeable: Boolean(sha), mergeable_state: sha ? 'clean' : 'dirty', merge_commit_sha: sha ?? null };
  }

  announce(action, login) {
    this.site.emit('pull_request', login, () => this.event(action, login));
  }

  toJSON() {
    const summary = this.summary();
    const [base, head] = [summary.base.sha, summary.head.sha];
    return {
      ...summary,
      ...this.#merge,
      mergeable: null,
      mergeable_state: 'unknown',
      maintainer_can_modify: false,
      comments: this.issueComments.length,
      review_comments: this.#reviewComments.length,
      commits: this.site.git.range(base, head).length,
      changed_files: proposedFiles(this.site.git, base, head).length,
    };
  }

  #payload(action, login, fields) {
    const payload = { action, ...fields, repository: this.site.repository(), sender: this.site.user(login) };
    return JSON.parse(JSON.stringify(payload));
  }

  /** The `pull_request` payload. `before` is the head that the last payload with another head gave. */
  event(action = 'opened', sender = undefined) {
    const pull_request = this.toJSON();
    const after = pull_request.head.sha;
    if (after !== this.#announced) [this.before, this.#announced] = [this.#announced, after];
    const push = action === 'synchronize' && { before: this.before ?? this.site.git.commit(after).parents[0], after };
    const actor = push ? this.#pusher?.sha === after && this.#pusher.login : pull_request.merged_by?.login;
    return this.#payload(action, sender ?? (actor || this.author), { number: this.number, ...push, pull_request });
  }

  #commentEvent(action, login, comment, fields = {}) {
    const subject = comment.path ? { pull_request: this.summary() } : { issue: this.asIssue() };
    return this.#payload(action, login, { ...fields, comment, ...subject });
  }

  #find(id, comments = [...this.reviewComments, ...this.issueComments]) {
    const comment = comments.find((comment) => comment.id === id);
    return found(comment, `Pull request ${this.number} has no such comment: ${id}`);
  }

  comment(login, body) {
    const comment = addIssueComment(this, login, body);
    return { comment, event: this.#commentEvent('created', login, comment) };
  }

  reply(login, commentId, body) {
    const parent = this.#find(commentId, this.reviewComments);
    const comment = addReply(this, login, this.#find(parent.in_reply_to_id ?? parent.id), body);
    return { comment, event: this.#commentEvent('created', login, comment) };
  }

  edit(login, commentId, body) {
    const comment = this.#find(commentId);
    const changes = { body: { from: comment.body } };
    editComment(this.site, comment, login, body);
    return { comment, event: this.#commentEvent('edited', login, comment, { changes }) };
  }

  react(login, commentId, content) {
    return addReaction(this.site, this.#find(commentId), login, content).reaction;
  }

  /** Resolves the thread that the comment is in. */
  resolve(login, commentId) {
    const comment = this.#find(commentId, this.reviewComments);
    this.site.resolutions.set(comment.in_reply_to_id ?? comment.id, { login, reason: null });
    const first = comment.in_reply_to_id ?? comment.id;
    const comments = this.reviewComments.filter((each) => (each.in_reply_to_id ?? each.id) === first);
    const thread = { node_id: `PRRT_${first}`, comments };
    this.site.emit('pull_request_review_thread', login, () => ({
      action: 'resolved',
      thread,
      pull_request: this.summary(),
    }));
  }

  isResolved(commentId) {
    const comment = this.#find(commentId, this.reviewComments);
    return this.site.resolutions.has(comment.in_reply_to_id ?? comment.id);
  }

  /** Commits the suggestions to the head branch and returns the commit's id. */
  acceptSuggestions(commentIds, login = this.author) {
    const { reviewComments, headSha } = this;
    const comments = [commentIds].flat().map((id) => this.#find(id, reviewComments));
    if (!comments.length) throw new Error('There is no suggestion to accept');
    const sha = commitSuggestions(this, comments, login);
    this.site.git.moveRef(`refs/heads/${this.head}`, sha, headSha);
    this.#pusher = { sha, login };
    notePush(this.site, `refs/heads/${this.head}`, headSha, sha, login);
    return this.headSha;
  }

  /** Returns the `closed` payload, as `merge` does. */
  close(login = this.author) {
    this.#follow();
    this.state = 'closed';
    this.#dates.closed_at = timestamp();
    this.announce('closed', login);
    return this.event('closed', login);
  }

  reopen(login = this.author) {
    const isWhole = [this.head, this.base].every((branch) => this.site.git.resolve(`refs/heads/${branch}`));
    if (this.#merge.merged || !isWhole)
      throw invalid('state cannot be changed. It was merged, or a branch has been deleted.');
    this.state = 'open';
    this.#dates.closed_at = null;
    this.announce('reopened', login);
  }

  merge(login = this.author) {
    if (this.state !== 'open') throw new Error(`Pull request ${this.number} is closed`);
    const { site, baseSha, headSha } = this;
    const { git } = site;
    const tree = git.mergedTree(baseSha, headSha);
    if (!tree) throw new Error(`Pull request ${this.number} has a conflict`);
    const message = `Merge pull request #${this.number} from ${this.fork ? this.author : 'acme'}/${this.head}`;
    const people = { author: site.identity(login), committer: WEB_COMMITTER };
    const sha = git.writeCommit({ tree, parents: [baseSha, headSha], ...people, message });
    git.moveRef(`refs/heads/${this.base}`, sha, baseSha);
    this.state = 'closed';
    this.#dates.merged_at = timestamp();
    this.#merge = { merged: true, merged_by: site.user(login), merge_commit_sha: sha };
    notePush(site, `refs/heads/${this.base}`, baseSha, sha, login);
    return this.close(login);
  }
}
