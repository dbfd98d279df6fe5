import { parse } from 'yaml';

function read(source) {
  try {
    const { on, ...workflow } = parse(source);
    const pairs = typeof on === 'string' || Array.isArray(on) ? [on].flat().map((name) => [name]) : Object.entries(on);
    return { ...workflow, on: Object.fromEntries(pairs.map(([name, filters]) => [name, filters ?? {}])) };
  } catch {
    return { on: {} };
  }
}

/** A commit's workflows, with `on` as a map. One that cannot be read has no trigger. */
export const workflowsAt = ({ git }, sha) =>
  git
    .entries(sha, { recursive: true })
    .filter(({ path }) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path))
    .map(({ path, sha: blob }) => ({ name: path, ...read(git.blob(blob).toString()), path }));

/** In a filter, `?`, `+` and `[]` mean what they do in a regular expression. */
function toRegExp(pattern) {
  const parts = { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*' };
  return new RegExp(`^${pattern.replace(/\\.|\*\*\/?|[*.(){}|^$]/g, (part) => parts[part] ?? `\\${part.at(-1)}`)}$`);
}

/** The last pattern that matches decides. */
const matches = (patterns, name) =>
  [patterns]
    .flat()
    .map(String)
    .findLast((pattern) => toRegExp(pattern.replace(/^!/, '')).test(name))
    ?.startsWith('!') === false;

function passes(filters, key, names) {
  if (filters[key]) return names().some((name) => matches(filters[key], name));
  return !filters[`${key}-ignore`] || names().some((name) => !matches(filters[`${key}-ignore`], name));
}

/** `branch` is the one pushed, or a pull request's base. `files()` lists the changed paths. */
export function isTriggered({ on }, { event, payload, branch, tag, files }) {
  const filters = on[event];
  if (!filters) return false;
  const types = filters.types ?? (event === 'pull_request' ? ['opened', 'synchronize', 'reopened'] : [payload.action]);
  if (![types].flat().includes(payload.action)) return false;
  const has = (key) => key in filters || `${key}-ignore` in filters;
  if (tag) return (has('tags') || !has('branches')) && passes(filters, 'tags', () => [tag]);
  if (has('tags') && !has('branches')) return false;
  return passes(filters, 'branches', () => [branch]) && passes(filters, 'paths', files);
}

/** The combinations of a job's matrix; one empty one if it has none. */
export function combinations({ include = [], exclude = [], ...axes } = {}) {
  const agrees = (row, entry, keys) => keys.every((key) => JSON.stringify(row[key]) === JSON.stringify(entry[key]));
  const hasAxes = Object.keys(axes).length > 0;
  const rows = Object.entries(axes)
    .reduce((all, [key, values]) => all.flatMap((row) => values.map((value) => ({ ...row, [key]: value }))), [{}])
    .filter((row) => !exclude.some((entry) => agrees(row, entry, Object.keys(entry))));
  if (!hasAxes && include.length) return include;
  const added = include.filter((entry) => {
    const fitting = rows.filter((row) =>
      agrees(
        row,
        entry,
        Object.keys(entry).filter((key) => key in axes),
      ),
    );
    for (const row of fitting) Object.assign(row, entry);
    return !fitting.length;
  });
  return [...rows, ...added];
}
