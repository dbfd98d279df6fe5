import { AUDIT_BRANCH, type AuditForge, type AuditPost, type AuditPull } from '../../audit/weekly/forge.ts';
import { explained, isDenied, permissionAdvice, type Repository, statusOf } from '../api.ts';
import { findIssue, issueBoard } from '../boards.ts';
import { postOnce } from '../post-once.ts';
import { hasMarker, markerStart, readMarker } from '../review/marker.ts';
import { createOnce, NO_RETRY } from '../write.ts';

export interface Home {
  repository: Repository;
  defaultBranch: string;
  /** The logins whose pull requests and issues are ours. */
  authors: readonly string[];
  warn(message: string): void;
}

async function listPulls({ repository: { api, name }, authors }: Home): Promise<AuditPull[]> {
  const query = { ...name, head: `${name.owner}:${AUDIT_BRANCH}`, state: 'all' as const, per_page: 100 };
  const { data } = await explained('list pull requests', 'pull-requests: write', api.rest.pulls.list(query));
  return data.map(({ number, html_url: url, state, user, head, merged_at, ...pull }) => {
    const body = pull.body ?? '';
    // A bot needs write access to open one from this branch, so any bot's counts, be it the Action or the App.
    const ours = hasMarker('audit', body) && (user?.type === 'Bot' || authors.includes(user?.login ?? ''));
    const record = ours ? readMarker('audit', body) : undefined;
    return {
      number,
      url,
      open: state === 'open',
      body,
      ours,
      record,
      head: head.sha,
      mergedAt: merged_at ?? undefined,
    };
  });
}

async function openPull(home: Home, title: string, body: string): Promise<AuditPost | undefined> {
  const { api, name } = home.repository;
  async function create(): Promise<AuditPost> {
    const request = { ...name, ...NO_RETRY, head: AUDIT_BRANCH, base: home.defaultBranch, title, body };
    const { data } = await api.rest.pulls.create(request);
    return { number: data.number, url: data.html_url, open: true, body };
  }
  try {
    return await createOnce(create, async () => (await listPulls(home)).find(({ open }) => open));
  } catch (error) {
    if (isDenied(error) && /not permitted to create/i.test((error as Error).message)) return undefined;
    throw error;
  }
}

/** Issues are switched off, or the token may not use them. */
const hasNoIssues = (error: unknown): boolean => isDenied(error) || statusOf(error) === 410;

async function readIssue({ repository, authors }: Home): Promise<AuditPost | undefined> {
  const found = findIssue(repository, authors, ({ body }) => hasMarker('audit', body)).catch((error): undefined => {
    if (!hasNoIssues(error)) throw error;
  });
  const issue = await explained('list issues', 'issues: write', found);
  return issue && { ...issue, number: issue.id, open: !issue.isClosed, record: readMarker('audit', issue.body) };
}

function writingIssue<Result>({ warn }: Home, requests: Promise<Result>): Promise<Result | undefined> {
  const written = requests.catch((error: unknown): undefined => {
    if (!hasNoIssues(error)) throw error;
    const remedy = statusOf(error) === 410 ? 'Switch on Issues in the settings.' : permissionAdvice('issues: write');
    warn(`The audit's issue could not be written. ${remedy}`);
  });
  return explained("write the audit's issue", 'issues: write', written);
}

type AuditPosts = Pick<AuditForge, 'pulls' | 'openPull' | 'updatePull' | 'issue' | 'writeIssue' | 'closeIssue'>;

export function auditPosts(home: Home): AuditPosts {
  const { repository, authors } = home;
  const { api, name } = repository;
  return {
    pulls: () => listPulls(home),
    openPull: (title, body) => explained('open the pull request', 'pull-requests: write', openPull(home, title, body)),
    updatePull(pull_number, change) {
      const request = api.rest.pulls.update({ ...name, pull_number, ...change });
      return explained(`${change.state ? 'close' : 'open'} the pull request`, 'pull-requests: write', request);
    },
    issue: () => readIssue(home),
    async writeIssue(title, body, id) {
      const post = { marker: markerStart('audit'), authors, body, id };
      return (await writingIssue(home, postOnce(issueBoard(repository, authors, title), post)))?.url;
    },
    closeIssue: (issue_number, body) =>
      writingIssue(home, api.rest.issues.update({ ...name, issue_number, body, state: 'closed' })),
  };
}
