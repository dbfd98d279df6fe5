import type { Place, ReadingAt } from '../../drift/loads/at.ts';
import { groupedBy } from '../../grouped.ts';
import { AGENT_NAMES, AGENTS, type Agent } from '../../instructions/document.ts';
import { oneLine } from '../../text/markdown.ts';
import { plural, thousands } from '../../text/plural.ts';
import { colors, printable } from '../../text/terminal.ts';

/** Of each list, unless one agent was asked for. */
const MAX_ROWS = 5;
/** One long path does not push every reason off the screen. */
const MAX_PATH_COLUMN = 56;
const SIZE_COLUMN = 11;

const inline = (text: string): string => printable(oneLine(text));
const bytesOf = (readings: readonly ReadingAt[]): number => readings.reduce((sum, { bytes }) => sum + bytes, 0);
const nameOfPlace = ({ path, isFile }: Place): string => inline(isFile ? path : `${path}/`);

function subject(agents: readonly Agent[]): string {
  const names = agents.map((agent) => AGENT_NAMES[agent]);
  const last = names.pop();
  return names.length === 0 ? `${last} reads` : `${names.join(', ')} and ${last} read`;
}

function headingOf({ when, inContext }: ReadingAt, place: Place): string {
  if (when === 'always') return 'At every start';
  if (inContext) return `Added for ${nameOfPlace(place)}`;
  if (when === 'never') return 'Not loaded';
  return when === 'demand' ? 'Only when used' : 'Only for some folders or files';
}

function readRows(readings: readonly ReadingAt[], limit: number): string[] {
  // What is in context stays whole and in its order, so that its sizes add up to the headline.
  const sorted = readings[0]?.inContext ? readings : readings.toSorted((a, b) => b.bytes - a.bytes);
  const shown = sorted.filter(({ inContext, note }, index) => index < limit || inContext || note);
  const rest = sorted.filter((reading) => !shown.includes(reading));
  const width = Math.min(MAX_PATH_COLUMN, Math.max(...shown.map(({ path }) => path.length)));
  const size = (bytes: number): string => thousands(bytes).padStart(SIZE_COLUMN);
  return [
    ...shown.flatMap(({ path, bytes, why, target, note }) => [
      `${size(bytes)}  ${inline(path).padEnd(width)}  ${colors.dim(inline(target ? `${why}, a link to ${target}` : why))}`,
      ...(note ? [`${' '.repeat(SIZE_COLUMN)}  ${colors.yellow(inline(note))}`] : []),
    ]),
    ...(rest.length > 0 ? [colors.dim(`${size(bytesOf(rest))}  in ${thousands(rest.length)} more`)] : []),
  ];
}

function missedRows(readings: readonly ReadingAt[], limit: number): string[] {
  const rows = [...groupedBy(readings.slice(0, limit), ({ why }) => why)].flatMap(([why, same]) => [
    ...same.map(({ path }) => `    ${inline(path)}`),
    `      ${colors.yellow(inline(why))}`,
  ]);
  return readings.length > limit ? [...rows, colors.dim(`    and ${thousands(readings.length - limit)} more`)] : rows;
}

function amountOf(readings: readonly ReadingAt[], place: Place): string {
  if (readings.length === 0) return 'nothing here';
  const amount = (some: ReadingAt[]): string => (some.length === 0 ? 'nothing' : plural(bytesOf(some), 'byte'));
  const had = amount(readings.filter(({ inContext }) => inContext));
  return place.path === '' ? `${had} at every start` : `${had} when working on ${nameOfPlace(place)}`;
}

/** Agents that read alike share one block. */
export function loadsText(readings: readonly ReadingAt[], place: Place, only?: Agent): string {
  const limit = only ? Number.POSITIVE_INFINITY : MAX_ROWS;
  const blockOf = (agent: Agent): string => {
    const own = readings.filter((reading) => reading.agent === agent);
    const lists = [...groupedBy(own, (reading) => headingOf(reading, place))].flatMap(([heading, same]) => [
      `  ${heading}`,
      ...(same[0].when === 'never' ? missedRows : readRows)(same, limit),
    ]);
    return [colors.bold(amountOf(own, place)), ...lists].join('\n');
  };
  const blocks = [...groupedBy(only ? [only] : AGENTS, blockOf)]
    .sort(([a], [b]) => Number(b.includes('\n')) - Number(a.includes('\n')))
    .map(([block, agents]) => `${colors.bold(subject(agents))} ${block}`);
  const footer = [
    'Sizes are bytes. Not counted: files outside the project, and the descriptions that announce what is used later.',
    !only && `\`--agent NAME\` lists every file of one agent: ${AGENTS.join(', ')}.`,
    place.path === '' && '`driftmend loads FILE` shows what is read for work on one file.',
  ];
  return [...blocks, colors.dim(footer.filter(Boolean).join('\n'))].join('\n\n');
}
