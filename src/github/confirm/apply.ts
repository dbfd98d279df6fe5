import { hasFix } from '../../drift/accepted.ts';
import { documentAt, loadSetup } from '../../instructions/setup.ts';
import { isByModel } from '../../proposals/finding.ts';
import { FIX_COMMIT_SUBJECT } from '../../proposals/proposal.ts';
import { applyEdit } from '../../repo/edit.ts';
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
export type Application = { commit: string; isNew: boolean } | { refusal: string };

const BY_HAND = 'Make the change by hand.';

/** The comments that a fix may have come through. A model's fix is carried from one to another; a rule's is made afresh. */
function sourcesOf(target: PullProposal, { comments, summary }: Posted): string[] {
  const homes = [...comments, ...(summary ? [{ ...summary, proposals: summary.record?.proposals ?? [] }] : [])];
  return homes
    .filter(({ proposals }) => isByModel(target.finding) || proposals.some((one) => keyOf(one) === keyOf(target)))
    .map(({ nodeId }) => nodeId);
}

/** No quoted text: a commit message can close issues, mention people and skip CI. */
const messageFor = ({ finding: { rule }, id }: PullProposal, { url }: Remark): string =>
  `${FIX_COMMIT_SUBJECT}\n\nMends ${rule} ${id}, as confirmed in ${url}`;

/** The document with the fix made, or why that is not to be done. */
async function fixedDocument(
  { repository, authors }: Conversation,
  subject: Subject,
  target: PullProposal,
  remark: Remark,
): Promise<{ path: string; text: string } | Application> {
  const { pull, config, posted } = subject;
  const { fix } = target.finding;
  if (!pull.open) return { refusal: 'The pull request is closed. Make the change in a new one.' };
  if (pull.fork)
    return { refusal: `Driftmend does not commit to forks. Accept the suggestion, or make the change by hand.` };
  if (!fix) return { refusal: `This finding has no fix to apply. ${BY_HAND}` };
  if (!(await editedOnlyBy(repository, sourcesOf(target, posted), authors))) {
    return { refusal: `Someone else may have edited a comment that holds this proposal. ${BY_HAND}` };
  }
  const { path } = fix;
  const document = documentAt(await loadSetup(pull.snapshot, config), path);
  // A symlink would make an instruction document of any file.
  if (!document?.names.includes(path) || pull.snapshot.entries.get(path) !== 'file') {
    return { refusal: `${inlineCode(path)} is not an instruction document, or is one only by a symlink. ${BY_HAND}` };
  }
  if (document.text.includes('\uFFFD')) return { refusal: `${inlineCode(path)} is not valid UTF-8. ${BY_HAND}` };

  const { diagnosis } = await examinePull(subject, { unavailable: 'no model is needed' });
  const today = diagnosis.findings.find(
    (one) => one.id === target.id && changeOf(one) === changeOf(target.finding),
  )?.fix;
  const text = today && applyEdit(document.text, today);
  if (text !== undefined) return { path, text };
  const past = readPast(repository, pull);
  const commit = await past.commitSaying(path, messageFor(target, remark));
  if (commit) return { commit, isNew: false };
  const then = await past.textAt(target.head, path);
  if (hasFix(fix, then, document.text)) return { refusal: 'The branch already has this fix.' };
  return { refusal: 'The fix no longer applies to the branch. See the summary comment for what is open.' };
}

/** Commits a proposal's fix to the pull request's branch, in the name of the person who asked. */
export async function applyFix(
  conversation: Conversation,
  subject: Subject,
  target: PullProposal,
  remark: Remark,
): Promise<Application> {
  const { login, id } = remark.user;
  const { repository } = conversation;
  const { head, branch, snapshot } = subject.pull;
  const fixed = await fixedDocument(conversation, subject, target, remark);
  if (!('text' in fixed)) return fixed;
  try {
    const commit = await createCommit(repository, {
      parent: head,
      content: { patch: new Map([[fixed.path, fixed.text]]), files: snapshot.files },
      message: messageFor(target, remark),
      author: { name: login, email: `${id}+${login}@users.noreply.${new URL(repository.webUrl).hostname}` },
    });
    if ((await advanceBranch(repository, branch, commit, head)) === 'advanced') return { commit, isNew: true };
    return { refusal: 'The branch moved meanwhile, so nothing was committed. Send the command again.' };
  } catch (error) {
    if (isDenied(error)) {
      // That folder needs a permission which no workflow can ask for.
      const advice = fixed.path.startsWith('.github/workflows/') ? BY_HAND : permissionAdvice('contents: write');
      return { refusal: `The token may not commit. ${advice}` };
    }
    if (statusOf(error) !== 422 && statusOf(error) !== 409) throw error;
    const [cause = ''] = (error as Error).message.split('\n');
    return { refusal: `GitHub refused the commit (${prose(cause)}). ${BY_HAND}` };
  }
}
