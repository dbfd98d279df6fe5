import { found, page, Refusal } from '../http.ts';
import { NOT_ACCESSIBLE } from '../permissions.ts';

export const repositoryRoutes = {
  'GET /user': {
    handle({ site, token }) {
      if (token.isInstallation) throw new Refusal(403, NOT_ACCESSIBLE);
      return site.user(token.login);
    },
  },

  'GET /repos/{owner}/{repo}': { needs: 'metadata=read', handle: ({ site }) => site.repository() },

  'GET /repos/{owner}/{repo}/deployments': {
    needs: 'deployments=read',
    query: ['sha'],
    handle: (request) =>
      page(request, request.site.deployments.filter(({ sha }) => sha === (request.query.sha ?? sha)).reverse()),
  },

  'GET /repos/{owner}/{repo}/collaborators/{username}/permission': {
    needs: 'metadata=read',
    handle({ site, params: { username } }) {
      const user = found(site.users.get(username), `${username} is not a user`);
      const role = site.roles.get(username) ?? 'none';
      const permission =
        { maintain: 'write', triage: 'read', none: site.options.public ? 'read' : 'none' }[role] ?? role;
      return { permission, role_name: role === 'none' ? permission : role, user };
    },
  },
};
