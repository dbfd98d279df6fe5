import * as z from 'zod';
import { sectionAt } from '../../instructions/markdown.ts';
import type { Setup } from '../../instructions/setup.ts';
import type { Finding } from '../../proposals/finding.ts';
import { digest } from '../../text/digest.ts';
import { cutsSecret, MAX_RATIONALE_CHARS } from '../diagnostician/claims.ts';
import { occurrences, type Passage } from '../diagnostician/quote.ts';
import { overlap, type Source, type Span, textOf } from '../diagnostician/source.ts';
import type { Dossier } from './dossiers.ts';
import { codeSource, isCode, type Piece } from './pieces.ts';

export const suspicionSchema = z.object({
  path: z.string(),
  quote: z.string(),
  codePath: z.string(),
  codeQuote: z.string(),
  reason: z.string(),
  replacement: z.string().nullable(),
});

/** A false statement as the model gives it. Nothing in it has been checked. */
export type Suspicion = z.infer<typeof suspicionSchema>;

/** A statement and the code that is said to make it false. Both are known to stand where they are said to. */
export interface Claim {
  statement: Span;
  code: Span;
  /** The code is a line that the change removed. */
  isRemoved: boolean;
  reason: string;
}

/** A claim of this run, with the very words that the model quoted and would put in their place. */
export interface FreshClaim extends Claim {
  statement: Passage;
  replacement: string | null;
}

/** A quote this long could hide anything, and would not fit a comment. */
const MAX_CODE_CHARS = 2000;
/** Around a statement, for the sceptic. */
const NEAR_LINES = 15;

export async function readCode(setup: Setup, path: string): Promise<Source | undefined> {
  if (setup.snapshot.entries.get(path) !== 'file' || !isCode(setup, path)) return undefined;
  return codeSource(path, (await setup.snapshot.read([path])).get(path));
}

/** A model often leaves the sign of a diff on its quote. */
async function codeQuoted(source: Source, quote: string): Promise<Passage[]> {
  const exact = await occurrences(source, quote);
  return exact.length > 0 ? exact : occurrences(source, quote.replace(/^[+-]/gm, ''));
}

/** Where a quote of code stands on a line that the change added or, failing that, removed. */
async function inChange(
  change: readonly Piece[],
  { codePath, codeQuote }: Suspicion,
): Promise<Pick<Claim, 'code' | 'isRemoved'> | undefined> {
  const rows = change.flatMap((piece) =>
    piece.rows.filter(({ source }) => [piece.path, source.path].includes(codePath)),
  );
  for (const sign of codeQuote.startsWith('-') ? ['-', '+'] : ['+', '-']) {
    const changed = rows.filter((row) => row.sign === sign);
    const places = changed[0] ? await codeQuoted(changed[0].source, codeQuote) : [];
    const code = places.find((place) => changed.some((row) => overlap(place, { ...row, endLine: row.line })));
    if (code) return { code, isRemoved: sign === '-' };
  }
  return undefined;
}

async function inCode(
  setup: Setup,
  { pieces }: Dossier,
  { codePath, codeQuote }: Suspicion,
): Promise<Pick<Claim, 'code' | 'isRemoved'> | undefined> {
  const source = await readCode(setup, codePath);
  const places = source ? await codeQuoted(source, codeQuote) : [];
  const shown = pieces.flatMap(({ path, rows }) => (path === codePath ? rows.map(({ line }) => line) : []));
  const code = places.find(({ line }) => shown.includes(line)) ?? places[0];
  return code && { code, isRemoved: false };
}

/**
 * The claims that a suspicion makes, if both its quotes are real: one for each statement of the dossier that has those
 * words. In a question about a change, the code must be a line of `change`, so that no old fault is blamed on it.
 */
export async function claimsOf(
  setup: Setup,
  dossier: Dossier,
  change: readonly Piece[],
  suspicion: Suspicion,
): Promise<FreshClaim[]> {
  const shown = dossier.statements.filter(({ source }) => source.path === suspicion.path);
  const found = await (dossier.isChange ? inChange(change, suspicion) : inCode(setup, dossier, suspicion));
  if (!shown[0] || !found || textOf(found.code).length > MAX_CODE_CHARS || (await cutsSecret(found.code))) return [];
  const reason = suspicion.reason.replace(/\s+/g, ' ').trim().slice(0, MAX_RATIONALE_CHARS);
  const claims: FreshClaim[] = [];
  const places = await occurrences(shown[0].source, suspicion.quote);
  // A look-up may find a line that we did not choose to show, such as a count above its list.
  const isSole = dossier.isChange && places.length === 1;
  for (const statement of places) {
    if ((isSole || shown.some((one) => overlap(one, statement))) && !(await cutsSecret(statement)))
      claims.push({ statement, ...found, reason, replacement: suspicion.replacement });
  }
  return claims;
}

/** The lines around a statement, within its sections. */
export function neighbourhoodOf({ source, line, endLine }: Span): Span {
  const { markdown } = source;
  return {
    source,
    line: Math.max(line - NEAR_LINES, sectionAt(markdown, line)?.line ?? 1),
    endLine: Math.min(endLine + NEAR_LINES, sectionAt(markdown, endLine)?.endLine ?? endLine),
  };
}

/** Changes when the statement's neighbours or the file of code do, after which the sceptic is asked again. */
export const surroundingsOf = (statement: Span, file: Source | undefined): string =>
  digest(JSON.stringify([textOf(neighbourhoodOf(statement)), file?.markdown.lines]));

export async function findingOf(setup: Setup, { statement, code, isRemoved, reason }: Claim): Promise<Finding> {
  const { path } = code.source;
  return {
    rule: 'false-claim',
    severity: 'hard',
    path: statement.source.path,
    line: statement.line,
    text: textOf(statement),
    message: reason,
    related: [{ path, line: code.line, text: textOf(code), ...(isRemoved && { gone: true }) }],
    surroundings: surroundingsOf(statement, await readCode(setup, path)),
  };
}
