import { Refusal } from './http.ts';

export const NOT_ACCESSIBLE = 'Resource not accessible by integration';

/** `needed` is written as in GitHub's header: `pull_requests=write`. */
export function allows(token, needed) {
  const [name, level] = needed.split('=');
  const held = name === 'metadata' ? 'read' : (token.permissions[name] ?? token.permissions[name.replace('_', '-')]);
  return held === 'write' || held === level;
}

export function demand(token, ...needed) {
  if (needed.every((permission) => allows(token, permission))) return;
  throw new Refusal(403, NOT_ACCESSIBLE, { headers: { 'x-accepted-github-permissions': needed.join(',') } });
}

/** The routes of issues serve pull requests too, and then take that permission. */
export const demandFor = (token, issue, level) => demand(token, `${issue.head ? 'pull_requests' : 'issues'}=${level}`);
