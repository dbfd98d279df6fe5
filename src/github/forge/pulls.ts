import type { ListedPull, Pulls } from '../../heal/ci/forge.ts';
import type { Api, Repository } from '../api.ts';
import { parseCommands } from '../commands/parse.ts';
import { NO_RETRY } from '../write.ts';
import { firstPages, isoSeconds } from './recent.ts';

type Reply<Method extends 'get' | 'list'> = Awaited<ReturnType<Api['rest']['pulls'][Method]>>['data'];

const pullOf = ({ number, html_url, state, user, body, head, base }: Reply<'get'> | Reply<'list'>[0]): ListedPull => ({
  number,
  url: html_url,
  isOpen: state === 'open',
  author: user?.login,
  body: body ?? '',
  branch: head.ref,
  sha: head.sha,
  base: base.ref,
  isFromFork: head.repo?.full_name !== base.repo.full_name,
});

export function githubPulls({ api, name }: Repository): Pulls {
  const { pulls, issues } = api.rest;
  return {
    async get(pull_number) {
      const { data } = await pulls.get({ ...name, pull_number });
      return { ...pullOf(data), isMerged: data.merged, hasConflict: data.mergeable === false };
    },
    async from(branch, state, fork) {
      const { data } = await pulls.list({ ...name, state, head: `${(fork ?? name).owner}:${branch}`, per_page: 100 });
      return data.map(pullOf).filter((pull) => pull.branch === branch);
    },
    async open(pull) {
      const { data } = await pulls.create({ ...name, ...NO_RETRY, ...pull });
      return { number: data.number, url: data.html_url };
    },
    async close(pull_number, body) {
      await pulls.update({ ...name, ...NO_RETRY, pull_number, body, state: 'closed' });
    },
    async commandsSince(time, inThreadsToo) {
      const query = { ...name, since: isoSeconds(time), sort: 'created', direction: 'desc' } as const;
      const comments = await firstPages(async (page) => (await issues.listCommentsForRepo({ ...query, ...page })).data);
      const inThreads = inThreadsToo
        ? await firstPages(async (page) => (await pulls.listReviewCommentsForRepo({ ...query, ...page })).data)
        : [];
      return [...comments, ...inThreads]
        .reverse()
        .sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at))
        .filter(({ user, created_at }) => user?.type !== 'Bot' && created_at >= query.since)
        .filter(({ body = '' }) => parseCommands(body).length > 0)
        .map((comment) => {
          const inThread = 'pull_request_url' in comment;
          const url = inThread ? comment.pull_request_url : comment.issue_url;
          return { number: Number(url.split('/').at(-1)), commentId: Number(comment.id), inThread };
        });
    },
  };
}
