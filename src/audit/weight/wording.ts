// What the terminal and GitHub both say of where the bytes are. Nothing here is escaped yet.
import { groupedBy } from '../../grouped.ts';
import { AGENT_NAMES } from '../../instructions/document.ts';
import { plural } from '../../text/plural.ts';
import type { Audit } from '../result.ts';
import { figure, opening } from '../wording.ts';
import type { PartSize, Size, Start } from './starts.ts';
import type { Waste } from './waste.ts';

const MAX_FILES = 4;
const MAX_PARTS = 6;
const MAX_WASTE = 5;
const MAX_TITLE = 50;
/** A file is shown by its parts from this share of a start. */
const LARGE_FILE = 0.25;
/** Within the threshold, smaller waste is not worth a line. */
const NOTABLE = { share: 0.1, bytes: 1000 };

export interface WeightRow extends Size {
  /** 0 for agents, 1 for a file, 2 for a part of it. */
  depth: number;
  label: string;
  /** Of the agent's start, such as `54%`. */
  share: string;
}

const percent = (bytes: number, of: number): string =>
  bytes > 0 && bytes < of / 100 ? '<1%' : `${Math.min(100, Math.round((bytes / of) * 100))}%`;

const shortTitle = (title: string): string => opening(title.replaceAll('`', ''), MAX_TITLE);

const agentLabel = ({ agent, cutAt }: Start): string =>
  cutAt ? `${AGENT_NAMES[agent]} (cut at ${figure(cutAt)})` : AGENT_NAMES[agent];

const partLabel = ({ title, generated }: PartSize): string =>
  generated ? `${shortTitle(title) || 'All of it'} (generated)` : shortTitle(title) || 'Above the first heading';

/** The largest, and the sum of the rest. */
function largest<One extends Size>(
  sizes: readonly One[],
  most: number,
  noun: string,
): [One[], (Size & { label: string })[]] {
  if (sizes.length <= most + 1) return [[...sizes], []];
  const rest = sizes.slice(most);
  const sum = (key: keyof Size): number => rest.reduce((sofar, one) => sofar + (one[key] ?? 0), 0);
  const after = rest[0]?.after === undefined ? undefined : sum('after');
  return [sizes.slice(0, most), [{ label: plural(rest.length, `more ${noun}`), bytes: sum('bytes'), after }]];
}

/** A row for each agent, shared by those that load the same. Over the threshold, its files and their parts follow. */
export function weightRows({ starts, thresholds }: Audit): WeightRow[] {
  const detailed = new Set<string>();
  const alike = groupedBy(starts, ({ files }) => JSON.stringify(files.map(({ path, bytes }) => [path, bytes])));
  return [...alike.values()].flatMap((group) => {
    const [start] = group;
    const row = (depth: number, label: string, { bytes, after }: Size): WeightRow => ({
      ...{ depth, label, bytes, after },
      share: depth > 0 ? percent(bytes, start.bytes) : '',
    });
    const rows = [row(0, group.map(agentLabel).join(', '), start)];
    if (start.bytes <= thresholds.injectBytes) return rows;
    const [files, otherFiles] = largest(start.files, MAX_FILES, 'file');
    for (const file of files) {
      rows.push(row(1, file.path, file));
      if (detailed.has(file.path) || file.bytes < start.bytes * LARGE_FILE) continue;
      detailed.add(file.path);
      const [parts, others] = largest(file.parts, MAX_PARTS, 'section');
      rows.push(...parts.map((part) => row(2, partLabel(part), part)), ...others.map((one) => row(2, one.label, one)));
    }
    return [...rows, ...otherFiles.map((one) => row(1, one.label, one))];
  });
}

function wasteLine({ kind, path, line, endLine, title, bytes, original }: Waste, start: Start): string {
  const size = `${figure(bytes)} bytes, ${percent(bytes, start.bytes)} of what ${AGENT_NAMES[start.agent]} loads`;
  const [place, name] = [`\`${path}:${line}-${endLine}\``, title && ` "${shortTitle(title)}"`];
  if (kind === 'stale')
    return `${place}: the section${name} is full of stale references (${size}). Rewrite or delete it.`;
  if (kind === 'copy') return `${place} repeats text of \`${original}\` (${size}). Keep one copy.`;
  return title
    ? `${place}: a tool wrote the block${name} (${size}). Delete it if you no longer use the tool, or have the tool write less.`
    : `\`${path}\` is generated (${size}). Shorten it at its source.`;
}

/** A sentence on each of the largest pieces of waste. One that several agents load is named once. */
export function wasteLines({ starts, thresholds }: Audit): string[] {
  const isNotable = ({ bytes, title, kind }: Waste, start: Start): boolean =>
    start.bytes > thresholds.injectBytes ||
    (bytes >= Math.max(NOTABLE.bytes, start.bytes * NOTABLE.share) && (kind !== 'generated' || title !== ''));
  const all = starts.flatMap((start) =>
    start.waste.filter((one) => isNotable(one, start)).map((one) => ({ one, start })),
  );
  const lines = [...groupedBy(all, ({ one }) => `${one.path}:${one.line}`).values()]
    .map(([first]) => first)
    .sort((a, b) => b.one.bytes - a.one.bytes)
    .map(({ one, start }) => wasteLine(one, start));
  const rest = lines.length - MAX_WASTE;
  return rest > 0 ? [...lines.slice(0, MAX_WASTE), `And ${plural(rest, 'smaller piece')} like these.`] : lines;
}
