import { found, invalid, only, page, Refusal, Reply } from '../http.ts';
import { checkText, findLabel, Issue, labelFor } from '../issue.ts';
import { allows, demandFor } from '../permissions.ts';

export function issueOf({ site, token, params }, level) {
  const issue = site.issue(params.issue_number);
  demandFor(token, issue, level);
  return issue;
}

/** Changes an issue or a pull request. */
export function update(issue, login, { state, state_reason, labels, ...text }) {
  checkText(text);
  if (state === 'open' && issue.state === 'closed') issue.reopen(login);
  Object.assign(issue, text, labels && { labels: labels.map((label) => labelFor(issue.site, label)) });
  if (state === 'closed' && issue.state === 'open') issue.close(login, state_reason);
}

export const issueRoutes = {
  'GET /repos/{owner}/{repo}/issues': {
    needs: 'issues=read',
    query: ['labels', 'state', 'creator', 'direction'],
    handle(request) {
      const { site, token, query } = request;
      const { state = 'open', creator, labels } = query;
      const wanted = labels ? labels.split(',').map((name) => findLabel(site, name.trim())) : [];
      const issues = [...site.issues, ...(allows(token, 'pull_requests=read') ? site.pulls : [])]
        .filter((issue) => ['all', issue.state].includes(state) && issue.author === (creator ?? issue.author))
        .filter((issue) => wanted.every((label) => issue.labels.includes(label)))
        .sort((a, b) => (query.direction === 'asc' ? a.number - b.number : b.number - a.number));
      return page(request, issues, (slice) => slice.map((issue) => issue.asIssue()));
    },
  },

  'POST /repos/{owner}/{repo}/issues': {
    needs: 'issues=write',
    handle({ site, token, body }) {
      if (site.options.issuesDisabled) throw new Refusal(410, 'Issues has been disabled in this repository.');
      const issue = new Issue(site, { ...only(body, 'title', 'body', 'labels'), author: token.login });
      return new Reply(201, issue.asIssue());
    },
  },

  'GET /repos/{owner}/{repo}/issues/{issue_number}': { handle: (request) => issueOf(request, 'read').asIssue() },

  'PATCH /repos/{owner}/{repo}/issues/{issue_number}': {
    handle(request) {
      const issue = issueOf(request, 'write');
      update(issue, request.token.login, only(request.body, 'title', 'body', 'labels', 'state', 'state_reason'));
      return issue.asIssue();
    },
  },

  'POST /repos/{owner}/{repo}/issues/{issue_number}/labels': {
    handle(request) {
      const issue = issueOf(request, 'write');
      const added = (request.body.labels ?? []).map((label) => labelFor(request.site, label));
      issue.labels = [...new Set([...issue.labels, ...added])];
      return issue.labels;
    },
  },

  'GET /repos/{owner}/{repo}/labels/{name}': {
    needs: 'issues=read',
    handle: ({ site, params }) => found(findLabel(site, params.name)),
  },

  'POST /repos/{owner}/{repo}/labels': {
    needs: 'issues=write',
    handle({ site, body }) {
      if (findLabel(site, body.name)) throw invalid('name already exists', 'already_exists');
      return new Reply(201, labelFor(site, body));
    },
  },
};
