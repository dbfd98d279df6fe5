import { type Api, explained, isDenied } from './api.ts';

/** The author of whatever a workflow's own token posts. */
export const ACTIONS_BOT = 'github-actions[bot]';

async function viewer(api: Api): Promise<string | undefined> {
  try {
    return (await api.graphql<{ viewer: { login: string } }>('query { viewer { login } }')).viewer.login;
  } catch (error) {
    if (isDenied(error)) return undefined;
    throw error;
  }
}

/** The logins whose comments are ours: the token's own, and the Action's default, so that neither repeats the other. */
export async function ownAuthors(api: Api): Promise<string[]> {
  const login = await explained('find out whose token this is', 'contents: read', viewer(api));
  if (login === undefined) return [ACTIONS_BOT];
  return [login, ACTIONS_BOT];
}
