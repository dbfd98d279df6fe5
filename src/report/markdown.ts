import { trendText } from '../audit/trend.ts';
import { clip, inlineCode, paragraphs, prose } from '../text/markdown.ts';
import { printable } from '../text/terminal.ts';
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

function entryItem(entry: PendingEntry, inFleet: boolean): string {
  const { project, id, verdict, path, line, message, ageSeconds } = entry;
  const place = `${inFleet ? `${inlineCode(project)} ` : ''}${inlineCode(`${path}:${line}`)}`;
  const remarks = [inlineCode(id), ...remarksOn(entry)].join(', ');
  return `- **${age(ageSeconds)}**, ${verdict}, ${place} (${remarks}): ${prose(clip(message, 300))}`;
}

function tableMarkdown([header = [], ...rows]: string[][]): string {
  // A bar ends a cell even in a code span, so a name gets none.
  const escaped = rows.map(([name = '', ...figures]) => [prose(name.replaceAll('`', "'")), ...figures]);
  const rule = header.map((_, column) => (column ? '---:' : '---'));
  return [header, rule, ...escaped].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function reportMarkdown(report: Report): string {
  const inFleet = isFleet(report);
  const gaps = gapsIn(report).map(({ project, message }) => `> - ${inlineCode(project)}: ${prose(message)}`);
  return printable(
    paragraphs(
      '## Driftmend report',
      headline(report),
      report.pending
        .slice(0, MAX_LISTED)
        .map((entry) => entryItem(entry, inFleet))
        .join('\n'),
      unlisted(report),
      gaps.join('\n'),
      report.projects.some(({ hasRecords }) => hasRecords) &&
        (inFleet ? tableMarkdown(countsTable(report)) : countsLine(report)),
      ...trendGroups(report).flatMap(({ title, trends }) => [
        `${prose(title)}:`,
        trends.map((trend) => `- ${inlineCode(trend.metric)}: ${trendText(trend)}`).join('\n'),
      ]),
    ),
  );
}
