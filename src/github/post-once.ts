import { statusOf } from './api.ts';
import type { Board, Post } from './boards.ts';
import { createOnce } from './write.ts';

/** A comment or an issue that must exist only once. It is known by the marker that opens its body. */
export interface MarkedPost {
  /** The start of the body, or as much of it as never changes. */
  marker: string;
  /** Anyone can type a marker, so only posts by these logins count. */
  authors: readonly string[];
  body: string;
  /** Its id, if it is known to have been posted. */
  id?: number;
  /** An earlier run may have posted it and stopped. Leave this out if the board has just been read. */
  mayExist?: boolean;
}

const find = (board: Board, { marker, authors }: MarkedPost): Promise<Post | undefined> =>
  board.find(({ user, body }) => authors.includes(user?.login ?? '') && body.startsWith(marker));

/** Gives the post its body, and reopens an issue. Gives nothing if it was never posted, or has been deleted. */
export async function updatePost(board: Board, post: MarkedPost): Promise<Post | undefined> {
  const { id, body, mayExist } = post;
  if (id !== undefined) {
    try {
      return await board.update(id, body);
    } catch (error) {
      // It was deleted. An earlier run may have replaced it already.
      if (statusOf(error) !== 404 && statusOf(error) !== 410) throw error;
    }
  } else if (!mayExist) return undefined;
  const found = await find(board, post);
  return found && (found.body !== body || found.isClosed) ? board.update(found.id, body) : found;
}

/** Sees to it that the post exists once, with this body. Safe to repeat, also after a lost reply. */
export const postOnce = async (board: Board, post: MarkedPost): Promise<Post> =>
  (await updatePost(board, post)) ??
  createOnce(
    () => board.create(post.body),
    () => find(board, post),
  );
