import { explained, isDenied, type Repository, statusOf } from '../api.ts';
import { hasMarker, type MarkerRecord, readMarker } from '../review/marker.ts';

export const AUDIT_BRANCH = 'driftmend/audit';

export type AuditRecord = MarkerRecord<'audit'>;

export interface Home {
  repository: Repository;
  defaultBranch: string;
  /** The logins whose pull requests and issues are ours. */
  authors: readonly string[];
}

export interface Post {
  number: number;
  url: string;
  open: boolean;
  title: string;
  body: string;
  record?: AuditRecord;
}

export interface AuditPull extends Post {
  head: string;
  mergedAt?: string;
  /** False for one that a person opened from the compare link. Its text is theirs. */
  ours: boolean;
}

interface Listed {
  number: number;
  html_url: string;
  state: string;
  title: string;
  body?: string | null;
}

const postOf = ({ number, html_url, state, title, body }: Listed): Post => ({
  number,
  url: html_url,
  open: state === 'open',
  title,
  body: body ?? '',
});

/** Every pull request from the audit's branch, newest first. */
export async function listPulls({ repository: { api, name }, authors }: Home): Promise<AuditPull[]> {
  const query = { ...name, head: `${name.owner}:${AUDIT_BRANCH}`, state: 'all' as const, per_page: 100 };
  const { data } = await explained('list pull requests', 'pull-requests: write', api.rest.pulls.list(query));
  return data.map((pull) => {
    const post = postOf(pull);
    // Only who may write opens one from this branch as a bot, so the Action and the App take over from each other.
    const ours =
      hasMarker('audit', post.body) && (pull.user?.type === 'Bot' || authors.includes(pull.user?.login ?? ''));
    const record = ours ? readMarker('audit', post.body) : undefined;
    return { ...post, ours, record, head: pull.head.sha, mergedAt: pull.merged_at ?? undefined };
  });
}

async function issueBy({ api, name }: Repository, creator: string): Promise<Post | undefined> {
  const query = { ...name, creator, state: 'all' as const, per_page: 100 };
  for await (const { data } of api.paginate.iterator(api.rest.issues.listForRepo, query)) {
    const issue = data.find(
      ({ user, body, pull_request }) => !pull_request && user?.login === creator && hasMarker('audit', body ?? ''),
    );
    if (issue) return { ...postOf(issue), record: readMarker('audit', issue.body ?? '') };
  }
  return undefined;
}

/** Issues are switched off, or the token may not use them. */
export const hasNoIssues = (error: unknown): boolean => isDenied(error) || statusOf(error) === 410;

/** The audit's one issue, open or closed. */
export async function findIssue({ repository, authors }: Home): Promise<Post | undefined> {
  for (const author of new Set(authors)) {
    const found = issueBy(repository, author).catch((error: unknown) => {
      if (!hasNoIssues(error)) throw error;
    });
    const issue = await explained('list issues', 'issues: write', found);
    if (issue) return issue;
  }
  return undefined;
}
