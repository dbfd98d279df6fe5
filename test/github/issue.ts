import { addIssueComment } from './comments.ts';
import { checkBody, invalid, timestamp } from './http.ts';

export function checkText({ title, body }) {
  if (title !== undefined && !String(title).trim()) throw invalid('title cannot be blank');
  if ([...String(title)].length > 256) throw invalid('title is too long (maximum is 256 characters)');
  if (body?.trim()) checkBody(body);
}

export const findLabel = (site, name) => site.labels.find((label) => label.name.toLowerCase() === name.toLowerCase());

/** A label that the repository lacks is made. */
export function labelFor(site, wanted) {
  const { name, color = 'ededed', description = null } = typeof wanted === 'string' ? { name: wanted } : wanted;
  if (name.length > 50) throw invalid('name is too long (maximum is 50 characters)');
  if (!findLabel(site, name)) site.labels.push({ id: site.nextId(), name, color, description, default: false });
  return findLabel(site, name);
}

/** An issue that is not a pull request. */
export class Issue {
  state = 'open';
  state_reason = null;
  issueComments = [];
  #dates = { created_at: timestamp(), updated_at: timestamp(), closed_at: null };
  #closer = null;

  constructor(site, { author = 'contributor', title, body = null, labels = [] }) {
    checkText({ title, body });
    Object.assign(this, { author, title, body, labels: labels.map((label) => labelFor(site, label)) });
    // Kept out of a failing test's output.
    Object.defineProperty(this, 'site', { value: site });
    this.id = site.nextId();
    this.number = site.nextNumber();
    site.issues.push(this);
  }

  asIssue() {
    const { site, id, number, state, state_reason, title, body, labels } = this;
    return {
      ...{ id, node_id: `I_${id}`, number, state, state_reason, title, body, labels, locked: false, ...this.#dates },
      url: `${site.api}/issues/${number}`,
      html_url: `${site.web}/issues/${number}`,
      user: site.user(this.author),
      author_association: site.association(this.author),
      comments: this.issueComments.length,
      closed_by: this.#closer,
    };
  }

  comment(login, body) {
    return { comment: addIssueComment(this, login, body) };
  }

  close(login = this.author, reason = 'completed') {
    Object.assign(this, { state: 'closed', state_reason: reason });
    this.#dates.closed_at = timestamp();
    this.#closer = this.site.user(login);
  }

  reopen() {
    Object.assign(this, { state: 'open', state_reason: 'reopened' });
    this.#dates.closed_at = this.#closer = null;
  }
}
