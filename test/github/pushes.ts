export const NO_COMMIT = '0'.repeat(40);

export function listRefs({ git }) {
  const rows = git.run('for-each-ref', '--format=%(refname) %(objectname)').split('\n');
  return rows.slice(0, -1).map((row) => row.split(' '));
}

/** What follows once a ref has moved: events, and changes to its pull requests. No `after` means it was deleted. */
export function notePush(site, ref, before, after, login) {
  site.host.tips.set(ref, after);
  if (before === after || !/^refs\/(heads|tags)\//.test(ref)) return;
  if (!site.isForkRef(ref)) {
    site.emit('push', login, () => {
      const commit = after && site.git.commit(after);
      return {
        ref,
        before: before ?? NO_COMMIT,
        after: after ?? NO_COMMIT,
        created: !before,
        deleted: !after,
        forced: Boolean(before && after && !site.git.isAncestor(before, after)),
        head_commit: commit ? { ...commit, id: after, tree_id: commit.tree } : null,
        pusher: site.identity(login),
      };
    });
  }
  for (const pull of site.pulls.filter(({ state }) => state === 'open')) {
    const [isHead, isBase] = [pull.head, pull.base].map((branch) => ref === `refs/heads/${branch}`);
    if (!after && (isHead || isBase)) pull.close(login);
    else if (isHead) pull.announce('synchronize', login);
  }
}
