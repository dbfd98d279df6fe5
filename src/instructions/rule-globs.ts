import { MAX_GLOB_LENGTH } from '../limits.ts';
import { globMatcher } from '../repo/glob.ts';
import { isWithin } from '../repo/tree.ts';

const normalised = (glob: string): string =>
  glob
    .replace(/\\(?![()[\]])/g, '/')
    .replaceAll('\\', '')
    .replace(/^\.?\//, '')
    .replace(/\/$/, '');

/** The folder that a glob names ahead of its first wildcard, or of its last part; `''` if there is none. */
export function fixedFolder(glob: string): string {
  const [literal = ''] = `${normalised(glob)}${glob.endsWith('/') ? '/' : ''}`.split(/[*?{]/);
  return literal.slice(0, Math.max(0, literal.lastIndexOf('/')));
}

/**
 * Whether a rule's glob can mean a file. Agents differ and document little, so every usual reading counts: from the
 * rule's scope or the root, a bare name at any depth, a folder for what is in it, and `(group)` and `[id]` as names.
 */
export function ruleGlobMatcher(glob: string, scopes: readonly string[]): (path: string) => boolean {
  // What an agent makes of so odd a glob is not known.
  if (glob.length > MAX_GLOB_LENGTH || /[*+?@!]\(/.test(glob)) return () => true;
  const plain = normalised(glob).replace(/\{[^{}]*\}/g, (group) => group.replaceAll(', ', ','));
  const anywhere = plain.includes('/') ? plain : `**/${plain}`;
  const readings = [
    anywhere,
    anywhere.replaceAll('[!', '[^'),
    anywhere.replace(/[[\]]/g, '\\$&'),
    anywhere.replace(/\*\*(?=[^/*])/g, '**/*'),
  ];
  const matches = globMatcher([...new Set(readings)].flatMap((reading) => [reading, `${reading}/**`]));
  // Spares most paths the patterns.
  const start = plain.split(/[*?{[(]/)[0]?.replace(/\/$/, '') ?? '';
  return (path) =>
    path.includes(start) &&
    (matches(path) ||
      scopes.some((scope) => scope !== '' && isWithin(path, scope) && matches(path.slice(scope.length + 1))));
}
