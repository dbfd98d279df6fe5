import { Git } from './git.ts';
import { found } from './http.ts';
import { ObjectReader } from './objects.ts';

/** Everything the stand-in knows; routes read and change it. */
export class Site {
  url = '';
  tokens = new Map();
  users = new Map();
  roles = new Map();
  pulls = [];
  runs = [];
  protectedRefs = [];
  /** Edits and reactions by comment id, and resolved threads by their first comment's id. */
  edits = new Map();
  reactions = new Map();
  resolutions = new Map();
  #lastId = 1_000_000;

  constructor(dir, options) {
    this.git = new Git(dir);
    this.objects = new ObjectReader(dir);
    this.options = { treeLimit: 100_000, blobTextLimit: 512_000, patchLimit: 500_000, ...options };
  }

  get api() {
    return `${this.url}/repos/acme/widgets`;
  }

  get web() {
    return `${this.url}/acme/widgets`;
  }

  nextId() {
    return ++this.#lastId;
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
    return { name: login, email: `${this.user(login).id}+${login}@users.noreply.github.com` };
  }

  association(login) {
    return (this.roles.get(login) ?? 'none') === 'none' ? 'NONE' : 'COLLABORATOR';
  }

  repository(owner = 'acme') {
    const { id } = this.user(owner);
    return {
      id: id + 1_000_000,
      node_id: `R_${id}`,
      name: 'widgets',
      full_name: `${owner}/widgets`,
      owner: { ...this.user(owner), type: owner === 'acme' ? 'Organization' : 'User' },
      private: !this.options.public,
      visibility: this.options.public ? 'public' : 'private',
      fork: owner !== 'acme',
      default_branch: 'main',
      url: `${this.url}/repos/${owner}/widgets`,
      html_url: `${this.url}/${owner}/widgets`,
    };
  }

  pull(number) {
    return found(this.pulls.find((pull) => pull.number === number));
  }

  /** `{ pull, comment }`, from every pull request's `issueComments` or `reviewComments`. */
  comment(list, id) {
    const all = this.pulls.flatMap((pull) => pull[list].map((comment) => ({ pull, comment })));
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
