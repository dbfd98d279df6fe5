import { trendLines } from '../audit/trend.ts';
import { clip, oneLine, paragraphs } from '../text/markdown.ts';
import { quoted } from '../text/shell.ts';
import { colors, printable } from '../text/terminal.ts';
import type { PendingEntry, Report } from './gather.ts';
import {
  age,
  countsLine,
  countsTable,
  gapsIn,
  headline,
  isFleet,
  MAX_LISTED,
  remarksOn,
  trendGroups,
  unlisted,
} from './wording.ts';

const QUEUE = 'driftmend queue';

const plain = (text: string): string => printable(oneLine(text));

function entryText(entry: PendingEntry, inFleet: boolean): string {
  const { project, id, verdict, path, line, message, ageSeconds } = entry;
  const head = [
    age(ageSeconds).padStart(9),
    (verdict === 'hard' ? colors.red : colors.yellow)(verdict),
    ...(inFleet ? [plain(project)] : []),
    colors.bold(plain(`${path}:${line}`)),
    colors.dim([id, ...remarksOn(entry)].join(', ')),
  ];
  const margin = ' '.repeat(11);
  const width = Math.max(40, (process.stdout.columns || 160) - margin.length);
  return `${head.join('  ')}\n${margin}${plain(clip(message, width))}`;
}

function tableText(table: string[][]): string {
  const rows = table.map((row) => row.map(plain));
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) => row.map((cell, column) => (column ? cell.padStart(width(column)) : cell.padEnd(width(0)))).join('  '))
    .map((line, index) => (index === 0 ? colors.dim(line) : line))
    .join('\n');
}

/** `queue` and the commands that decide serve the project that they are run in. */
function advice({ pending, projects }: Report, here: string): string {
  const commands = projects
    .filter(({ name }) => pending.some(({ project, pull }) => project === name && pull === undefined))
    .map(({ root }) => printable(root === here && projects.length === 1 ? QUEUE : `cd ${quoted(root)} && ${QUEUE}`));
  if (commands.length > 1) return ['Decide in each project:', ...commands].join('\n  ');
  return commands.map((command) => `Decide with \`${command}\`.`).join('');
}

/** `here` is the project whose queue serves the current folder. */
export function reportText(report: Report, here: string): string {
  const inFleet = isFleet(report);
  const isNamed = inFleet || report.projects.length === 0;
  return paragraphs(
    colors.bold(headline(report)),
    report.pending
      .slice(0, MAX_LISTED)
      .map((entry) => entryText(entry, inFleet))
      .join('\n'),
    unlisted(report),
    gapsIn(report)
      .map(({ project, message }) => colors.yellow(plain(isNamed ? `${project}: ${message}` : message)))
      .join('\n'),
    report.projects.some(({ hasRecords }) => hasRecords) &&
      (inFleet ? tableText(countsTable(report)) : countsLine(report)),
    ...trendGroups(report).map(({ title, trends }) => [colors.dim(plain(title)), ...trendLines(trends)].join('\n')),
    advice(report, here),
  );
}
