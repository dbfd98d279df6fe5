import { type Finding, fingerprint, isByModel } from '../proposals/finding.ts';
import { MASK, redact } from '../text/redact.ts';
import type { Rejection } from './diagnosis.ts';

/** The rejections, also under the new name of each document that the change renamed. */
export function followingRenames(rejected: readonly Rejection[], renames: ReadonlyMap<string, string>): Rejection[] {
  const newPaths = new Map([...renames].map(([path, from]) => [from, path]));
  const moved = <Side extends { path: string }>(side: Side): Side => ({
    ...side,
    path: newPaths.get(side.path) ?? side.path,
  });
  return rejected.flatMap((rejection) => {
    const { finding, reason } = rejection;
    if (![finding, ...finding.related].some(({ path }) => newPaths.has(path))) return [rejection];
    return [{ finding: { ...moved(finding), related: finding.related.map(moved) }, reason }, rejection];
  });
}

/** A finding on a whole document, such as a missing section, quotes nothing: its message tells it from the next. */
const subjectOf = ({ text, message }: Finding): string => text || message;

/** Those findings of rules that a person has rejected. A rejection covers each place where its document has that fault. */
export async function rejectedAmong(
  findings: readonly Finding[],
  rejected: readonly Rejection[],
): Promise<Set<Finding>> {
  const old = rejected.map(({ finding }) => finding).filter((finding) => !isByModel(finding));
  if (old.length === 0) return new Set();
  const keys = new Set(old.map((finding) => fingerprint({ ...finding, text: subjectOf(finding) })));
  // Masking loads a scanner, so it is done only where a stored text calls for it.
  const masked = new Set(old.filter((finding) => subjectOf(finding).includes(MASK)).map(({ path }) => path));
  const matches = new Set<Finding>();
  for (const finding of findings) {
    const subject = subjectOf(finding);
    const texts = masked.has(finding.path) ? [subject, await redact(subject)] : [subject];
    if (texts.some((text) => keys.has(fingerprint({ ...finding, text })))) matches.add(finding);
  }
  return matches;
}
