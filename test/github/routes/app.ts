import { describeInstallation, issueToken } from '../app.ts';
import { found, page, Refusal, Reply } from '../http.ts';

const installations = (site) => (site.host.app.installed ? [describeInstallation(site)] : []);

const installationOf = ({ site, params }) =>
  found(installations(site).find(({ id }) => id === (params.installation_id ?? id)));

export const appRoutes = {
  'GET /app': {
    jwt: true,
    handle({ site }) {
      const { appId, permissions } = site.host.app;
      const names = { slug: 'driftmend', name: 'Driftmend', html_url: `${site.url}/apps/driftmend` };
      return { id: appId, ...names, owner: site.repository().owner, permissions };
    },
  },

  'GET /app/installations': { jwt: true, handle: (request) => page(request, installations(request.site)) },

  'GET /app/installations/{installation_id}': { jwt: true, handle: installationOf },

  'GET /repos/{owner}/{repo}/installation': { jwt: true, handle: installationOf },

  'POST /app/installations/{installation_id}/access_tokens': {
    jwt: true,
    handle(request) {
      installationOf(request);
      return new Reply(201, issueToken(request.site, request.body));
    },
  },

  'GET /installation/repositories': {
    handle(request) {
      const { site, token } = request;
      if (!token.isInstallation) throw new Refusal(403, 'You must authenticate with an installation access token');
      const sites = token.only ?? site.host.sites;
      return page(request, sites, (slice) => ({
        total_count: sites.length,
        repository_selection: token.only ? 'selected' : 'all',
        repositories: slice.map((each) => each.repository()),
      }));
    },
  },
};
