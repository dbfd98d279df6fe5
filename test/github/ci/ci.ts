import { setMaxListeners } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { timestamp } from '../http.ts';
import { addRun, announceRun } from '../runs.ts';
import { runAttempt } from './attempt.ts';
import { isTriggered } from './workflows.ts';

const WORKFLOW_TOKEN = 'github-actions[bot]';
const SKIP = /\[(skip ci|ci skip|no ci|skip actions|actions skip)\]/i;

const shortName = (ref) => ref.replace(/^refs\/[^/]+\//, '');

const changed = ({ git }, from, to) =>
  git
    .remember('diff', '--name-only', '-z', from ?? git.write('tree', ''), to)
    .split('\0')
    .slice(0, -1);

/** What each event runs on; nothing if it starts no workflow. */
const TRIGGERS = {
  push(site, { ref, before, after, created, head_commit, sender }) {
    if (!head_commit || sender.login === WORKFLOW_TOKEN || SKIP.test(head_commit.message)) return undefined;
    // A new branch is compared with the parent of its first commit that no other branch has.
    const start = () => {
      const others = ['--not', `--exclude=${shortName(ref)}`, '--branches'];
      const [first] = site.git.run('rev-list', '--reverse', after, ...others).split('\n');
      return first ? site.git.commit(first).parents[0] : after;
    };
    const files = () => changed(site, created ? start() : before, after);
    return { ref, sha: after, files, [ref.startsWith('refs/tags/') ? 'tag' : 'branch']: shortName(ref) };
  },

  pull_request(site, { number, pull_request: { head, base, merge_commit_sha } }) {
    const sha = merge_commit_sha ?? site.pull(number).testMerge(base.sha, head.sha);
    if (!sha || SKIP.test(site.git.commit(head.sha).message)) return undefined;
    const files = () => changed(site, site.git.mergeBase(base.sha, head.sha), head.sha);
    return { ref: `refs/pull/${number}/merge`, sha, files, branch: base.ref };
  },

  repository_dispatch: (site) => ({ ref: 'refs/heads/main', sha: site.resolve('main') }),
};

/** GitHub Actions: starts the workflows that an event triggers, and runs them. */
export class Ci {
  #plans = new Map();
  #running = new Map();
  #stopped = false;

  constructor(env, onError) {
    Object.assign(this, { env, onError });
  }

  notice(site, event, payload) {
    const place = TRIGGERS[event]?.(site, payload);
    if (!place) return;
    const trigger = { event, payload, ...place };
    for (const workflow of site.workflows(place.sha))
      if (isTriggered(workflow, trigger)) this.start(site, workflow, trigger);
  }

  start(site, workflow, { event, payload, ref, sha }) {
    const { sender, pull_request: pull } = payload;
    const head = pull?.head ?? { sha, ref: shortName(ref), repo: site.repository() };
    const commit = site.git.commit(head.sha);
    const pulls = site.pulls.filter((each) => each.state === 'open' && !each.fork && each.head === head.ref);
    const end = ({ ref, sha, repo: { id, name, url } }) => ({ ref, sha, repo: { id, name, url } });
    const needsApproval = pull && sender.login === WORKFLOW_TOKEN;
    const run = addRun(site, {
      ...{ name: workflow.name, path: workflow.path, event, actor: sender },
      ...(needsApproval ? { conclusion: 'action_required' } : { status: 'queued' }),
      ...{ head_sha: head.sha, head_branch: head.ref, head_repository: head.repo },
      head_commit: {
        id: head.sha,
        tree_id: commit.tree,
        message: commit.message,
        author: commit.author,
        committer: commit.committer,
        timestamp: commit.committer.date,
      },
      display_title: pull?.title ?? commit.message.split('\n')[0],
      pull_requests: pulls
        .map((each) => each.summary())
        .map(({ id, number, url, head, base }) => ({ id, number, url, head: end(head), base: end(base) })),
    });
    const github = {
      ...{ event: payload, event_name: event, sha, ref, ref_name: shortName(ref), actor: sender.login },
      ...{ head_ref: pull?.head.ref ?? '', base_ref: pull?.base.ref ?? '', repository: run.repository.full_name },
      ...{ workflow: run.name, run_id: String(run.id), run_number: String(run.run_number) },
    };
    this.#plans.set(run, { site, workflow, github, env: this.env, outputs: {} });
    announceRun(site, run);
    if (!needsApproval) this.#launch(run);
    return run;
  }

  /** A run that a test added stays queued until the test finishes it. */
  rerun(run, which) {
    if (this.#plans.has(run)) this.#launch(run, which);
  }

  /** What "Approve workflows to run" does to one run. The wait stays as an attempt with no jobs. */
  approve(run) {
    this.#plans.get(run).site.pastAttempts.push({ ...run });
    Object.assign(run, { run_attempt: run.run_attempt + 1, status: 'queued', conclusion: null });
    this.#launch(run);
  }

  /** Whether the run was one under way here. */
  cancel(run) {
    this.#running.get(run)?.controller.abort();
    return this.#running.has(run);
  }

  get isIdle() {
    return this.#running.size === 0;
  }

  async idle() {
    while (this.#running.size) await Promise.all([...this.#running.values()].map(({ done }) => done));
  }

  async stop() {
    this.#stopped = true;
    for (const run of this.#running.keys()) this.cancel(run);
    await this.idle();
  }

  #launch(run, which) {
    if (this.#stopped) return;
    const controller = new AbortController();
    // Each job of a matrix listens.
    setMaxListeners(0, controller.signal);
    const plan = { ...this.#plans.get(run), signal: controller.signal };
    const move = (changes) => announceRun(plan.site, Object.assign(run, changes, { updated_at: timestamp() }));
    const done = setImmediate()
      .then(async () => {
        move({ status: 'in_progress' });
        move({ status: 'completed', conclusion: await runAttempt(plan, run, which) });
      })
      .catch(this.onError)
      .finally(() => this.#running.delete(run));
    this.#running.set(run, { controller, done });
  }
}
