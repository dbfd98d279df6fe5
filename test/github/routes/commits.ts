import { changedFiles } from '../diff.ts';
import { found, page, Refusal, unsupported } from '../http.ts';
import { diffEntry, repoCommit } from '../shapes.ts';

// A ref may hold slashes, so these routes would otherwise pass for unknown refs.
const BELOW_A_COMMIT = /\/(branches-where-head|check-runs|check-suites|comments|pulls|status|statuses)$/;

const isPaged = (query) => 'page' in query || 'per_page' in query;

function compare(request) {
  const { site, params, query } = request;
  const { git } = site;
  const names = params.basehead.split('...');
  const [base, head] = [0, 1].map((index) => found(names.length === 2 ? site.resolve(names[index]) : undefined));
  const mergeBase = found(git.mergeBase(base, head), `No common ancestor between ${names.join(' and ')}.`);
  const ahead = git.range(base, head);
  const behind = mergeBase === base ? 0 : git.range(head, base).length;
  const files = query.page > 1 ? undefined : changedFiles(git, mergeBase, head).slice(0, 300);
  const comparison = (commits) => ({
    html_url: `${site.web}/compare/${params.basehead}`,
    base_commit: repoCommit(site, git.commit(base)),
    merge_base_commit: repoCommit(site, git.commit(mergeBase)),
    status: ahead.length ? (behind ? 'diverged' : 'ahead') : behind ? 'behind' : 'identical',
    ahead_by: ahead.length,
    behind_by: behind,
    total_commits: ahead.length,
    commits: commits.map((commit) => repoCommit(site, commit)),
    files: files?.map((file) => diffEntry(site, file, head)),
  });
  return isPaged(query) ? page(request, ahead, comparison) : comparison(ahead.slice(-250));
}

export const commitRoutes = {
  'GET /repos/{owner}/{repo}/compare/{basehead}': { needs: 'contents=read', handle: compare },

  'GET /repos/{owner}/{repo}/commits': {
    needs: 'contents=read',
    query: ['sha', 'path'],
    handle(request) {
      const { site, query } = request;
      const start = found(site.resolve(query.sha ?? 'HEAD'));
      const commits = site.git.log(start, '--', ...(query.path ? [query.path.replace(/^\/+/, '') || '.'] : []));
      return page(request, commits, (slice) => slice.map((commit) => repoCommit(site, commit)));
    },
  },

  'GET /repos/{owner}/{repo}/commits/{ref}': {
    needs: 'contents=read',
    handle(request) {
      const { site, params } = request;
      const sha = site.resolve(params.ref);
      if (!sha && BELOW_A_COMMIT.test(params.ref)) throw unsupported('this route');
      if (!sha) throw new Refusal(422, `No commit found for SHA: ${params.ref}`);
      const commit = site.git.commit(sha);
      const files = changedFiles(site.git, commit.parents[0] ?? site.git.write('tree', ''), sha).slice(0, 3000);
      const withFiles = (slice) => ({
        ...repoCommit(site, commit),
        files: slice.map((file) => diffEntry(site, file, sha)),
      });
      return page(request, files, withFiles, 300);
    },
  },
};

export function commitOf({ site, params }) {
  const sha = site.resolve(params.commit_sha);
  if (!sha) throw new Refusal(422, `No commit found for SHA: ${params.commit_sha}`);
  return sha;
}
