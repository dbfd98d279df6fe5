import type { CommentTarget, Posts } from '../../heal/ci/posts.ts';
import { type Board, commitBoard, conversationBoard, issueBoard } from '../boards.ts';
import { type Healer, obeyOnce } from '../commands/healer.ts';
import { postOnce, updatePost } from '../post-once.ts';
import { suggest } from './suggest.ts';

export function githubPosts(healer: Healer): Posts {
  const { repository } = healer;
  const { api, name } = repository;
  const authors = [healer.login];
  const boardOf = (target: CommentTarget): Board =>
    target.kind === 'pull' ? conversationBoard(repository, target.number) : commitBoard(repository, target.sha);
  return {
    comment: (target, text) => postOnce(boardOf(target), { ...text, authors }),
    updateComment: (target, text) => updatePost(boardOf(target), { ...text, authors }),
    issue: (title, text) => postOnce(issueBoard(repository, authors, title), { ...text, authors }),
    async closeIssue(issue_number, body, state_reason) {
      await api.rest.issues.update({ ...name, issue_number, body, state: 'closed', state_reason });
    },
    suggest: (number, ...review) => suggest({ repository, number, authors }, ...review),
    obey: (comment, verbs) => obeyOnce(healer, comment, verbs),
  };
}
