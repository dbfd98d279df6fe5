import { Octokit } from 'octokit';
import { commit, git, repoWith } from '../support/repo.ts';
import { startGitHub } from './stand-in.ts';

export const REPO = '/repos/acme/widgets';
export const WRITER = { permissions: { contents: 'write', 'pull-requests': 'write', actions: 'write' } };

/** `line 1` to `line COUNT`, with some lines replaced. */
export const numbered = (count, changes = {}) =>
  Array.from({ length: count }, (_, index) => `${changes[index + 1] ?? `line ${index + 1}`}\n`).join('');

export function client(github, auth = github.token(), version = '2022-11-28') {
  const octokit = new Octokit({ auth, baseUrl: github.url, retry: { enabled: false }, throttle: { enabled: false } });
  octokit.hook.before('request', ({ headers }) => {
    if (version) headers['x-github-api-version'] = version;
  });
  return octokit;
}

/** `STATUS reason` of a request that is refused, or `accepted`. */
export const outcome = (request) =>
  request.then(
    () => 'accepted',
    ({ status, response }) => `${status} ${response?.data.errors?.[0] ?? response?.data.message ?? 'no reply'}`,
  );

const started = [];

export const closeAll = () => Promise.all(started.splice(0).map((github) => github.close()));

/** A pull request from `topic`, which stays checked out, for the stand-in's own tests. */
export async function servePull(before, after, options = {}) {
  const dir = repoWith(before);
  git(dir, 'switch', '--quiet', '--create', 'topic');
  commit(dir, after);
  const github = await startGitHub(dir, options);
  started.push(github);
  const pull = github.openPull({ head: 'topic' });
  const octokit = client(github);
  const review = (comments, fields = {}) =>
    octokit.request(`POST ${REPO}/pulls/1/reviews`, { event: 'COMMENT', body: 'Review', comments, ...fields });
  const get = async (path, parameters) => (await octokit.request(`GET ${REPO}/${path}`, parameters)).data;
  return { dir, github, pull, octokit, review, get };
}
