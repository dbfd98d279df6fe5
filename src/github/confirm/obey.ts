import { renderDecision } from '../../drift/review/comment.ts';
import { groupedBy } from '../../grouped.ts';
import { type Decision, isOpen, settle } from '../../proposals/proposal.ts';
import type { LeftOut } from '../../proposals/together.ts';
import { clip, inlineCode, paragraphs } from '../../text/markdown.ts';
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
import { applyFixes } from './apply.ts';
import { rerunCheck } from './rerun.ts';

const MAX_REASON_CHARS = 500;
/** GitHub's times are whole seconds, by another clock than ours. */
const CLOCK_SLACK_MS = 5000;

const USAGE =
  "In a new comment, write `/driftmend apply ID`, `/driftmend apply all` or `/driftmend reject ID REASON`. In a finding's thread, leave out the id.";

const FOR_A_PATCH = "For the fixers' patch, write `/driftmend apply` in a new comment, outside any thread.";

const TOO_EARLY = 'This comment is older than the proposal. Send the command again in a new one.';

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

const isNewerThan = ({ createdAt }: Remark, { proposedAt }: PullProposal): boolean =>
  Date.parse(createdAt) + CLOCK_SLACK_MS < Date.parse(proposedAt);

/** Gives no answer if each fix was left out. */
async function apply(
  context: CommandContext,
  targets: readonly PullProposal[],
  remark: Remark,
): Promise<{ answer?: string; leftOut: LeftOut[] }> {
  const { conversation, state, config, posted } = context;
  const pull = await readPull(conversation.repository, state);
  const { made, refusal, leftOut } = await applyFixes(conversation, { pull, config, posted }, targets, remark);
  if (!made) return { answer: refusal, leftOut };
  const { commit, isNew } = made;
  // GitHub takes a moment to move the pull request to its branch's new commit.
  if (isNew) context.state = { ...state, head: commit, replaced: [...state.replaced, state.head] };
  const placeOf = ({ finding }: PullProposal): string => `${finding.fix?.line} ${changeOf(finding)}`;
  const places = new Set(made.mended.map(placeOf));
  const mended = trackedIn(posted).filter((one) => isOpen(one) && places.has(placeOf(one)));
  const answer = await decide(context, mended, remark, { status: 'applied', commit });
  return { answer, leftOut: leftOut.filter(({ id }) => !mended.some((one) => one.id === id)) };
}

function leftOutList(leftOut: readonly LeftOut[]): string {
  const items = [...groupedBy(leftOut, ({ reason }) => reason)].map(
    ([reason, ones]) => `- ${ones.map(({ id }) => inlineCode(id)).join(', ')}: ${reason}`,
  );
  return paragraphs(items.length > 0 && 'Left out:', items.join('\n'));
}

async function applyAll(context: CommandContext, remark: Remark): Promise<string> {
  const latest = [...new Map(trackedIn(context.posted).map((one) => [one.id, one])).values()];
  const open = latest.filter(isOpen);
  const seen = open.filter((one) => !isNewerThan(remark, one));
  const unseen = open.filter((one) => !seen.includes(one)).map(({ id }) => ({ id, reason: TOO_EARLY }));
  const { answer, leftOut } = seen.length > 0 ? await apply(context, seen, remark) : { leftOut: [] };
  const own = latest.filter(({ status, command }) => status === 'applied' && command === remark.id);
  const nothing = open.length > 0 ? 'Nothing was committed.' : 'No finding is open, so nothing was committed.';
  return paragraphs(
    answer ?? (own[0] ? await conclude(context, own, own[0]) : nothing),
    leftOutList([...leftOut, ...unseen]),
  );
}

async function applyOrReject(context: CommandContext, command: Command, remark: Remark): Promise<string> {
  const { verb, id, rest } = command;
  if (verb === 'apply' && !id && /^`?all`?[.!]?$/i.test(rest)) return applyAll(context, remark);
  // Extra words may be a mistyped id or a condition, so nothing is applied.
  if (verb === 'apply' && rest) return `\`apply\` takes one id, or \`all\`, and nothing more. ${USAGE}`;
  const targets = targetsOf(command, remark, context.posted);
  const open = targets.filter(isOpen);
  const target = open[0] ?? targets[0];
  if (!target) {
    return id
      ? `This pull request has no finding \`${id}\`. Each finding shows its id in its last line.`
      : paragraphs(`Which finding? ${USAGE}`, remark.followsStatus && verb === 'apply' && FOR_A_PATCH);
  }
  const own = targets.filter((one) => one.command === remark.id);
  if (!isOpen(target) && own[0]) return conclude(context, own, own[0]);
  if (!isOpen(target)) return `That is settled already. ${renderDecision(target)}`;
  if (isNewerThan(remark, target)) return TOO_EARLY;
  if (verb === 'apply') {
    const { answer, leftOut } = await apply(context, [target], remark);
    return paragraphs(answer, ...leftOut.map(({ reason }) => reason));
  }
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
