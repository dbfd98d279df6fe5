import { RULE_IDS } from '../../config/rule-ids.ts';
import type { Setup } from '../../instructions/setup.ts';
import { memoizedByArguments } from '../../memoized.ts';
import { type DiagnosedFinding, type Finding, isByModel } from '../../proposals/finding.ts';
import type { History } from '../../repo/history.ts';
import { compact } from '../../text/markdown.ts';
import { MASK } from '../../text/redact.ts';
import type { Baseline, Coverage } from '../diagnosis.ts';
import { type Entry, readBaseline } from './file.ts';
import { matchEntries } from './match.ts';
import { followRenames } from './renames.ts';

/** How far a diagnosis looked, which tells a mended fault from one that was not checked. */
export interface Reach {
  setup: Setup;
  history: History;
  wanted(path: string): boolean;
  /** All that the rules found, with what a model has since doubted or this machine has rejected. */
  faults: readonly Finding[];
  claims: Coverage;
}

type Sorted = Pick<Baseline, 'kept' | 'spent' | 'unfound'>;

async function sortOut(
  entries: readonly Entry[],
  findings: readonly Finding[],
  { setup, wanted, faults, claims }: Reach,
): Promise<Sorted> {
  const { snapshot } = setup;
  const used = new Set((await matchEntries(entries, [...faults, ...findings.filter(isByModel)], snapshot)).values());
  const unread = new Set(setup.unread.map(({ path }) => path));
  const passages = (entry: Entry) => (entry.other?.text ? [entry, entry.other] : [entry]);
  const contents = await snapshot.read(entries.flatMap(passages).map(({ path }) => path));
  const compacted = memoizedByArguments((path: string) => compact(contents.get(path)?.text ?? ''));
  const isUnread = (path: string): boolean =>
    unread.has(path) || (snapshot.entries.has(path) && contents.get(path)?.text === undefined);
  const stands = ({ path, text }: Pick<Entry, 'path' | 'text'>): boolean =>
    contents.has(path) && text.split(MASK).every((piece) => compacted(path).includes(compact(piece)));
  const hasReadAllCode = claims.status === 'ran' && claims.checked === claims.statements;

  const sorted: Sorted = { kept: [], spent: [], unfound: [] };
  function fateOf(entry: Entry): keyof typeof sorted {
    const isChecked = wanted(entry.path) && RULE_IDS.some((id) => id === entry.rule);
    if (used.has(entry) || !isChecked || passages(entry).some(({ path }) => isUnread(path))) return 'kept';
    if (!passages(entry).every(stands)) return 'spent';
    if (!entry.other) return 'unfound';
    if (claims.leftOut?.includes(entry.other.path)) return 'kept';
    // A model that misses a conflict once may see it the next time.
    return entry.rule === 'false-claim' && hasReadAllCode ? 'spent' : 'kept';
  }
  for (const entry of entries) sorted[fateOf(entry)].push(entry);
  return sorted;
}

/** Parts a whole tree's findings into those to report and those that its baseline accepts. */
export async function withBaseline(
  all: DiagnosedFinding[],
  reach: Reach,
): Promise<{ findings: DiagnosedFinding[]; baseline?: Baseline }> {
  const { snapshot } = reach.setup;
  const written = await readBaseline(snapshot);
  if (!written) return { findings: all };
  const entries = await followRenames(written, reach.setup, reach.history);
  const moved = entries.filter((entry, index) => entry !== written[index]).length;
  // No entry may make a document that was not checked pass for a clean one.
  const acceptable = all.filter(({ rule }) => rule !== 'unread-document');
  const matches = await matchEntries(entries, acceptable, snapshot);
  return {
    findings: all.filter((finding) => !matches.has(finding)),
    baseline: {
      accepted: all.filter((finding) => matches.has(finding)),
      moved,
      ...(await sortOut(entries, all, reach)),
    },
  };
}
