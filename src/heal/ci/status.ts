import { createHash } from 'node:crypto';
import { statusOf } from '../../github/api.ts';
import { NO_RETRY } from '../../github/write.ts';
import { paragraphs } from '../../text/markdown.ts';
import type { HealContext } from './context.ts';
import type { Incident } from './incident.ts';
import { refusalIn } from './permissions.ts';
import { statusText } from './status-text.ts';

const KIND = 'status';
/** A failure that returns to a branch much later gets a comment on its own commit, where people look. */
const KEEP_DAYS = { pull: 90, commit: 14 };

interface Comment {
  id: number | bigint;
  body?: string;
  updated_at: string;
  user: { login: string } | null;
}

/** Where a status comment goes. */
interface Board {
  kind: 'pull' | 'commit';
  list(): Promise<Comment[]>;
  create(body: string): Promise<{ data: Comment }>;
  update(id: number, body: string): Promise<{ data: Comment }>;
}

interface Status {
  board: Board['kind'];
  /** Where the comment is or, without an id, may be. */
  sha: string;
  id?: number;
  hash?: string;
  /** Of the incident that it speaks of. */
  openedAt: string;
  /** The patch that it offers for approval, and since when by GitHub's clock. */
  offer?: { digest: string; at: string };
}

const keyOf = ({ cause, pull, branch }: Incident): string =>
  `${cause}/${pull ? `pull/${pull.number}` : `branch/${branch}`}`;

function pullBoard({ repository: { api, name } }: HealContext, issue_number: number): Board {
  return {
    kind: 'pull',
    list: () => api.paginate(api.rest.issues.listComments, { ...name, issue_number, per_page: 100 }),
    create: (body) => api.rest.issues.createComment({ ...name, ...NO_RETRY, issue_number, body }),
    update: (comment_id, body) => api.rest.issues.updateComment({ ...name, ...NO_RETRY, comment_id, body }),
  };
}

function commitBoard({ repository: { api, name } }: HealContext, commit_sha: string): Board {
  return {
    kind: 'commit',
    list: () => api.paginate(api.rest.repos.listCommentsForCommit, { ...name, commit_sha, per_page: 100 }),
    create: (body) => api.rest.repos.createCommitComment({ ...name, ...NO_RETRY, commit_sha, body }),
    update: (comment_id, body) => api.rest.repos.updateCommitComment({ ...name, ...NO_RETRY, comment_id, body }),
  };
}

async function updateIfThere(board: Board, id: number, body: string): Promise<Comment | undefined> {
  try {
    return (await board.update(id, body)).data;
  } catch (error) {
    if (statusOf(error) === 404) return undefined;
    throw error;
  }
}

/** The patch that the incident's status comment offers for approval. */
export const offerOf = async ({ store }: HealContext, incident: Incident): Promise<Status['offer']> =>
  (await store.get<Status>(KIND, keyOf(incident)))?.offer;

/** Brings the failure's one comment up to date, or posts it once there is something to say. */
export async function showStatus(context: HealContext, incident: Incident): Promise<void> {
  const { store, login } = context;
  const { pull, cause, openedAt } = incident;
  const key = keyOf(incident);
  const known = await store.get<Status>(KIND, key);
  // Work that a push superseded can end after its successor has spoken.
  if (known && known.openedAt > openedAt && incident.heal.outcome?.kind === 'abandoned') return;
  const { text, isNews, digest } = await statusText(context, incident);
  const marker = `<!-- driftmend:status ${cause} -->`;
  const body = paragraphs(marker, text);
  const hash = createHash('sha256').update(body).digest('hex');
  if (known ? known.hash === hash : !isNews) return;

  async function show(board: Board, sha: string): Promise<void> {
    const save = (more?: Partial<Status>): Promise<void> =>
      store.put(KIND, key, { board: board.kind, sha, openedAt, ...more }, KEEP_DAYS[board.kind]);
    const isOurs = (one: Comment): boolean => one.user?.login === login && one.body?.startsWith(marker) === true;
    const isHere = known?.board === board.kind;
    const found = isHere && known.id === undefined ? (await board.list()).find(isOurs) : undefined;
    const id = found?.id ?? (isHere ? known.id : undefined);
    let comment = found?.body === body ? found : undefined;
    if (!comment && id !== undefined) comment = await updateIfThere(board, Number(id), body);
    if (!comment && isNews) {
      await save();
      comment = (await board.create(body)).data;
    }
    if (!comment) return store.delete(KIND, key);
    const offer = digest === known?.offer?.digest ? known?.offer : digest && { digest, at: comment.updated_at };
    await save({ id: Number(comment.id), hash, offer: offer || undefined });
  }

  // Where the pull request is locked, or closed to the App, the commit still takes a comment.
  const sha = known?.sha ?? incident.sha;
  const onPull = pull && !(known?.board === 'commit' && known.id !== undefined);
  for (const board of [...(onPull ? [pullBoard(context, pull.number)] : []), commitBoard(context, sha)]) {
    try {
      return await show(board, sha);
    } catch (error) {
      context.log('GitHub refused a status comment', { incident: incident.id, refusal: refusalIn(error) });
    }
  }
}
