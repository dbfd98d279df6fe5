import { page } from '../http.ts';
import { diffEntry, repoCommit } from '../shapes.ts';

export const pullRoutes = {
  'GET /repos/{owner}/{repo}/pulls/{pull_number}': {
    needs: 'pull_requests=read',
    handle({ site, params, version }) {
      const { merge_commit_sha, ...pull } = site.pull(params.pull_number).toJSON();
      return version === '2022-11-28' ? { ...pull, merge_commit_sha } : pull;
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
