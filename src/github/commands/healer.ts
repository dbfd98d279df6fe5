import type { HealContext } from '../../heal/ci/context.ts';
import type { CommandComment, Verbs } from '../../heal/ci/posts.ts';
import { DAY_MS } from '../../heal/ci/time.ts';
import { isOpen } from '../../proposals/proposal.ts';
import { type Repository, refusalIn, unlessMissing } from '../api.ts';
import { type Conversation, mayBeOurs, postedIn, type Remark, readRemarks, remarkOf } from '../review/posted.ts';
import { trackedIn } from '../review/tracked.ts';
import { carryOut, sendAnswer, type VerbTable } from './answer.ts';
import { isBareApply, parseCommands } from './parse.ts';

const KIND = 'command';
const KEEP_DAYS = 90;

/** The App, or the workflow that heals. */
export interface Healer extends Pick<HealContext, 'store' | 'log' | 'login'> {
  repository: Repository;
}

/** Stored once the commands are carried out: a second time, they could have another answer. */
interface Obeyed {
  answer: string;
  isAnswered: boolean;
}

const isOnPull = ({ url }: Remark): boolean => /\/pull\/\d+#/.test(url);

const tableOf = (verbs: Verbs, number: number, findings: string[]): VerbTable => ({
  verbs: Object.fromEntries(
    Object.entries(verbs).map(([verb, obey]): [string, VerbTable['verbs'][string]] => [
      verb,
      ({ id, rest }, remark) => {
        const { user, createdAt } = remark;
        const argument = [id, rest].filter(Boolean).join(' ').replaceAll('`', '');
        return obey({ number, onPull: isOnPull(remark), login: user.login, createdAt, argument, findings });
      },
    ]),
  ),
});

/** What a bare `apply` means depends on the rest of the conversation, which is read for no other command. */
async function obey(conversation: Conversation, remark: Remark, verbs: Verbs): Promise<string | undefined> {
  const { repository, number } = conversation;
  const isBare = verbs['apply-patch'] && isOnPull(remark) && parseCommands(remark.body).some(isBareApply);
  const remarks = isBare ? await readRemarks(conversation) : [];
  const authors = remarks.filter((one) => mayBeOurs(conversation, one)).map(({ user }) => user.login);
  const open = trackedIn(postedIn({ ...conversation, authors }, remarks)).filter(isOpen);
  const findings = open.filter(({ finding }) => finding.fix).map(({ id }) => id);
  const placed = remarks.find(({ nodeId }) => nodeId === remark.nodeId) ?? remark;
  return carryOut(repository, tableOf(verbs, number, findings), placed);
}

async function readRemark({ api, name }: Repository, { commentId, inThread }: CommandComment): Promise<Remark[]> {
  const which = { ...name, comment_id: commentId };
  if (!inThread) return remarkOf((await api.rest.issues.getComment(which)).data);
  const { data } = await api.rest.pulls.getReviewComment(which);
  return remarkOf(data, { thread: Number(data.in_reply_to_id ?? data.id) });
}

/** Answers one comment. The store, and not the conversation, tells whether that has been done. */
export async function obeyOnce(healer: Healer, comment: CommandComment, verbs: Verbs): Promise<void> {
  const { repository, store, login, log } = healer;
  const { number, commentId, inThread } = comment;
  const key = `${inThread ? 'thread/' : ''}${commentId}`;
  const obeyed = await store.get<Obeyed>(KIND, key);
  if (obeyed?.isAnswered) return;
  const [remark] = (await unlessMissing(readRemark(repository, comment))) ?? [];
  // The store has forgotten whether an older comment was answered, so it is left alone.
  if (!remark || Date.parse(remark.createdAt) < Date.now() - KEEP_DAYS * DAY_MS) return;

  const conversation = { repository, number, authors: [login] };
  const answer = obeyed?.answer ?? (await obey(conversation, remark, verbs));
  if (!answer) return;
  await store.put(KIND, key, { answer, isAnswered: false }, KEEP_DAYS);
  const reply = { marker: `<!-- driftmend:reply ${commentId} -->`, text: answer, mayExist: obeyed !== undefined };
  await sendAnswer(conversation, remark, reply).catch((error: unknown) =>
    log('GitHub refused an answer', { refusal: refusalIn(error) }),
  );
  await store.put(KIND, key, { answer, isAnswered: true }, KEEP_DAYS);
}
