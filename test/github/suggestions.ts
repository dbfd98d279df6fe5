import MarkdownIt from 'markdown-it';
import { isOutdated } from './anchors.ts';

export const WEB_COMMITTER = { name: 'GitHub', email: 'noreply@github.com' };

const cannot = (comment, why) => new Error(`The suggestion in comment ${comment.id} cannot be applied: ${why}`);

function suggestedLines(comment) {
  const fences = new MarkdownIt('commonmark')
    .parse(comment.body, {})
    .filter((token) => token.type === 'fence' && token.info.trim() === 'suggestion');
  if (fences.length !== 1) throw cannot(comment, `it has ${fences.length} suggestion blocks`);
  const { content } = fences[0];
  return content === '' ? [] : content.replace(/\n$/, '').split('\n');
}

function replacement(pull, comment) {
  if (pull.state !== 'open') throw cannot(comment, 'the pull request is closed');
  if (comment.subject_type === 'file') throw cannot(comment, 'it is on no line');
  if (comment.side === 'LEFT' || comment.start_side === 'LEFT') throw cannot(comment, 'it is on deleted lines');
  if (isOutdated(comment)) throw cannot(comment, 'it is outdated');
  if (pull.site.resolutions.has(comment.in_reply_to_id ?? comment.id)) throw cannot(comment, 'it is resolved');
  return { comment, first: comment.start_line ?? comment.line, last: comment.line, lines: suggestedLines(comment) };
}

/** Works on bytes, one to a character, so that the rest of the file is kept whatever its encoding. */
function replaceLines(bytes, replacements) {
  const text = bytes.toString('latin1');
  const lines = text.split(/(?<=\n)/);
  const endOf = (line) => /\r?\n$/.exec(line)?.[0];
  const usual = endOf(lines[0]) ?? '\n';
  let limit = Number.POSITIVE_INFINITY;
  for (const { comment, first, last, lines: fresh } of replacements.toSorted((a, b) => b.first - a.first)) {
    if (last >= limit) throw cannot(comment, 'another in the batch is on the same line');
    limit = first;
    const old = lines.slice(first - 1, last);
    const written = fresh.map((line, index) => {
      const end = index === fresh.length - 1 ? (endOf(old.at(-1)) ?? '') : (endOf(old[index] ?? old[0]) ?? usual);
      return Buffer.from(line).toString('latin1') + end;
    });
    if (written.join('') === old.join('')) throw cannot(comment, 'it changes nothing');
    lines.splice(first - 1, old.length, ...written);
  }
  return Buffer.from(lines.join(''), 'latin1');
}

/** The commit that GitHub makes when `login` accepts the suggestions of `comments`. No ref is moved. */
export function commitSuggestions(pull, comments, login) {
  const { site, headSha } = pull;
  const { git } = site;
  const replacements = comments.map((comment) => replacement(pull, comment));
  const changes = [...new Set(comments.map(({ path }) => path))].map((path) => {
    const { mode, sha } = git.entry(headSha, path);
    const bytes = git.bytes('cat-file', 'blob', sha);
    const here = replacements.filter(({ comment }) => comment.path === path);
    return { path, mode, sha: git.write('blob', replaceLines(bytes, here)) };
  });
  const suggesters = [...new Set(comments.map(({ user }) => user.login))];
  const subject =
    comments.length > 1 ? 'Apply suggestions from code review' : `Apply suggestion from @${suggesters[0]}`;
  const trailers = suggesters.map((name) => `Co-authored-by: ${name} <${site.identity(name).email}>`);
  return git.writeCommit({
    tree: git.writeTree(headSha, changes),
    parents: [headSha],
    author: site.identity(login),
    committer: WEB_COMMITTER,
    message: `${subject}\n\n${trailers.join('\n')}`,
  });
}
