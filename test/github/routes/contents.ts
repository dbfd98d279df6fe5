import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { found, Reply, raw, wantsRaw } from '../http.ts';
import { base64 } from '../shapes.ts';

const LINK = '120000';

const describe = (site, { path, mode, type, sha, size = 0 }) => ({
  type: mode === LINK ? 'symlink' : { blob: 'file', tree: 'dir', commit: 'submodule' }[type],
  name: posix.basename(path),
  path,
  sha,
  size,
  url: `${site.api}/contents/${encodeURI(path)}`,
});

/** A link to a plain file answers as that file. */
async function followLink(site, commit, entry) {
  const target = (await site.objects.read(entry.sha)).bytes.toString();
  const linked = !target.startsWith('/') && site.git.entry(commit, posix.join(posix.dirname(entry.path), target));
  return linked?.mode?.startsWith('100') ? { ...linked, path: entry.path } : { ...entry, target };
}

export const contentRoutes = {
  // Made by git, as GitHub's are, so that `export-ignore` and `export-subst` take effect.
  'GET /repos/{owner}/{repo}/tarball/{ref}': {
    needs: 'contents=read',
    handle({ site, params }) {
      const commit = found(site.resolve(params.ref));
      const prefix = `--prefix=acme-${site.name}-${commit.slice(0, 7)}/`;
      const archive = site.git.bytes('archive', '--format=tar.gz', prefix, commit);
      const path = `/downloads/${randomUUID()}`;
      site.host.downloads.set(path, { archive, expiresAt: Date.now() + 300_000 });
      return new Reply(302, undefined, { location: site.url + path });
    },
  },

  'GET /repos/{owner}/{repo}/contents/{path}': {
    needs: 'contents=read',
    query: ['ref'],
    async handle(request) {
      const { site, params, query } = request;
      const commit = found(site.resolve(query.ref ?? 'HEAD'), `No commit found for the ref ${query.ref}`);
      const path = params.path.replace(/\/$/, '');
      let entry = path ? found(site.git.entry(commit, path)) : { type: 'tree', sha: commit };
      if (entry.type === 'tree') {
        const children = site.git.entries(entry.sha).slice(0, 1000);
        return children.map((child) => describe(site, { ...child, path: posix.join(path, child.path) }));
      }
      if (entry.mode === LINK) entry = await followLink(site, commit, entry);
      if (entry.type === 'commit' || entry.target) return { ...describe(site, entry), target: entry.target };
      const { bytes } = await site.objects.read(entry.sha);
      if (wantsRaw(request)) return raw(bytes);
      const fits = bytes.length <= 1024 * 1024;
      return { ...describe(site, entry), encoding: fits ? 'base64' : 'none', content: fits ? base64(bytes) : '' };
    },
  },
};
