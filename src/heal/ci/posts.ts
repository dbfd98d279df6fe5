import type { Edit } from '../../repo/edit.ts';

/** How a status comment begins. The review goes by it too, to tell whose a bare `apply` is. */
export const STATUS_OPENING = '<!-- driftmend:status ';

/** A comment or an issue that must exist only once. It is known by the marker that opens its body. */
export interface MarkedText {
  marker: string;
  body: string;
  /** If it is known to have been posted. */
  id?: number;
  /** An earlier turn may have posted it and stopped. */
  mayExist: boolean;
}

export interface Posted {
  /** Of an issue, its number. */
  id: number;
  url: string;
  /** By the forge's clock. */
  updatedAt: string;
}

export type CommentTarget = { kind: 'pull'; number: number } | { kind: 'commit'; sha: string };

/** A comment that may hold commands, under an issue or a pull request. */
export interface CommandComment {
  number: number;
  commentId: number;
  /** Comments in review threads are numbered apart from the others. */
  inThread?: boolean;
}

/** A command from someone who may give it. */
export interface Order {
  /** The issue or pull request under which it was written. */
  number: number;
  onPull: boolean;
  login: string;
  createdAt: string;
  /** The words after the verb. */
  argument: string;
  /** For a bare `apply`: the ids of the review's open fixes, which it may mean instead. */
  findings: string[];
}

/** Each verb carries out a command and gives its answer. A command with no verb here is someone else's. */
export type Verbs = Partial<
  Record<'heal' | 'stop' | 'verify' | 'apply-patch' | 'review', (order: Order) => Promise<string>>
>;

/** What healing says to people, and hears from them. All of it is safe to repeat. */
export interface Posts {
  /** Posts the comment, or brings it up to date. */
  comment(target: CommentTarget, text: MarkedText): Promise<Posted>;
  /** Gives nothing if there is no such comment. */
  updateComment(target: CommentTarget, text: MarkedText): Promise<Posted | undefined>;
  /** Opens the issue, or reopens it and brings it up to date. */
  issue(title: string, text: MarkedText): Promise<Posted>;
  closeIssue(number: number, body: string, reason: 'completed' | 'not_planned'): Promise<void>;
  /** Posts the edits to the commit `sha` as suggested changes. Gives false if the pull request cannot show them all. */
  suggest(number: number, sha: string, marker: string, edits: Edit[]): Promise<boolean>;
  /** Carries out and answers the commands in a comment, once. */
  obey(comment: CommandComment, verbs: Verbs): Promise<void>;
}
