import { workflowsAt } from './ci/workflows.ts';
import { found } from './http.ts';
import { ObjectReader } from './objects.ts';

/** What the repositories of one server share. */
export const createHost = (git, options) => ({
  url: '',
  git,
  objects: new ObjectReader(git),
  options: { treeLimit: 100_000, blobTextLimit: 512_000, patchLimit: 500_000, ...options },
  tokens: new Map(),
  users: new Map(),
  roles: new Map(),
  /** Where each ref was at its last push. */
  tips: new Map(),
  /** Job logs by the secret in their address. */
  downloads: new Map(),
  sites: [],
  listeners: [],
  lastId: 1_000_000,
});

/** Everything the stand-in knows of one repository; routes read and change it. */
export class Site {
  pulls = [];
  issues = [];
  labels = [];
  commitComments = [];
  deployments = [];
  runs = [];
  artifacts = [];
  /** Those of every attempt, and the runs as their earlier attempts left them. */
  jobs = [];
  pastAttempts = [];
  protectedRefs = [];
  /** Edits and reactions by comment id, and resolved threads by their first comment's id. */
  edits = new Map();
  reactions = new Map();
  resolutions = new Map();
  #workflowIds = new Map();

  constructor(host, name) {
    const { git, objects, options, tokens, users, roles } = host;
    Object.assign(this, { host, name, git, objects, options, tokens, users, roles });
    this.index = host.sites.push(this) - 1;
  }

  get url() {
    return this.host.url;
  }

  get api() {
    return `${this.url}/repos/acme/${this.name}`;
  }

  get web() {
    return `${this.options.webUrl ?? this.url}/acme/${this.name}`;
  }

  nextId() {
    return ++this.host.lastId;
  }

  /** Issues and pull requests are numbered together. */
  nextNumber() {
    return this.pulls.length + this.issues.length + 1;
  }

  workflows(sha) {
    return workflowsAt(this, sha);
  }

  workflowId(path) {
    if (!this.#workflowIds.has(path)) this.#workflowIds.set(path, this.nextId());
    return this.#workflowIds.get(path);
  }

  /** Tells the App and CI of an event. `fields` is called only if either is there. */
  emit(name, login, fields) {
    if (!this.host.listeners.length) return;
    const payload = { repository: this.repository(), sender: this.user(login), ...fields() };
    for (const listener of this.host.listeners) listener(name, payload, this);
  }

  user(login) {
    if (!this.users.has(login)) {
      const id = login === 'github-actions[bot]' ? 41_898_282 : this.nextId();
      const type = login.endsWith('[bot]') ? 'Bot' : 'User';
      this.users.set(login, { login, id, node_id: `U_${id}`, type, site_admin: false });
    }
    return this.users.get(login);
  }

  identity(login) {
    return { name: login, email: `${this.user(login).id}+${login}@users.noreply.${new URL(this.web).hostname}` };
  }

  association(login) {
    return (this.roles.get(login) ?? 'none') === 'none' ? 'NONE' : 'COLLABORATOR';
  }

  repository(owner = 'acme') {
    const { id } = this.user(owner);
    return {
      id: id + 1_000_000 * (this.index + 1),
      node_id: `R_${id}_${this.index}`,
      name: this.name,
      full_name: `${owner}/${this.name}`,
      owner: { ...this.user(owner), type: owner === 'acme' ? 'Organization' : 'User' },
      private: !this.options.public,
      visibility: this.options.public ? 'public' : 'private',
      fork: owner !== 'acme',
      default_branch: 'main',
      url: `${this.url}/repos/${owner}/${this.name}`,
      html_url: `${this.options.webUrl ?? this.url}/${owner}/${this.name}`,
    };
  }

  pull(number) {
    return found(this.pulls.find((pull) => pull.number === number));
  }

  /** A pull request is an issue too. */
  issue(number) {
    return this.issues.find((issue) => issue.number === number) ?? this.pull(number);
  }

  /** `{ pull, comment }`, from every issue's and pull request's `issueComments` or `reviewComments`. */
  comment(list, id) {
    const all = [...this.pulls, ...this.issues].flatMap((pull) =>
      (pull[list] ?? []).map((comment) => ({ pull, comment })),
    );
    return found(all.find(({ comment }) => comment.id === id));
  }

  /** A fork's branch lives in the same directory, but is no ref of the served repository. */
  isForkRef(name) {
    return this.pulls.some((pull) => pull.fork && pull.head === name.replace(/^(refs\/)?heads\//, ''));
  }

  /** An id, branch or tag as the API takes it. Git's other revision syntax means nothing to GitHub. */
  resolve(name, type = 'commit') {
    if (/[~^:\0]|@\{/.test(name) || this.isForkRef(name)) return undefined;
    const number = /^(?:refs\/)?pull\/(\d+)\/head$/.exec(name)?.[1];
    if (number) return this.git.resolve(this.pull(Number(number)).headSha, type);
    return this.git.resolve(name === 'HEAD' ? 'refs/heads/main' : name, type);
  }
}
