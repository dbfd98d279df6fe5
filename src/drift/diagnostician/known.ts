import { documentAt } from '../../instructions/setup.ts';
import type { Finding } from '../../proposals/finding.ts';
import type { Edit } from '../../repo/edit.ts';
import { MASK } from '../../text/redact.ts';
import type { Conflict } from './conflict.ts';
import { isRejected } from './false-alarms.ts';
import { isNameable, outsideSources, readSources, referencePaths } from './named.ts';
import { placesIn } from './quote.ts';
import type { ContradictionRequest } from './request.ts';
import { surroundingsOf } from './source.ts';

/** A finding of an earlier push whose passages both still stand, on today's lines. */
export interface Standing {
  finding: Finding;
  conflict: Conflict;
  /** The sections around the passages are not known to have changed, so there is nothing to ask again. */
  settled: boolean;
}

/** The fix on today's lines, given how far a passage near it has moved, if it still applies and passes the rules. */
export async function relocated(
  request: Pick<ContradictionRequest, 'setup' | 'verify'>,
  fix: Edit,
  shift: number,
): Promise<Edit | undefined> {
  const document = documentAt(request.setup, fix.path);
  if (!document || fix.after.some((text) => text.includes(MASK) && !fix.before.includes(text))) return undefined;
  const { lines } = document.markdown;
  const [line] = lines
    .flatMap((_, start) => (fix.before.every((text, index) => lines[start + index] === text) ? [start + 1] : []))
    .sort((a, b) => Math.abs(a - fix.line - shift) - Math.abs(b - fix.line - shift));
  return line && (await request.verify({ ...fix, line })) ? { ...fix, line } : undefined;
}

export async function stillStanding(request: ContradictionRequest): Promise<Standing[]> {
  const { setup, config, known } = request;
  if (known.length === 0) return [];
  const references = referencePaths(setup, config);
  const paths = new Set(known.flatMap(({ path, related }) => [path, ...related.map((side) => side.path)]));
  const sources = await readSources(
    setup,
    [...paths].filter((path) => documentAt(setup, path) || isNameable(path, config) || references.includes(path)),
  );
  sources.push(...outsideSources(setup, request.outside));

  const standing: Standing[] = [];
  for (const old of known) {
    const [related] = old.related;
    const [passage] = documentAt(setup, old.path) ? await placesIn(sources, old) : [];
    if (!related || !passage) continue;
    // A rule that stood twice is no conflict once one copy is gone.
    const isOneLine = related.path === old.path && related.line === old.line;
    const other = (await placesIn(sources, related)).find(
      ({ source, line }) => isOneLine || source !== passage.source || line !== passage.line,
    );
    if (!other) continue;
    const shift = old.fix?.path === old.path ? passage.line - old.line : other.line - related.line;
    const fix = old.fix && (await relocated(request, old.fix, shift));
    const finding = { ...old, line: passage.line, related: [{ ...related, line: other.line }], fix };
    if (request.silenced(finding)) continue;
    const conflict: Conflict = { severity: old.severity, sides: [passage, other], rationale: old.message };
    if (await isRejected(request.rejected, conflict)) continue;
    const settled = old.surroundings === undefined || old.surroundings === surroundingsOf(conflict.sides);
    standing.push({ finding, conflict, settled });
  }
  return standing;
}
