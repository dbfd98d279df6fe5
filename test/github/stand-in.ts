import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createApp, describeInstallation } from './app.ts';
import { Ci } from './ci/ci.ts';
import { Git } from './git.ts';
import { timestamp } from './http.ts';
import { Issue } from './issue.ts';
import { loadOperations } from './openapi.ts';
import { Pull } from './pull.ts';
import { listRefs, notePush } from './pushes.ts';
import { addRun, announceRun } from './runs.ts';
import { createServer } from './server.ts';
import { createHost, Site } from './site.ts';
import { Webhooks } from './webhooks.ts';

/** What a test does to one repository. */
const controls = (site) => ({
  site,
  runs: site.runs,
  pulls: site.pulls,
  issues: site.issues,
  commitComments: site.commitComments,

  openPull: (details) => new Pull(site, details),

  openIssue: (details) => new Issue(site, details),

  /** Sends no webhook. `jobs` is a list of `{ name, conclusion, log, steps: [{ name, conclusion, log }] }`. */
  addRun: (details) => addRun(site, details),

  /** Sends a run's `workflow_run` webhook, after making `changes` to it. */
  announceRun: (run, changes) => announceRun(site, Object.assign(run, changes)),

  addDeployment(details) {
    const deployment = {
      id: site.nextId(),
      task: 'deploy',
      environment: 'production',
      ref: 'main',
      created_at: timestamp(),
      performed_via_github_app: null,
      ...details,
    };
    site.deployments.push(deployment);
    return deployment;
  },

  /** Takes what the test did to a branch in the served directory, deleting too, as a push. */
  push(branch, login = 'contributor') {
    const ref = branch.startsWith('refs/') ? branch : `refs/heads/${branch}`;
    const [before, after] = [site.host.tips.get(ref), site.git.resolve(ref)];
    // A branch that has not moved is pushed for the first time.
    notePush(site, ref, before === after ? undefined : before, after, login);
    return after;
  },
});

/**
 * Serves the git repository in `dir` on loopback as `acme/widgets`, with the default branch `main`.
 *
 * Options: `treeLimit` (entries in a recursive tree), `blobTextLimit` and `patchLimit` (bytes), `public`, and
 * `leaveReviewBody` (a review refused for one of its comments leaves its body behind). `repositories` (a count) also
 * serves `acme/widgets-1` and so on, with the same objects and refs but their own runs, issues and pull requests.
 * `issuesDisabled`, `draftsDisabled` and `mergeablePending` (it stays null) are a repository's rarer states.
 * `actionsMayNotOpenPulls` is the setting that a new repository has. `webUrl` is where pages are, if not beside the API.
 */
export async function startGitHub(dir, options = {}) {
  await loadOperations();
  const host = createHost(new Git(dir), options);
  const site = new Site(host, 'widgets');
  const others = Array.from({ length: options.repositories ?? 0 }, (_, n) => new Site(host, `widgets-${n + 1}`));
  const log = { requests: [], faults: [], violations: [] };
  const server = createServer(site, log).listen(0, '127.0.0.1');
  await once(server, 'listening');
  host.url = `http://127.0.0.1:${server.address().port}`;
  const webhooks = new Webhooks();
  const listen = (listener) => {
    host.tips = new Map(listRefs(site));
    host.listeners.push(listener);
  };

  return {
    url: site.url,
    server,
    ...controls(site),
    repositories: others.map(controls),
    /** May be changed while the server runs. */
    options: site.options,
    /** `{ method, path, status }`; the path is decoded and has no query, and status 0 is a lost connection. */
    requests: log.requests,
    violations: log.violations,
    deliveries: webhooks.deliveries,

    /** As in a workflow, permissions that are not listed are not held. */
    token({ permissions = { contents: 'read', 'pull-requests': 'write' }, login = 'github-actions[bot]' } = {}) {
      const secret = `stand-in-${randomBytes(12).toString('hex')}`;
      site.tokens.set(secret, { permissions, login, isInstallation: site.user(login).type === 'Bot' });
      return secret;
    },

    addUser(login, role = 'write') {
      site.roles.set(login, role);
      return site.user(login);
    },

    /** `{ permissions, tokenSeconds }` */
    installApp(details) {
      host.app = webhooks.app = createApp(site, details);
      listen((name, payload) => webhooks.announce(name, payload));
      return host.app;
    },

    /** Tells the App that it is installed. */
    announceApp() {
      webhooks.announce('installation', { action: 'created', installation: describeInstallation(site) });
    },

    uninstallApp() {
      const { app } = host;
      const repositories = host.sites.map((each) => each.repository());
      const installation = describeInstallation(site);
      webhooks.announce('installation', { action: 'deleted', installation, repositories, sender: site.user('acme') });
      app.installed = false;
      for (const [secret, { login }] of host.tokens) if (login === app.login) host.tokens.delete(secret);
    },

    /** The webhook's whole address. With none, deliveries are listed and lost. */
    deliverTo(url) {
      webhooks.url = url;
    },

    redeliver: (delivery, url) => webhooks.send(delivery, url),

    deliveriesIdle: () => webhooks.idle(),

    /** `env` is added to every step's environment. */
    enableCi({ env } = {}) {
      host.ci = new Ci(env, (error) => log.violations.push(`CI: ${error.stack}`));
      listen((name, payload, where) => host.ci.notice(where, name, payload));
    },

    /** Presses "Approve workflows to run" on a pull request. */
    approveRuns({ headSha }) {
      const waiting = site.runs.filter((run) => run.head_sha === headSha && run.conclusion === 'action_required');
      for (const run of waiting) host.ci.approve(run);
    },

    ciIdle: async () => host.ci?.idle(),

    isCiIdle: () => host.ci?.isIdle ?? true,

    /** Makes a ruleset refuse writes to a branch, or to the refs that match a pattern. */
    protect(branch) {
      site.protectedRefs.push(branch);
    },

    /** `{ method, path: RegExp, status, message, headers, times, afterWrite, drop, cut, hang, meanwhile }`, or `{ choose }` */
    fail(fault) {
      log.faults.push({ times: 1, status: 500, ...fault });
    },

    async close() {
      webhooks.url = undefined;
      await host.ci?.stop();
      server.close();
      server.closeAllConnections();
      await site.objects.close();
      if (log.violations.length) throw new Error(`The GitHub stand-in was misused:\n${log.violations.join('\n')}`);
    },
  };
}
