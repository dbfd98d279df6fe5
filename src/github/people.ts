import { type Repository, unlessMissing } from './api.ts';

/** GitHub keeps no more of a comment's edits. */
const MAX_EDITS = 100;
const MAX_NODES = 100;

const EDITS = `query($ids: [ID!]!) { nodes(ids: $ids) { ... on Comment {
  editor { __typename login }
  userContentEdits(first: ${MAX_EDITS}) { nodes { editor { __typename login } } }
} } }`;

interface Edited {
  editor: { __typename: string; login: string } | null;
}

type History = Edited & { userContentEdits: { nodes: Edited[] } | null };

/** GraphQL leaves out the suffix that tells a bot from a person of the same name. */
const loginOf = ({ editor }: Edited): string =>
  editor?.__typename === 'Bot' ? `${editor.login.replace(/\[bot\]$/, '')}[bot]` : (editor?.login ?? '');

/** Whether only `logins` ever edited these comments. The last editor alone would let our own update hide another's. */
export async function editedOnlyBy(
  { api }: Repository,
  nodeIds: readonly string[],
  logins: readonly string[],
): Promise<boolean> {
  for (let start = 0; start < nodeIds.length; start += MAX_NODES) {
    const { nodes } = await api.graphql<{ nodes: History[] }>(EDITS, { ids: nodeIds.slice(start, start + MAX_NODES) });
    for (const node of nodes) {
      const edits = node.userContentEdits?.nodes ?? [];
      const all = node.editor ? [node, ...edits] : edits;
      if (edits.length >= MAX_EDITS || !all.every((edit) => logins.includes(loginOf(edit)))) return false;
    }
  }
  return true;
}

export async function mayWrite({ api, name }: Repository, username: string): Promise<boolean> {
  const reply = await unlessMissing(api.rest.repos.getCollaboratorPermissionLevel({ ...name, username }));
  return reply?.data.permission === 'write' || reply?.data.permission === 'admin';
}
