import type { HealContext } from '../../heal/ci/context.ts';
import type { Verbs } from '../../heal/ci/posts.ts';
import { DAY_MS } from '../../heal/ci/time.ts';
import { type Repository, refusalIn, unlessMissing } from '../api.ts';
import { remarkOf } from '../review/posted.ts';
import { carryOut, sendAnswer, type VerbTable } from './answer.ts';

const KIND = 'command';
const KEEP_DAYS = 90;

export interface App extends Pick<HealContext, 'store' | 'log'> {
  repository: Repository;
  /** Such as `driftmend[bot]`. */
  login: string;
}

/** Stored once the commands are carried out: a second time, they could have another answer. */
interface Obeyed {
  answer: string;
  isAnswered: boolean;
}

const tableOf = (verbs: Verbs, number: number): VerbTable => ({
  verbs: Object.fromEntries(
    Object.entries(verbs).map(([verb, obey]): [string, VerbTable['verbs'][string]] => [
      verb,
      ({ id, rest }, { url, user, createdAt }) => {
        const argument = [id, rest].filter(Boolean).join(' ').replaceAll('`', '');
        return obey({ number, onPull: /\/pull\/\d+#/.test(url), login: user.login, createdAt, argument });
      },
    ]),
  ),
});

/** Answers one comment. The store, and not the conversation, tells whether that has been done. */
export async function obeyInApp(app: App, number: number, commentId: number, verbs: Verbs): Promise<void> {
  const { repository, store, login, log } = app;
  const { api, name } = repository;
  const key = String(commentId);
  const obeyed = await store.get<Obeyed>(KIND, key);
  if (obeyed?.isAnswered) return;
  const found = await unlessMissing(api.rest.issues.getComment({ ...name, comment_id: commentId }));
  const [remark] = found ? remarkOf(found.data) : [];
  // The store has forgotten whether an older comment was answered, so it is left alone.
  if (!remark || Date.parse(remark.createdAt) < Date.now() - KEEP_DAYS * DAY_MS) return;

  const answer = obeyed?.answer ?? (await carryOut(repository, tableOf(verbs, number), remark));
  if (!answer) return;
  await store.put(KIND, key, { answer, isAnswered: false }, KEEP_DAYS);
  const reply = { marker: `<!-- driftmend:reply ${commentId} -->`, text: answer, mayExist: obeyed !== undefined };
  await sendAnswer({ repository, number, authors: [login] }, remark, reply).catch((error: unknown) =>
    log('GitHub refused an answer', { refusal: refusalIn(error) }),
  );
  await store.put(KIND, key, { answer, isAnswered: true }, KEEP_DAYS);
}
