import { found, Refusal, Reply } from '../http.ts';
import { demand } from '../permissions.ts';
import { listRefs, NO_COMMIT, notePush } from '../pushes.ts';
import { objectOf } from './git-data.ts';

const describe = (site, ref, sha) => ({
  ref,
  url: `${site.api}/git/${ref}`,
  object: { type: 'commit', sha, url: `${site.api}/git/commits/${sha}` },
});

/** These outlive their branches. */
const pullRefs = (site, prefix) =>
  site.pulls
    .filter(({ number }) => `refs/pull/${number}/head`.startsWith(prefix))
    .map((pull) => [`refs/pull/${pull.number}/head`, pull.headSha]);

function tip(site, ref) {
  if (ref.startsWith('refs/pull/')) return new Map(pullRefs(site, ref)).get(ref);
  return site.isForkRef(ref) ? undefined : site.git.tip(ref);
}

function existingTip(site, ref) {
  const sha = tip(site, ref);
  if (!sha) throw new Refusal(422, 'Reference does not exist');
  return sha;
}

function checkRules(site, ref) {
  if (ref.startsWith('refs/pull/')) throw new Refusal(422, `${ref} is read-only.`);
  const covers = (rule) => (typeof rule === 'string' ? ref === `refs/heads/${rule}` : ref.search(rule) >= 0);
  if (site.protectedRefs.some(covers)) {
    throw new Refusal(422, 'Repository rule violations found\n\nCannot update this protected ref.\n\n');
  }
}

async function checkWrite({ site, token }, ref, sha) {
  if (!(await objectOf(site, sha, 'commit'))) throw new Refusal(422, 'Object does not exist');
  if (site.git.run('rev-list', '-1', sha, '--not', '--branches', '--', '.github/workflows')) {
    demand(token, 'contents=write', 'workflows=write');
  }
  checkRules(site, ref);
}

/** GraphQL's `updateRefs`: all of the updates, or none. */
export async function updateRefs(viewer, updates) {
  const { site, token } = viewer;
  const [before, after] = [(name) => tip(site, name), (oid) => (oid === NO_COMMIT ? undefined : oid)];
  for (const { name, afterOid } of updates) {
    if (after(afterOid)) await checkWrite(viewer, name, afterOid);
    else checkRules(site, name);
  }
  for (const { name, beforeOid, afterOid, force } of updates) {
    const old = before(name);
    if (beforeOid && beforeOid !== (old ?? NO_COMMIT)) throw new Refusal(422, `${name} is not at ${beforeOid}`);
    if (!force && old && after(afterOid) && !site.git.isAncestor(old, afterOid)) {
      throw new Refusal(422, 'Update is not a fast forward');
    }
  }
  for (const { name, afterOid } of updates) {
    const old = before(name);
    site.git.run('update-ref', ...(after(afterOid) ? [name, afterOid] : ['-d', name]));
    notePush(site, name, old, after(afterOid), token.login);
  }
}

export const refRoutes = {
  'GET /repos/{owner}/{repo}/git/ref/{ref}': {
    needs: 'contents=read',
    handle: ({ site, params }) => describe(site, `refs/${params.ref}`, found(tip(site, `refs/${params.ref}`))),
  },

  'GET /repos/{owner}/{repo}/git/matching-refs/{ref}': {
    needs: 'contents=read',
    handle({ site, params }) {
      const prefix = `refs/${params.ref}`;
      const refs = listRefs(site).filter(([ref]) => ref.startsWith(prefix) && !site.isForkRef(ref));
      return [...refs, ...pullRefs(site, prefix)].map(([ref, sha]) => describe(site, ref, sha));
    },
  },

  'POST /repos/{owner}/{repo}/git/refs': {
    needs: 'contents=write',
    async handle(request) {
      const { site } = request;
      const { ref, sha } = request.body;
      if (!/^refs\/[^/]+\/./.test(ref) || site.git.ask('check-ref-format', ref) === undefined) {
        throw new Refusal(422, `${ref} is not a valid ref name.`);
      }
      await checkWrite(request, ref, sha);
      if (tip(site, ref)) throw new Refusal(422, 'Reference already exists');
      // Fails for `a/b` beside `a`, as on GitHub.
      if (site.git.ask('update-ref', ref, sha, '') === undefined) throw new Refusal(422, 'Reference update failed');
      notePush(site, ref, undefined, sha, request.token.login);
      return new Reply(201, describe(site, ref, sha));
    },
  },

  'PATCH /repos/{owner}/{repo}/git/refs/{ref}': {
    needs: 'contents=write',
    async handle(request) {
      const { site, params, body } = request;
      const ref = `refs/${params.ref}`;
      await checkWrite(request, ref, body.sha);
      const old = existingTip(site, ref);
      if (!body.force && !site.git.isAncestor(old, body.sha)) throw new Refusal(422, 'Update is not a fast forward');
      site.git.moveRef(ref, body.sha, old);
      notePush(site, ref, old, body.sha, request.token.login);
      return describe(site, ref, body.sha);
    },
  },

  'DELETE /repos/{owner}/{repo}/git/refs/{ref}': {
    needs: 'contents=write',
    handle({ site, token, params }) {
      const ref = `refs/${params.ref}`;
      const old = existingTip(site, ref);
      if (ref === 'refs/heads/main') throw new Refusal(422, 'Cannot delete the default branch');
      checkRules(site, ref);
      site.git.run('update-ref', '-d', ref, old);
      notePush(site, ref, old, undefined, token.login);
      return new Reply(204);
    },
  },
};
