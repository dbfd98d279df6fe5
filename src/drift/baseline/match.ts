import { groupedBy } from '../../grouped.ts';
import { type Finding, isByModel } from '../../proposals/finding.ts';
import { splitLines } from '../../repo/edit.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { digest } from '../../text/digest.ts';
import { compact } from '../../text/markdown.ts';
import { MASK, redact } from '../../text/redact.ts';
import type { Entry } from './file.ts';

/** Each finding as the baseline would hold it, before masking. */
export async function entriesFor(findings: readonly Finding[], snapshot: Snapshot): Promise<Map<Finding, Entry>> {
  const contents = await snapshot.read(findings.map(({ path }) => path));
  const lines = new Map([...contents].map(([path, { text = '' }]) => [path, splitLines(text)]));
  function entryOf(finding: Finding): Entry {
    const { path, rule, text, line, related } = finding;
    const [side] = isByModel(finding) ? related : [];
    // A model may cite another line of the code each time.
    if (side)
      return { path, rule, text, other: { path: side.path, text: rule === 'false-claim' ? '' : (side.text ?? '') } };
    const source = lines.get(path)?.[line - 1] ?? '';
    return { path, rule, text, lineHash: text && source.includes(text) ? digest(compact(source), 4) : undefined };
  }
  return new Map(findings.map((finding) => [finding, entryOf(finding)]));
}

export const masked = async (entry: Entry): Promise<Entry> => ({
  ...entry,
  text: await redact(entry.text),
  other: entry.other && { ...entry.other, text: await redact(entry.other.text) },
});

type Side = Pick<Entry, 'path' | 'text'>;

/** A model quotes more or fewer lines of a passage from one run to the next. */
const overlap = (a: Side, b: Side): boolean =>
  a.path === b.path && (compact(a.text).includes(compact(b.text)) || compact(b.text).includes(compact(a.text)));

function isSameConflict(a: Entry, b: Entry): boolean {
  if (!a.other || !b.other) return false;
  return (overlap(a, b) && overlap(a.other, b.other)) || (overlap(a, b.other) && overlap(a.other, b));
}

const keyOf = ({ rule, path, text, other }: Entry): string =>
  JSON.stringify(other ? [rule] : [rule, path, text.replace(/\s+/g, ' ').trim()]);

/** The entry that accepts each finding. An entry accepts one: that on its own line, or else any of the same text. */
export async function matchEntries(
  entries: readonly Entry[],
  findings: readonly Finding[],
  snapshot: Snapshot,
): Promise<Map<Finding, Entry>> {
  const wanted = await entriesFor(findings, snapshot);
  // Masking loads a scanner, so it is done only where a stored text calls for it.
  if (entries.some(({ text, other }) => text.includes(MASK) || other?.text.includes(MASK))) {
    for (const [finding, entry] of wanted) wanted.set(finding, await masked(entry));
  }
  const free = groupedBy(entries, keyOf);
  const matches = new Map<Finding, Entry>();
  function pair(fits: (entry: Entry, own: Entry) => boolean): void {
    for (const [finding, own] of wanted) {
      const candidates: Entry[] = matches.has(finding) ? [] : (free.get(keyOf(own)) ?? []);
      const index = candidates.findIndex((entry) => fits(entry, own));
      const [entry] = index < 0 ? [] : candidates.splice(index, 1);
      if (entry) matches.set(finding, entry);
    }
  }
  pair((entry, own) => (own.other ? isSameConflict(entry, own) : entry.lineHash === own.lineHash));
  pair((_, own) => !own.other);
  return matches;
}
