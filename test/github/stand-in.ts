import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { loadOperations } from './openapi.ts';
import { Pull } from './pull.ts';
import { addRun } from './routes/runs.ts';
import { createServer } from './server.ts';
import { Site } from './site.ts';

/**
 * Serves the git repository in `dir` on loopback as `acme/widgets`, with the default branch `main`.
 *
 * Options: `treeLimit` (entries in a recursive tree), `blobTextLimit` and `patchLimit` (bytes), `public`, and
 * `leaveReviewBody` (a review refused for one of its comments leaves its body behind).
 */
export async function startGitHub(dir, options = {}) {
  await loadOperations();
  const site = new Site(dir, options);
  const log = { requests: [], faults: [], violations: [] };
  const server = createServer(site, log).listen(0, '127.0.0.1');
  await once(server, 'listening');
  site.url = `http://127.0.0.1:${server.address().port}`;

  return {
    url: site.url,
    site,
    /** May be changed while the server runs. */
    options: site.options,
    /** `{ method, path, status }`; the path is decoded and has no query, and status 0 is a lost connection. */
    requests: log.requests,
    violations: log.violations,
    runs: site.runs,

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

    openPull: (details) => new Pull(site, details),

    addRun: (details) => addRun(site, details),

    /** Makes a ruleset refuse writes to a branch, or to the refs that match a pattern. */
    protect(branch) {
      site.protectedRefs.push(branch);
    },

    /** `{ method, path: RegExp, status, message, headers, times, afterWrite, drop }` */
    fail(fault) {
      log.faults.push({ times: 1, status: 500, ...fault });
    },

    async close() {
      server.close();
      server.closeAllConnections();
      await site.objects.close();
      if (log.violations.length) throw new Error(`The GitHub stand-in was misused:\n${log.violations.join('\n')}`);
    },
  };
}
