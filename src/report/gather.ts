import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { HISTORY_PATH, parseHistory } from '../audit/history.ts';
import type { HistoryEntry } from '../audit/result.ts';
import { thresholdsOf } from '../audit/thresholds.ts';
import { type Trend, trendsOf } from '../audit/trend.ts';
import { readFindings } from '../drift/local/queue.ts';
import { UserError } from '../errors.ts';
import { configAt } from '../local/project.ts';
import { hasGit } from '../local/root.ts';
import { fetchedLedger, localRecords } from '../proposals/disk/records.ts';
import type { Proposal } from '../proposals/proposal.ts';
import { type Backlog, captureBacklog } from '../proposals/queue/captures.ts';
import { queueRoot, readRepairs } from '../proposals/queue/queue.ts';
import { LEDGER_BRANCH, type Loaded, loadEvents, loadProposals } from '../proposals/records.ts';
import { type Entry, isRepair } from '../proposals/repair.ts';
import { readText, type Snapshot } from '../repo/snapshot.ts';
import { stopIfRefused } from '../repo/top-level.ts';
import { type Counts, sumOf, tally } from './tally.ts';

export interface ProjectReport {
  name: string;
  root: string;
  /** Whether it has `.claude/drift` or a ledger. Without them its zeros say nothing. */
  hasRecords: boolean;
  ledger: 'fetched' | 'unfetched' | 'off';
  counts: Counts;
  undiagnosed: Backlog;
  /** Of the audits on this machine, and of those on GitHub. They are apart, since only the first count the home folder. */
  trends: (Trend & { source: 'local' | 'ledger' })[];
}

export interface PendingEntry {
  project: string;
  id: string;
  status: Proposal['status'];
  verdict: Proposal['finding']['severity'] | 'repair';
  rule: string;
  path: string;
  line: number;
  message: string;
  pull?: number;
  proposedAt: string;
  ageSeconds: number;
}

export interface Report {
  counts: Counts;
  /** Oldest first. */
  pending: PendingEntry[];
  projects: ProjectReport[];
  /** What could not be read, and so is in no count. */
  problems: { project: string; message: string }[];
}

function messageOf(error: unknown): string {
  if (error instanceof UserError || (error instanceof Error && 'syscall' in error)) return error.message;
  throw error;
}

async function rootOf(dir: string): Promise<string> {
  if (fs.statSync(dir, { throwIfNoEntry: false })?.isDirectory()) return queueRoot(dir);
  throw new UserError("No such folder. Name a project's folder.");
}

const wantsLedger = async (root: string): Promise<boolean> => (await configAt(root)).ledger;

const historyIn = async (records: Snapshot): Promise<Loaded<HistoryEntry>> =>
  parseHistory((await readText(records, HISTORY_PATH)) ?? '');

async function trendsIn(
  root: string,
  histories: Record<'local' | 'ledger', HistoryEntry[]>,
): Promise<ProjectReport['trends']> {
  if (histories.local.length + histories.ledger.length === 0) return [];
  const thresholds = thresholdsOf(await configAt(root), process.env);
  return (['local', 'ledger'] as const).flatMap((source) =>
    trendsOf(histories[source], thresholds).map((trend) => ({ source, ...trend })),
  );
}

const secondsSince = (time: string): number => Math.max(0, Math.floor((Date.now() - Date.parse(time)) / 1000));

function subjectOf(entry: Entry): Pick<PendingEntry, 'verdict' | 'rule' | 'path' | 'line' | 'message' | 'pull'> {
  if (isRepair(entry)) {
    const message = entry.repairs.map(({ summary }) => `${summary}.`).join(' ');
    return { verdict: 'repair', rule: 'audit', path: entry.repairs[0].target, line: 1, message };
  }
  const { severity: verdict, rule, path, line, message } = entry.finding;
  return { verdict, rule, path, line, message, pull: entry.origin.kind === 'pull' ? entry.origin.pull : undefined };
}

function pendingEntry(project: string, entry: Entry): PendingEntry {
  const { id, status, proposedAt } = entry;
  return { project, id, status, ...subjectOf(entry), proposedAt, ageSeconds: secondsSince(proposedAt) };
}

async function addProject(report: Report, name: string, root: string): Promise<void> {
  await stopIfRefused(root);
  const problem = (message: string): void => {
    if (!report.problems.some((said) => said.project === name && said.message === message))
      report.problems.push({ project: name, message });
  };
  const recordsOf = <Record>(home: string, { records, damaged }: Loaded<Record>): Record[] => {
    for (const message of damaged) problem(message.startsWith(home) ? message : home + message);
    return records;
  };
  // First, because bringing the queue up to date may record events. Where that fails, it is read as it stands.
  const queue = await readFindings(root).catch((error: unknown) => {
    problem(messageOf(error));
    return loadProposals(localRecords(root));
  });
  const proposals = recordsOf('.claude/', queue);
  const events = recordsOf('.claude/', await loadEvents(localRecords(root)));
  // A project inside another's repository does not share its ledger.
  const ledger = hasGit(root) ? await fetchedLedger(root) : undefined;
  if (ledger) {
    proposals.push(...recordsOf(`${LEDGER_BRANCH}:`, await loadProposals(ledger)));
    events.push(...recordsOf(`${LEDGER_BRANCH}:`, await loadEvents(ledger)));
  }
  const isUnfetched = !ledger && (await wantsLedger(root).catch((error: unknown) => problem(messageOf(error))));
  const repairs = recordsOf('.claude/', await readRepairs(root));
  const { counts, pending } = tally([...proposals, ...repairs], events);
  const histories = {
    local: recordsOf('.claude/', await historyIn(localRecords(root))),
    ledger: ledger ? recordsOf(`${LEDGER_BRANCH}:`, await historyIn(ledger)) : [],
  };
  const trends = await trendsIn(root, histories).catch((error: unknown) => {
    problem(messageOf(error));
    return [];
  });
  report.projects.push({
    name,
    root,
    hasRecords: ledger !== undefined || fs.existsSync(join(root, '.claude', 'drift')),
    ledger: ledger ? 'fetched' : isUnfetched ? 'unfetched' : 'off',
    counts,
    undiagnosed: captureBacklog(root),
    trends,
  });
  report.pending.push(...pending.map((proposal) => pendingEntry(name, proposal)));
}

/** The folder's name, with as many of the folders above it as tell it from the others. */
function nameAmong(root: string, others: readonly string[]): string {
  const namesakes = others.filter((other) => other !== root && basename(other) === basename(root));
  if (namesakes.length === 0) return basename(root) || root;
  return join(nameAmong(dirname(root), namesakes.map(dirname)), basename(root));
}

/** Reads each project once, however often it is named. What cannot be read stops nothing else. */
export async function gather(dirs: readonly string[]): Promise<Report> {
  const report: Report = { counts: sumOf([]), pending: [], projects: [], problems: [] };
  const failed = (project: string) => (error: unknown) =>
    void report.problems.push({ project, message: messageOf(error) });
  const roots = new Set<string>();
  for (const dir of dirs) await rootOf(dir).then((root) => roots.add(root), failed(dir));
  for (const root of roots) {
    const name = nameAmong(root, [...roots]);
    await addProject(report, name, root).catch(failed(name));
  }
  report.pending.sort((a, b) => Date.parse(a.proposedAt) - Date.parse(b.proposedAt));
  return { ...report, counts: sumOf(report.projects.map(({ counts }) => counts)) };
}
