import { found, Refusal, Reply, raw, wantsRaw } from '../http.ts';
import { typeOfMode } from '../loose.ts';
import { demand } from '../permissions.ts';
import { base64, gitCommit } from '../shapes.ts';

/** The object, if `sha` is the full id of one of that type. */
export async function objectOf(site, sha, type) {
  const object = /^[0-9a-f]{40}$/.test(sha) ? await site.objects.read(sha) : undefined;
  return object?.type === type ? object : undefined;
}

function tree(site, sha, recursive) {
  const entries = site.git.entries(sha, { recursive });
  const limit = recursive ? site.options.treeLimit : entries.length;
  return { sha, url: `${site.api}/git/trees/${sha}`, tree: entries.slice(0, limit), truncated: entries.length > limit };
}

async function treeChange({ site, token }, base, { path, mode, type = typeOfMode(mode), sha, content }) {
  const invalid = (message) => new Refusal(422, message);
  if (!path || path.split('/').some((part) => ['', '.', '..', '.git'].includes(part))) {
    throw invalid('tree.path contains a malformed path component');
  }
  if (!mode || type !== typeOfMode(mode)) throw invalid('Must supply a valid tree.mode');
  if ((sha === undefined) === (content === undefined)) throw invalid('Must supply either tree.sha or tree.content');
  if (path.startsWith('.github/workflows/')) demand(token, 'contents=write', 'workflows=write');
  if (sha === null && !(base && site.git.entry(base, path))) throw invalid('GitRPC::BadObjectState');
  if (content !== undefined && type !== 'blob') throw invalid('Only a blob takes tree.content');
  if (sha && type !== 'commit' && !(await objectOf(site, sha, type))) {
    throw invalid(`tree.sha ${sha} is not a valid ${type}`);
  }
  return { path, mode, sha: content === undefined ? sha : site.git.write('blob', content) };
}

export const gitDataRoutes = {
  'GET /repos/{owner}/{repo}/git/blobs/{file_sha}': {
    needs: 'contents=read',
    async handle(request) {
      const { sha, bytes } = found(await objectOf(request.site, request.params.file_sha, 'blob'));
      return wantsRaw(request) ? raw(bytes) : { sha, size: bytes.length, encoding: 'base64', content: base64(bytes) };
    },
  },

  'POST /repos/{owner}/{repo}/git/blobs': {
    needs: 'contents=write',
    handle({ site, body: { content, encoding = 'utf-8' } }) {
      if (!['utf-8', 'base64'].includes(encoding)) throw new Refusal(422, 'encoding must be utf-8 or base64');
      const sha = site.git.write('blob', Buffer.from(content, encoding));
      return new Reply(201, { sha, url: `${site.api}/git/blobs/${sha}` });
    },
  },

  'GET /repos/{owner}/{repo}/git/trees/{tree_sha}': {
    needs: 'contents=read',
    query: ['recursive'],
    // Any value of `recursive` counts, "false" and "0" too.
    handle: ({ site, params, query }) => tree(site, found(site.resolve(params.tree_sha, 'tree')), 'recursive' in query),
  },

  'POST /repos/{owner}/{repo}/git/trees': {
    needs: 'contents=write',
    async handle(request) {
      const { site, body } = request;
      const base = /^[0-9a-f]{40}$/.test(body.base_tree) ? site.resolve(body.base_tree, 'tree') : undefined;
      if ('base_tree' in body && !base) throw new Refusal(422, 'base_tree is not a valid tree oid');
      if (!body.tree.length) throw new Refusal(422, 'Invalid tree info');
      const changes = await Promise.all(body.tree.map((entry) => treeChange(request, base, entry)));
      return new Reply(201, tree(site, site.git.writeTree(base, changes), false));
    },
  },

  'GET /repos/{owner}/{repo}/git/commits/{commit_sha}': {
    needs: 'contents=read',
    async handle({ site, params }) {
      const { sha } = found(await objectOf(site, params.commit_sha, 'commit'));
      return gitCommit(site, site.git.commit(sha));
    },
  },

  'POST /repos/{owner}/{repo}/git/commits': {
    needs: 'contents=write',
    async handle({ site, token, body }) {
      const { message, parents = [], author = site.identity(token.login) } = body;
      if (!(await objectOf(site, body.tree, 'tree'))) throw new Refusal(422, 'Tree SHA does not exist');
      for (const parent of parents) {
        if (await objectOf(site, parent, 'commit')) continue;
        throw new Refusal(422, 'Parent SHA does not exist or is not a commit object');
      }
      const committer = { ...author, ...body.committer };
      const sha = site.git.writeCommit({ tree: body.tree, parents, author, committer, message });
      return new Reply(201, gitCommit(site, site.git.commit(sha)));
    },
  },
};
