import type { Trend } from '../audit/trend.ts';
import { groupedBy } from '../grouped.ts';
import { LEDGER_BRANCH } from '../proposals/records.ts';
import { plural } from '../text/plural.ts';
import type { PendingEntry, Report } from './gather.ts';
import type { Counts } from './tally.ts';

// What the text and the Markdown report both say. Nothing here is escaped yet.

/** The rest are counted, so that a long queue still reads at a glance. */
export const MAX_LISTED = 20;

const COLUMNS: [keyof Counts, string][] = [
  ['caught', 'caught'],
  ['accepted', 'accepted'],
  ['fixed', 'fixed another way'],
  ['rejected', 'rejected'],
  ['pending', 'pending'],
];

export const isFleet = ({ projects, problems }: Report): boolean =>
  new Set([...projects.map(({ name }) => name), ...problems.map(({ project }) => project)]).size > 1;

export function age(seconds: number): string {
  const hours = seconds / 3600;
  if (hours >= 24) return plural(Math.floor(hours / 24), 'day');
  return hours >= 1 ? plural(Math.floor(hours), 'hour') : `${Math.floor(seconds / 60)} min`;
}

export const remarksOn = ({ status, pull }: PendingEntry): string[] => [
  ...(pull === undefined ? [] : [`pull request ${pull}`]),
  ...(status === 'approved' ? ['approved, not applied'] : []),
];

/** Every reason why the counts may not be the whole story. */
export function gapsIn(report: Report): { project: string; message: string }[] {
  const gaps = report.projects.flatMap(({ name: project, hasRecords, ledger, undiagnosed: { waiting, failure } }) =>
    [
      waiting > 0 && `${plural(waiting, 'edit')} not diagnosed yet${failure ? `: ${failure}` : '.'}`,
      ledger === 'unfetched' &&
        `The ledger is on, but ${LEDGER_BRANCH} is not here. Run \`git fetch\`, unless nothing was recorded yet.`,
      !hasRecords && ledger === 'off' && 'No records here. Run `driftmend init` to start keeping them.',
    ].flatMap((message) => (message ? [{ project, message }] : [])),
  );
  return [...gaps, ...report.problems];
}

export function headline(report: Report): string {
  const [oldest] = report.pending;
  if (!oldest) return gapsIn(report).length > 0 ? 'Nothing known to be pending, but:' : 'Nothing pending.';
  return `${plural(report.pending.length, 'proposal')} pending${report.pending.length > 1 ? ', oldest first' : ''}:`;
}

export const unlisted = ({ pending }: Report): string | undefined =>
  pending.length > MAX_LISTED ? `And ${pending.length - MAX_LISTED} more: \`--format json\` has them all.` : undefined;

/** The audits' trends, by project and by where the audits ran. */
export const trendGroups = (report: Report): { title: string; trends: Trend[] }[] =>
  report.projects.flatMap(({ name, trends }) =>
    [...groupedBy(trends, ({ source }) => source)].map(([source, trends]) => ({
      title: `Audits${isFleet(report) ? ` of ${name}` : ''} ${source === 'local' ? 'on this machine' : 'on GitHub'}`,
      trends,
    })),
  );

export const countsLine = ({ counts }: Report): string =>
  `${counts.caught} caught: ${COLUMNS.slice(1)
    .map(([key, label]) => `${counts[key]} ${label}`)
    .join(', ')}.`;

/** A header, a row for each project and the total. A project without records has no figures. */
export const countsTable = ({ projects, counts: total }: Report): string[][] => [
  ['project', ...COLUMNS.map(([, label]) => label)],
  ...[...projects, { name: 'total', counts: total, hasRecords: true }].map(({ name, counts, hasRecords }) => [
    name,
    ...COLUMNS.map(([key]) => (hasRecords ? String(counts[key]) : '-')),
  ]),
];
