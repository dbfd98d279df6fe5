import { invalid, only, page, Refusal, Reply } from '../http.ts';
import { checkText } from '../issue.ts';
import { Pull } from '../pull.ts';
import { diffEntry, repoCommit } from '../shapes.ts';
import { commitOf } from './commits.ts';
import { update } from './issues.ts';

function describe(pull, version, extra) {
  const { merge_commit_sha, ...rest } = { ...pull.toJSON(), ...extra };
  return version === '2022-11-28' ? { ...rest, merge_commit_sha } : rest;
}

const listPulls = (request, pulls) => page(request, pulls, (slice) => slice.map((pull) => pull.summary()));

function create({ site, token, body, version }) {
  const { title = '', base } = only(body, 'title', 'body', 'head', 'base', 'draft', 'maintainer_can_modify');
  if (site.options.actionsMayNotOpenPulls && token.login === 'github-actions[bot]') {
    throw new Refusal(403, 'GitHub Actions is not permitted to create or approve pull requests.');
  }
  const head = body.head.replace(/^acme:/, '');
  const [baseSha, headSha] = Object.entries({ base, head }).map(([field, branch]) => {
    const sha = site.resolve(`refs/heads/${branch}`);
    if (!sha)
      throw new Refusal(422, 'Validation Failed', { errors: [{ resource: 'PullRequest', field, code: 'invalid' }] });
    return sha;
  });
  checkText({ title, body: body.body });
  if (site.pulls.some((pull) => pull.state === 'open' && pull.head === head && pull.base === base)) {
    throw invalid(`A pull request already exists for acme:${head}.`);
  }
  if (site.git.isAncestor(headSha, baseSha)) throw invalid(`No commits between ${base} and ${head}`);
  if (body.draft && site.options.draftsDisabled)
    throw invalid('Draft pull requests are not supported in this repository.');
  return new Reply(201, describe(new Pull(site, { ...body, head, author: token.login }), version));
}

export const pullRoutes = {
  'GET /repos/{owner}/{repo}/pulls': {
    needs: 'pull_requests=read',
    query: ['head', 'base', 'state', 'direction'],
    handle(request) {
      const { head, base, state = 'open', direction } = request.query;
      const pulls = request.site.pulls
        .filter((pull) => ['all', pull.state].includes(state) && pull.base === (base ?? pull.base))
        // GitHub ignores a head that does not name its owner.
        .filter((pull) => !head?.includes(':') || head === `${pull.fork ? pull.author : 'acme'}:${pull.head}`);
      return listPulls(request, direction === 'asc' ? pulls : pulls.reverse());
    },
  },

  'POST /repos/{owner}/{repo}/pulls': { needs: 'pull_requests=write', handle: create },

  'PATCH /repos/{owner}/{repo}/pulls/{pull_number}': {
    needs: 'pull_requests=write',
    handle({ site, token, params, body, version }) {
      const pull = site.pull(params.pull_number);
      update(pull, token.login, only(body, 'title', 'body', 'state'));
      return describe(pull, version);
    },
  },

  'GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls': {
    needs: 'pull_requests=read',
    handle(request) {
      const sha = commitOf(request);
      // A fork's commit is not found from the repository it was proposed to, until it is merged.
      const pulls = request.site.pulls.filter((pull) => {
        const { merged, merge_commit_sha } = pull.toJSON();
        if (!merged && (pull.fork || pull.state !== 'open')) return false;
        return merge_commit_sha === sha || pull.commits().some((commit) => commit.sha === sha);
      });
      return listPulls(request, pulls);
    },
  },

  'GET /repos/{owner}/{repo}/pulls/{pull_number}': {
    needs: 'pull_requests=read',
    handle({ site, params, version }) {
      const pull = site.pull(params.pull_number);
      return describe(pull, version, pull.mergeability());
    },
  },

  'GET /repos/{owner}/{repo}/pulls/{pull_number}/files': {
    needs: 'pull_requests=read',
    handle(request) {
      const { site, params } = request;
      const pull = site.pull(params.pull_number);
      const { headSha } = pull;
      return page(request, pull.files().slice(0, 3000), (files) => files.map((file) => diffEntry(site, file, headSha)));
    },
  },

  'GET /repos/{owner}/{repo}/pulls/{pull_number}/commits': {
    needs: 'pull_requests=read',
    handle(request) {
      const { site, params } = request;
      const commits = site.pull(params.pull_number).commits().slice(0, 250);
      return page(request, commits, (slice) => slice.map((commit) => repoCommit(site, commit)));
    },
  },
};
