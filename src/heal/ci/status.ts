import { digest } from '../../text/digest.ts';
import { paragraphs } from '../../text/markdown.ts';
import type { HealContext } from './context.ts';
import type { Incident } from './incident.ts';
import { type CommentTarget, STATUS_OPENING } from './posts.ts';
import { statusText } from './status-text.ts';

const KIND = 'status';
/** A failure that returns to a branch much later gets a comment on its own commit, where people look. */
const KEEP_DAYS = { pull: 90, commit: 14 };

interface Status {
  board: CommentTarget['kind'];
  /** Where the comment is or, without an id, may be. */
  sha: string;
  id?: number;
  hash?: string;
  /** When the incident that the comment describes was opened. */
  openedAt: string;
  /** The patch that it offers for approval, and since when by GitHub's clock. */
  offer?: { digest: string; at: string };
}

const keyOf = ({ cause, pull, branch }: Incident): string =>
  `${cause}/${pull ? `pull/${pull.number}` : `branch/${branch}`}`;

/** Since when the incident's status comment has offered this patch for approval, if it does. */
export async function shownSince(
  { store }: HealContext,
  incident: Incident,
  patch: string,
): Promise<number | undefined> {
  const offer = (await store.get<Status>(KIND, keyOf(incident)))?.offer;
  return offer?.digest === patch ? Date.parse(offer.at) : undefined;
}

/** Brings the failure's one comment up to date, or posts it once there is something to say. `ending` replaces an outcome. */
export async function showStatus(context: HealContext, incident: Incident, ending?: string): Promise<void> {
  const { store, forge } = context;
  const { pull, cause, openedAt } = incident;
  const key = keyOf(incident);
  const known = await store.get<Status>(KIND, key);
  // An incident that a push replaced can end late, and must not overwrite the newer incident's comment.
  if (known && known.openedAt > openedAt && incident.heal.outcome?.kind === 'abandoned') return;
  const { text, isNews, digest: offered } = await statusText(context, incident, ending);
  const marker = `${STATUS_OPENING}${cause} -->`;
  const body = paragraphs(marker, text);
  const hash = digest(body, 64);
  if (known ? known.hash === hash : !isNews) return;

  const sha = known?.sha ?? incident.sha;

  async function show(target: CommentTarget): Promise<void> {
    const save = (more?: Partial<Status>): Promise<void> =>
      store.put(KIND, key, { board: target.kind, sha, openedAt, ...more }, KEEP_DAYS[target.kind]);
    const isHere = known?.board === target.kind;
    const post = { marker, body, id: isHere ? known.id : undefined, mayExist: isHere };
    if (isNews && !isHere) await save();
    const comment = await (isNews ? forge.posts.comment(target, post) : forge.posts.updateComment(target, post));
    if (!comment) return store.delete(KIND, key);
    const at = known?.offer && known.offer.digest === offered ? known.offer.at : comment.updatedAt;
    await save({ id: comment.id, hash, offer: offered ? { digest: offered, at } : undefined });
  }

  // Where the pull request is locked, or closed to our token, the commit still takes a comment.
  const targets: CommentTarget[] = [{ kind: 'commit', sha }];
  const isOnCommit = known?.board === 'commit' && known.id !== undefined;
  if (pull && !isOnCommit) targets.unshift({ kind: 'pull', number: pull.number });
  for (const target of targets) {
    try {
      return await show(target);
    } catch (error) {
      context.log('GitHub refused a status comment', { incident: incident.id, refusal: forge.refusalIn(error) });
    }
  }
}
