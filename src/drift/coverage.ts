import { clip } from '../text/markdown.ts';
import { plural, thousands } from '../text/plural.ts';
import type { Coverage, Diagnosis } from './diagnosis.ts';

const MAX_NAMED_FILES = 10;
const MAX_PATH_CHARS = 150;

/** How much was checked against the code, in plain sentences. Nothing if no model read code. */
export function coverageText({ statements, checked = 0, leftOut = [] }: Coverage): string | undefined {
  if (!statements && leftOut.length === 0) return undefined;
  const named = leftOut.slice(0, MAX_NAMED_FILES).map((path) => `\`${clip(path, MAX_PATH_CHARS)}\``);
  const rest = leftOut.length > named.length ? ` and ${thousands(leftOut.length - named.length)} more` : '';
  const files = named.length > 0 ? ` Files left out, whole or in part: ${named.join(', ')}${rest}.` : '';
  return `Checked ${thousands(checked)} of ${plural(statements ?? 0, 'statement')} against the code.${files}`;
}

/** For a run that had a model and did not let it read code. `remedy` is how this host allows that. */
export function unreadCodeText(
  { claims, usage }: Pick<Diagnosis, 'claims' | 'usage'>,
  remedy: string,
): string | undefined {
  if (!usage || claims.statements !== undefined) return undefined;
  return `The model read no code, so a false statement about a default, a count or a behaviour goes unnoticed. To allow it, ${remedy}.`;
}
