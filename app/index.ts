import type { Probot } from 'probot';
import * as z from 'zod';
import { AUDIT_EVENT } from '../src/github/audit/ask-app.ts';
import { parseCommands } from '../src/github/commands/parse.ts';
import { isFailure } from '../src/heal/ci/forge.ts';
import type { Inbox } from './inbox.ts';

const id = z.int();
const user = z.object({ login: z.string(), type: z.string().optional() });
const comment = z.object({ id, body: z.string(), user: user.nullable() });
const run = z.object({ id, run_attempt: id.optional(), conclusion: z.string().nullish() });
const side = z.object({ repo: z.object({ id }).nullable() });
const pull = z.object({ number: id, user: user.nullable(), head: side, base: side });
const issue = z.object({ number: id, pull_request: z.unknown().optional() });
/** Whoever may push writes this payload, so anything but a commit's id is left behind. */
const auditRequest = z.object({ commit: z.string().regex(/^[0-9a-f]{40}$/) });

const PULL_EVENTS = (['opened', 'reopened', 'synchronize', 'ready_for_review', 'edited', 'closed'] as const).map(
  (action) => `pull_request.${action}` as const,
);
const BRANCH_REF = 'refs/heads/';

/** The Action's token cannot write to these. */
const isOutside = ({ head, base, user }: z.infer<typeof pull>): boolean =>
  head.repo?.id !== base.repo?.id || user?.login === 'dependabot[bot]';

const isCommand = ({ body, user }: z.infer<typeof comment>): boolean =>
  user?.type !== 'Bot' && parseCommands(body).length > 0;

/**
 * The Probot app. GitHub waits ten seconds for an answer and never sends a webhook again, so a handler only stores
 * tasks, and the webhook is acknowledged after that. turn.ts performs them.
 */
export default function driftmend(app: Probot, inbox: Inbox): void {
  app.on('workflow_run.completed', async ({ payload }) => {
    const { id, run_attempt, conclusion } = run.parse(payload.workflow_run);
    const startsNothing = run_attempt === 1 && typeof conclusion === 'string' && !isFailure({ conclusion });
    await (startsNothing ? inbox.addIfAnyOpen : inbox.add)(payload, { kind: 'run', runId: id });
  });

  app.on('push', async ({ payload }) => {
    const ref = z.string().parse(payload.ref);
    if (!ref.startsWith(BRANCH_REF)) return;
    await inbox.addIfAnyOpen(payload, { kind: 'branch', branch: ref.slice(BRANCH_REF.length) });
  });

  app.on(PULL_EVENTS, async ({ payload }) => {
    const changed = pull.parse(payload.pull_request);
    if (payload.action === 'edited' && !payload.changes?.base) return;
    const { number } = changed;
    const review = isOutside(changed) ? [{ kind: 'review', number } as const] : [];
    await inbox.add(payload, { kind: 'pull', number }, ...review);
  });

  app.on('issue_comment.created', async ({ payload }) => {
    const posted = comment.parse(payload.comment);
    const { number, pull_request } = issue.parse(payload.issue);
    // The payload does not say whether this is a fork. The review finds out.
    const review = pull_request ? [{ kind: 'review', number } as const] : [];
    if (isCommand(posted)) await inbox.add(payload, { kind: 'comment', number, commentId: posted.id }, ...review);
  });

  app.on('pull_request_review_comment.created', async ({ payload }) => {
    const commented = pull.parse(payload.pull_request);
    const posted = comment.parse(payload.comment);
    if (!isCommand(posted)) return;
    const { number } = commented;
    const review = isOutside(commented) ? [{ kind: 'review', number } as const] : [];
    await inbox.add(payload, { kind: 'comment', number, commentId: posted.id, inThread: true }, ...review);
  });

  app.on('repository_dispatch', async ({ payload }) => {
    if (payload.action !== AUDIT_EVENT) return;
    await inbox.add(payload, { kind: 'audit', commit: auditRequest.parse(payload.client_payload).commit });
  });

  app.on(['installation', 'installation_repositories'], async ({ name, payload }) => {
    // A repository can be removed and added again, and the two events can come in any order, so GitHub is asked.
    const isUninstall = name === 'installation' && payload.action === 'deleted';
    await (isUninstall ? inbox.forgetInstallation : inbox.syncRepositories)(payload);
  });
}
