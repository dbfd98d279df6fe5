import { hasFix } from '../../drift/accepted.ts';
import { groupedBy } from '../../grouped.ts';
import { documentAt, loadSetup, type Setup } from '../../instructions/setup.ts';
import { memoizedByArguments } from '../../memoized.ts';
import { isByModel } from '../../proposals/finding.ts';
import { FIX_COMMIT_SUBJECT } from '../../proposals/proposal.ts';
import { editsOf, type LeftOut, type Mending, together } from '../../proposals/together.ts';
import { applyEdit, type Edit, withEditsMade } from '../../repo/edit.ts';
import { inlineCode, prose } from '../../text/markdown.ts';
import { isDenied, permissionAdvice, statusOf } from '../api.ts';
import { advanceBranch, createCommit } from '../commit.ts';
import { editedOnlyBy } from '../people.ts';
import { examinePull, type Subject } from '../review/examine.ts';
import type { Conversation, Posted, Remark } from '../review/posted.ts';
import type { PullProposal } from '../review/stored.ts';
import { changeOf, keyOf } from '../review/tracked.ts';
import { readPast } from './past.ts';

/** The commit is not new if an earlier run made it and stopped. */
interface Made {
  commit: string;
  isNew: boolean;
  mended: PullProposal[];
}

/** `refusal` holds for all the fixes. With neither that nor `made`, each of them was left out. */
export interface Application {
  made?: Made;
  refusal?: string;
  leftOut: LeftOut[];
}

/** A fix as it fits the branch today, the commit in which this command made it already, or why it is not to be made. */
type Standing = { fix: Edit } | { commit: string } | { reason: string };

const BY_HAND = 'Make the change by hand.';

/** That folder needs a permission which no workflow can ask for. */
const isInWorkflows = ({ fix }: Mending): boolean => fix.path.startsWith('.github/workflows/');

/** The comments that a fix may have come through. A model's fix is carried from one to another; a rule's is made afresh. */
function sourcesOf(target: PullProposal, { comments, summary }: Posted): string[] {
  const homes = [...comments, ...(summary ? [{ ...summary, proposals: summary.record?.proposals ?? [] }] : [])];
  return homes
    .filter(({ proposals }) => isByModel(target.finding) || proposals.some((one) => keyOf(one) === keyOf(target)))
    .map(({ nodeId }) => nodeId);
}

const mentionOf = ({ finding: { rule }, id }: PullProposal): string => `${rule} ${id},`;

/** No quoted text: a commit message can close issues, mention people and skip CI. */
const messageFor = (mended: readonly PullProposal[], { url }: Remark): string =>
  `${FIX_COMMIT_SUBJECT}\n\nMends ${mended.map(mentionOf).join('\n')} as confirmed in ${url}`;

const isMessageFor = (message: string, target: PullProposal, { url }: Remark): boolean =>
  message.startsWith(FIX_COMMIT_SUBJECT) && message.includes(mentionOf(target)) && message.endsWith(` ${url}`);

/** Judges proposals against the branch as it is, which is diagnosed once for all of them. */
function standingTest(
  { repository, authors }: Conversation,
  subject: Subject,
  setup: Setup,
  remark: Remark,
): (target: PullProposal) => Promise<Standing> {
  const { pull, posted } = subject;
  const past = readPast(repository, pull);
  const isOurs = memoizedByArguments((...sources: string[]) => editedOnlyBy(repository, sources, authors));
  const examined = memoizedByArguments(() => examinePull(subject, { unavailable: 'no model is needed' }));
  return async (target) => {
    const { fix } = target.finding;
    if (!fix) return { reason: `This finding has no fix to apply. ${BY_HAND}` };
    if (!(await isOurs(...sourcesOf(target, posted)))) {
      return { reason: `Someone else may have edited a comment that holds this proposal. ${BY_HAND}` };
    }
    const { path } = fix;
    const document = documentAt(setup, path);
    // A symlink would make an instruction document of any file.
    if (!document?.names.includes(path) || pull.snapshot.entries.get(path) !== 'file') {
      return { reason: `${inlineCode(path)} is not an instruction document, or is one only by a symlink. ${BY_HAND}` };
    }
    if (document.text.includes('\uFFFD')) return { reason: `${inlineCode(path)} is not valid UTF-8. ${BY_HAND}` };

    const today = (await examined()).diagnosis.findings.find(
      (one) => one.id === target.id && changeOf(one) === changeOf(target.finding),
    )?.fix;
    if (today && applyEdit(document.text, today) !== undefined) return { fix: today };
    const commit = await past.commitSaying(path, (message) => isMessageFor(message, target, remark));
    if (commit) return { commit };
    const then = await past.textAt(target.head, path);
    if (hasFix(fix, then, document.text)) return { reason: 'The branch already has this fix.' };
    return { reason: 'The fix no longer applies to the branch. See the summary comment for what is open.' };
  };
}

async function commitFixes(
  { repository }: Conversation,
  { pull: { head, branch, snapshot } }: Subject,
  setup: Setup,
  taken: readonly Mending<PullProposal>[],
  remark: Remark,
): Promise<Pick<Application, 'made' | 'refusal'>> {
  const { login, id } = remark.user;
  const mended = taken.map(({ proposal }) => proposal);
  const patch = new Map<string, string>();
  for (const [path, edits] of groupedBy(editsOf(taken), (edit) => edit.path)) {
    const text = documentAt(setup, path)?.text ?? '';
    patch.set(path, withEditsMade(text, edits) ?? text);
  }
  try {
    const commit = await createCommit(repository, {
      parent: head,
      content: { patch, files: snapshot.files },
      message: messageFor(mended, remark),
      author: { name: login, email: `${id}+${login}@users.noreply.${new URL(repository.webUrl).hostname}` },
    });
    if ((await advanceBranch(repository, branch, commit, head)) === 'advanced')
      return { made: { commit, isNew: true, mended } };
    return { refusal: 'The branch moved meanwhile, so nothing was committed. Send the command again.' };
  } catch (error) {
    if (isDenied(error)) {
      const advice = taken.some(isInWorkflows) ? BY_HAND : permissionAdvice('contents: write');
      return { refusal: `The token may not commit. ${advice}` };
    }
    if (statusOf(error) !== 422 && statusOf(error) !== 409) throw error;
    const [cause = ''] = (error as Error).message.split('\n');
    return { refusal: `GitHub refused the commit (${prose(cause)}). ${BY_HAND}` };
  }
}

/** Makes one commit of the proposals' fixes on the pull request's branch, in the name of the person who asked. */
export async function applyFixes(
  conversation: Conversation,
  subject: Subject,
  targets: readonly PullProposal[],
  remark: Remark,
): Promise<Application> {
  const { pull, config } = subject;
  const leftOut: LeftOut[] = [];
  if (!pull.open) return { refusal: 'The pull request is closed. Make the change in a new one.', leftOut };
  if (pull.fork) {
    const refusal = 'Driftmend does not commit to forks. Accept the suggestion, or make the change by hand.';
    return { refusal, leftOut };
  }
  const setup = await loadSetup(pull.snapshot, config);
  const standingOf = standingTest(conversation, subject, setup, remark);
  const fitting: Mending<PullProposal>[] = [];
  let made: Made | undefined;
  for (const proposal of targets) {
    const standing = await standingOf(proposal);
    if ('fix' in standing) fitting.push({ proposal, fix: standing.fix });
    else if ('reason' in standing) leftOut.push({ id: proposal.id, reason: standing.reason });
    else made = { commit: standing.commit, isNew: false, mended: [...(made?.mended ?? []), proposal] };
  }
  const leave = (ones: readonly Mending[], reason: string): LeftOut[] =>
    ones.map(({ proposal }) => ({ id: proposal.id, reason }));
  // One command makes one commit, however often it is carried out.
  if (made) return { made, leftOut: [...leftOut, ...leave(fitting, 'It is not in that commit. Apply it by its id.')] };

  // One fix that the token may not make would cost all the others.
  const apart = fitting.every(isInWorkflows) ? [] : fitting.filter(isInWorkflows);
  const { taken, leftOut: clashing } = together(fitting.filter((one) => !apart.includes(one)));
  leftOut.push(...clashing, ...leave(apart, `The token may not commit to \`.github/workflows\`. ${BY_HAND}`));
  return { ...(taken.length > 0 && (await commitFixes(conversation, subject, setup, taken, remark))), leftOut };
}
