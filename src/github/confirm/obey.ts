import { renderDecision } from '../../drift/review/comment.ts';
import { type Decision, isOpen, settle } from '../../proposals/proposal.ts';
import { clip, paragraphs } from '../../text/markdown.ts';
import { redact } from '../../text/redact.ts';
import { carryOut, commandsFor, sendAnswer, type VerbTable } from '../commands/answer.ts';
import type { Command } from '../commands/parse.ts';
import { ACTIONS_BOT } from '../identity.ts';
import { type PullState, readPull } from '../pull.ts';
import type { Subject } from '../review/examine.ts';
import { readMarker, writeMarker } from '../review/marker.ts';
import { type Conversation, hasPosted, isAnothers, ours, type Posted, type Remark } from '../review/posted.ts';
import type { PullProposal } from '../review/stored.ts';
import { changeOf, trackedIn } from '../review/tracked.ts';
import { storeDecisions } from '../review/update.ts';
import { applyFix } from './apply.ts';
import { rerunCheck } from './rerun.ts';

const MAX_REASON_CHARS = 500;
/** GitHub's times are whole seconds, by another clock than ours. */
const CLOCK_SLACK_MS = 5000;

const USAGE =
  "In a new comment, write `/driftmend apply ID` or `/driftmend reject ID REASON`. In a finding's thread, leave out the id.";

/** A pull request as commands find it. Carrying one out brings this up to date. */
export interface CommandContext extends Omit<Subject, 'pull'> {
  conversation: Conversation;
  state: PullState;
  /** The workflow whose check fails on findings. */
  workflow?: string;
}

/** The answered comments. Any bot's answer counts, since the Action and the App do not know each other's login. */
const answeredIn = (conversation: Conversation, { remarks }: Posted): (string | undefined)[] =>
  [...ours(conversation, remarks), ...remarks.filter(({ user }) => user.type === 'Bot')].map(
    ({ body }) => readMarker('answer', body)?.to,
  );

function unanswered({ conversation, state, posted }: CommandContext, table: VerbTable): Remark[] {
  // The App reviews the pull requests that the Action cannot, and answers the commands on those.
  if (isAnothers(conversation, posted) && (state.outside || !hasPosted(posted))) return [];
  const answered = new Set(answeredIn(conversation, posted));
  return posted.remarks.filter(
    (remark) =>
      !remark.body.startsWith('<!-- driftmend:') &&
      !answered.has(remark.nodeId) &&
      commandsFor(table, remark).length > 0,
  );
}

/** The latest proposals under the command's id, or else of its thread. */
function targetsOf({ id }: Command, { thread }: Remark, posted: Posted): PullProposal[] {
  const ids = id ? [id] : (posted.comments.find((one) => one.id === thread)?.proposals.map((one) => one.id) ?? []);
  const tracked = trackedIn(posted);
  return ids.flatMap((wanted) => tracked.findLast((one) => one.id === wanted) ?? []);
}

/** The answer to a command whose decision is stored. A run that stopped before answering is taken up here. */
async function conclude(
  context: CommandContext,
  targets: readonly PullProposal[],
  { status, commit, decidedAt: at = '' }: Decision,
): Promise<string> {
  const { conversation, state, workflow } = context;
  if (status === 'applied') {
    if (conversation.authors[0] !== ACTIONS_BOT) return `Applied in ${commit}.`;
    return `Applied in ${commit}. The workflow's own token made that commit, so its CI waits until someone with write access approves the runs.`;
  }
  const check =
    workflow && state.open && (await rerunCheck(conversation.repository, { workflow, head: state.head, since: at }));
  const ids = targets.map(({ id }) => `\`${id}\``).join(', ');
  return paragraphs(`Rejected ${ids}. It is not raised again while its passages are unchanged.`, check);
}

async function decide(
  context: CommandContext,
  targets: readonly PullProposal[],
  { id, user }: Remark,
  outcome: Pick<Decision, 'status' | 'commit' | 'reason'>,
): Promise<string> {
  const decision = { ...outcome, decidedBy: user.login, decidedAt: new Date().toISOString(), command: id };
  const decided = targets.map((target) => settle(target, decision));
  context.posted = await storeDecisions(context.conversation, context.posted, decided);
  return conclude(context, targets, decision);
}

async function apply(context: CommandContext, target: PullProposal, remark: Remark): Promise<string> {
  const { conversation, state, config, posted } = context;
  const pull = await readPull(conversation.repository, state);
  const result = await applyFix(conversation, { pull, config, posted }, target, remark);
  if ('refusal' in result) return result.refusal;
  const { commit, isNew } = result;
  // GitHub takes a moment to move the pull request to its branch's new commit.
  if (isNew) context.state = { ...state, head: commit, replaced: [...state.replaced, state.head] };
  const mended = trackedIn(posted).filter(
    (one) =>
      isOpen(one) &&
      changeOf(one.finding) === changeOf(target.finding) &&
      one.finding.fix?.line === target.finding.fix?.line,
  );
  return decide(context, mended, remark, { status: 'applied', commit });
}

async function applyOrReject(context: CommandContext, command: Command, remark: Remark): Promise<string> {
  const { verb, id, rest } = command;
  // Extra words may be a mistyped id or a condition, so nothing is applied.
  if (verb === 'apply' && rest) return `\`apply\` takes one id and nothing more. ${USAGE}`;
  const targets = targetsOf(command, remark, context.posted);
  const open = targets.filter(isOpen);
  const target = open[0] ?? targets[0];
  if (!target) {
    return id
      ? `This pull request has no finding \`${id}\`. Each finding shows its id in its last line.`
      : `Which finding? ${USAGE}`;
  }
  const own = targets.filter((one) => one.command === remark.id);
  if (!isOpen(target) && own[0]) return conclude(context, own, own[0]);
  if (!isOpen(target)) return `That is settled already. ${renderDecision(target)}`;
  if (Date.parse(remark.createdAt) + CLOCK_SLACK_MS < Date.parse(target.proposedAt)) {
    return 'This comment is older than the proposal. Send the command again in a new one.';
  }
  if (verb === 'apply') return apply(context, target, remark);
  if (!rest) return `Say why, so that Driftmend can learn from it. ${USAGE}`;
  return decide(context, open, remark, { status: 'rejected', reason: clip(await redact(rest), MAX_REASON_CHARS) });
}

/**
 * Carries out and answers every command that has no answer yet, oldest first. The answer comes last, and a command
 * that was carried out does nothing a second time, so a run may stop anywhere.
 */
export async function obeyCommands(context: CommandContext): Promise<void> {
  const { conversation } = context;
  const obey = (command: Command, remark: Remark): Promise<string> => applyOrReject(context, command, remark);
  const table = { verbs: { apply: obey, reject: obey }, unknown: `Driftmend has no such command. ${USAGE}` };
  for (const remark of unanswered(context, table)) {
    const text = await carryOut(conversation.repository, table, remark);
    await sendAnswer(conversation, remark, { marker: writeMarker('answer', { to: remark.nodeId }), text });
  }
}
