const reference = (site, kind, sha) => ({ sha, url: `${site.api}/${kind}/${sha}` });

export const gitCommit = (site, { sha, tree, parents, author, committer, message }) => ({
  ...reference(site, 'git/commits', sha),
  node_id: `C_${sha}`,
  html_url: `${site.web}/commit/${sha}`,
  author,
  committer,
  message,
  tree: reference(site, 'git/trees', tree),
  parents: parents.map((parent) => reference(site, 'git/commits', parent)),
});

/** GitHub links a commit to an account by its address alone; null when no account has it. */
function accountOf(site, { email }) {
  if (email === 'noreply@github.com') return site.user('web-flow');
  return [...site.users.values()].find(({ login }) => site.identity(login).email === email) ?? null;
}

export function repoCommit(site, commit) {
  const { sha, node_id, html_url, url, author, committer, message, tree } = gitCommit(site, commit);
  return {
    ...reference(site, 'commits', sha),
    node_id,
    html_url,
    commit: { url, author, committer, message, tree, comment_count: 0 },
    author: accountOf(site, author),
    committer: accountOf(site, committer),
    parents: commit.parents.map((parent) => reference(site, 'commits', parent)),
  };
}

export const patchIsTooLarge = (site, file) => Buffer.byteLength(file.patch) > site.options.patchLimit;

export function diffEntry(site, file, commit) {
  const count = (mark) => file.hunks.flatMap((hunk) => hunk.rows).filter((row) => row.mark === mark).length;
  const path = encodeURIComponent(file.path);
  return {
    sha: file.sha,
    filename: file.path,
    status: file.status,
    additions: count('+'),
    deletions: count('-'),
    changes: count('+') + count('-'),
    blob_url: `${site.web}/blob/${commit}/${path}`,
    raw_url: `${site.web}/raw/${commit}/${path}`,
    contents_url: `${site.api}/contents/${path}?ref=${commit}`,
    ...(file.patch && !patchIsTooLarge(site, file) && { patch: file.patch }),
    ...(file.previous && { previous_filename: file.previous }),
  };
}

/** GitHub breaks base64 into lines of 60 characters. */
export const base64 = (bytes) => bytes.toString('base64').replace(/.{1,60}/g, '$&\n');
