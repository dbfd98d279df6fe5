import * as z from 'zod';
import { AUDIT_EVENT } from '../src/github/audit/dispatch.ts';
import { parseCommands } from '../src/github/commands/parse.ts';
import { isFailure } from '../src/heal/ci/forge.ts';
import { type Installed, installedOf } from './repositories.ts';
import type { Task } from './tasks.ts';

const id = z.number().int();
const user = z.object({ login: z.string(), type: z.string().optional() });
const comment = z.object({ id, body: z.string(), user: user.nullable() });
const run = z.object({ id, run_attempt: id.optional(), conclusion: z.string().nullish() });
const side = z.object({ repo: z.object({ id }).nullable() });
const pull = z.object({ number: id, user: user.nullable(), head: side, base: side });

const ofRun = z.object({ workflow_run: run });
const envelope = z.object({ action: z.string().optional(), installation: z.object({ id }).optional() });
const inRepository = z.object({
  repository: z.object({ id, name: z.string(), owner: user, default_branch: z.string(), html_url: z.string() }),
});

const PULL_ACTIONS = ['opened', 'reopened', 'synchronize', 'ready_for_review', 'edited', 'closed'];
const BRANCH_REF = 'refs/heads/';

/** The Action's token cannot write to these. */
const isOutside = ({ head, base, user }: z.infer<typeof pull>): boolean =>
  head.repo?.id !== base.repo?.id || user?.login === 'dependabot[bot]';

const isCommand = ({ body, user }: z.infer<typeof comment>): boolean =>
  user?.type !== 'Bot' && parseCommands(body).length > 0;

function tasksOf(event: string, action: string, payload: unknown): Task[] {
  if (event === 'workflow_run' && action === 'completed') {
    return [{ kind: 'run', runId: ofRun.parse(payload).workflow_run.id }];
  }
  if (event === 'push') {
    const { ref } = z.object({ ref: z.string() }).parse(payload);
    return ref.startsWith(BRANCH_REF) ? [{ kind: 'branch', branch: ref.slice(BRANCH_REF.length) }] : [];
  }
  if (event === 'pull_request' && PULL_ACTIONS.includes(action)) {
    const { pull_request, changes } = z
      .object({ pull_request: pull, changes: z.object({ base: z.unknown().optional() }).optional() })
      .parse(payload);
    if (action === 'edited' && !changes?.base) return [];
    const { number } = pull_request;
    const signal: Task = { kind: 'pull', number };
    return isOutside(pull_request) ? [signal, { kind: 'review', number }] : [signal];
  }
  if (event === 'issue_comment' && action === 'created') {
    const posted = z
      .object({ comment, issue: z.object({ number: id, pull_request: z.unknown().optional() }) })
      .parse(payload);
    if (!isCommand(posted.comment)) return [];
    const { number, pull_request } = posted.issue;
    const signal: Task = { kind: 'comment', number, commentId: posted.comment.id };
    // The payload does not say whether this is a fork. The review finds out.
    return pull_request ? [signal, { kind: 'review', number }] : [signal];
  }
  if (event === 'pull_request_review_comment' && action === 'created') {
    const posted = z.object({ comment, pull_request: pull }).parse(payload);
    const { number } = posted.pull_request;
    return isCommand(posted.comment) && isOutside(posted.pull_request) ? [{ kind: 'review', number }] : [];
  }
  if (event === 'repository_dispatch' && action === AUDIT_EVENT) {
    // Whoever may push writes this payload, so anything but a commit's id is left behind.
    const asked = z.object({ client_payload: z.object({ commit: z.string().regex(/^[0-9a-f]{40}$/) }) }).parse(payload);
    return [{ kind: 'audit', commit: asked.client_payload.commit }];
  }
  return [];
}

/** A push, or a first attempt that did not fail, starts nothing. It matters only to what is open. */
function isCalm(event: string, payload: unknown): boolean {
  if (event !== 'workflow_run') return event === 'push';
  const { run_attempt, conclusion } = ofRun.parse(payload).workflow_run;
  return run_attempt === 1 && typeof conclusion === 'string' && !isFailure({ conclusion });
}

export type Meaning =
  | { kind: 'nothing' }
  | { kind: 'uninstalled'; installationId: string }
  | { kind: 'installation-changed' }
  | { kind: 'tasks'; repository: Installed; tasks: Task[]; isCalm: boolean };

/** What a webhook asks of us. Throws a ZodError if the payload is not that event's. */
export function interpret(event: string, payload: unknown): Meaning {
  const { action = '', installation } = envelope.parse(payload);
  if (!installation) return { kind: 'nothing' };
  if (event === 'installation' && action === 'deleted') {
    return { kind: 'uninstalled', installationId: String(installation.id) };
  }
  // A repository can be removed and added again, and the two events can come in any order: ask GitHub.
  if (event === 'installation' || event === 'installation_repositories') return { kind: 'installation-changed' };
  const tasks = tasksOf(event, action, payload);
  if (tasks.length === 0) return { kind: 'nothing' };
  const repository = installedOf(installation.id, inRepository.parse(payload).repository);
  return { kind: 'tasks', repository, tasks, isCalm: isCalm(event, payload) };
}
