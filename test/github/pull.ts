import { reanchor } from './anchors.ts';
import { addIssueComment, addReaction, addReply, editComment } from './comments.ts';
import { proposedFiles } from './diff.ts';
import { found, timestamp } from './http.ts';
import { commitSuggestions, WEB_COMMITTER } from './suggestions.ts';

/** A pull request, and what people do to it. While it is open it follows its two branches. */
export class Pull {
  state = 'open';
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
    this.number = site.pulls.length + 1;
    this.#announced = this.headSha;
    if (!this.#announced) throw new Error(`A pull request needs the branches ${head} and ${base}`);
    site.user(author);
    site.pulls.push(this);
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
    const [head, base] = git.ask('rev-parse', `refs/heads/${this.head}`, `refs/heads/${this.base}`)?.split('\n') ?? [];
    if (!head) return;
    this.#baseSha = base;
    if (head === this.#heads.at(-1)) return;
    this.#heads.push(head);
    for (const comment of this.#reviewComments) reanchor(git, comment, base, head);
  }

  /** Its own commits, oldest first. */
  commits() {
    return this.site.git.log('--reverse', `${this.baseSha}..${this.headSha}`);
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
    const { site, id, number, state, draft, title, body } = this;
    const end = (owner, ref, sha) => {
      const repo = site.repository(owner);
      return { label: `${owner}:${ref}`, ref, sha, user: repo.owner, repo };
    };
    return {
      ...{ id, node_id: `PR_${id}`, number, state, draft, title, body, locked: false, labels: [], ...this.#dates },
      url: `${site.api}/pulls/${number}`,
      html_url: `${site.web}/pull/${number}`,
      user: site.user(this.author),
      author_association: site.association(this.author),
      head: end(this.fork ? this.author : 'acme', this.head, this.headSha),
      base: end('acme', this.base, this.#baseSha),
    };
  }

  toJSON() {
    const summary = this.summary();
    const [base, head] = [summary.base.sha, summary.head.sha];
    return {
      ...summary,
      ...this.#merge,
      maintainer_can_modify: false,
      comments: this.issueComments.length,
      review_comments: this.#reviewComments.length,
      commits: this.site.git.log('--reverse', `${base}..${head}`).length,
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
    const summary = this.summary();
    if (comment.path) return this.#payload(action, login, { ...fields, comment, pull_request: summary });
    // An issue_comment payload does not say what the pull request's head is.
    const { head, base, url, merged_at, ...issue } = summary;
    issue.url = `${this.site.api}/issues/${this.number}`;
    issue.pull_request = { url, html_url: issue.html_url, merged_at };
    return this.#payload(action, login, { ...fields, comment, issue });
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
    return this.headSha;
  }

  /** Returns the `closed` payload, as `merge` does. */
  close(login = this.author) {
    this.#follow();
    this.state = 'closed';
    this.#dates.closed_at = timestamp();
    return this.event('closed', login);
  }

  merge(login = this.author) {
    if (this.state !== 'open') throw new Error(`Pull request ${this.number} is closed`);
    const { site, baseSha, headSha } = this;
    const { git } = site;
    const tree = git.isAncestor(baseSha, headSha)
      ? git.commit(headSha).tree
      : git.run('merge-tree', '--write-tree', baseSha, headSha).trim();
    const message = `Merge pull request #${this.number} from ${this.fork ? this.author : 'acme'}/${this.head}`;
    const people = { author: site.identity(login), committer: WEB_COMMITTER };
    const sha = git.writeCommit({ tree, parents: [baseSha, headSha], ...people, message });
    git.moveRef(`refs/heads/${this.base}`, sha, baseSha);
    this.state = 'closed';
    this.#dates.merged_at = timestamp();
    this.#merge = { merged: true, merged_by: site.user(login), merge_commit_sha: sha };
    return this.close(login);
  }
}
