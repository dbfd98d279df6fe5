import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { localIncidents, writeRecords } from '../../proposals/disk/records.ts';
import { loadIncidents } from '../../proposals/incident.ts';
import { clip, paragraphs } from '../../text/markdown.ts';
import { redact } from '../../text/redact.ts';
import { incidentFiles } from '../incident.ts';
import { escalationLine, renderEscalation } from '../report.ts';
import type { HealState } from '../state.ts';
import type { Triage } from '../triage/result.ts';
import { REPORT_FILE, writeReport } from './report-file.ts';
import { runCommand } from './run.ts';

const COMMAND_SECONDS = 60;

export interface EscalateOptions {
  check: string;
  commit: string;
  taskId?: string;
  onEscalate?: readonly string[];
  /** The branch that holds a proposed patch. */
  branch?: string;
  /** Markdown to end the report with. */
  appendix?: string;
  signal?: AbortSignal;
}

export interface Escalated {
  /** The report's path from the root, if it could be written. */
  report?: string;
  /** What could not be done, to tell the person. The rest was done. */
  problems: string[];
}

export async function recordIncident(root: string, state: HealState, check: string, commit: string): Promise<void> {
  writeRecords(root, await incidentFiles(localIncidents(root), state, { check, commit, at: new Date().toISOString() }));
}

export async function isKnownFlake(
  root: string,
  { fingerprint }: Triage,
  warn?: (text: string) => void,
): Promise<boolean> {
  const { records, damaged } = await loadIncidents(localIncidents(root));
  for (const fault of damaged) warn?.(`Passed over .claude/${fault}`);
  return records.some((incident) => incident.outcome === 'flaky' && incident.fingerprint === fingerprint);
}

async function notify(root: string, words: string[], signal?: AbortSignal): Promise<void> {
  const folder = fs.mkdtempSync(join(tmpdir(), 'driftmend-'));
  const logFile = join(folder, 'log');
  try {
    const ending = await runCommand(words, {
      cwd: root,
      env: process.env,
      logFile,
      timeoutSeconds: COMMAND_SECONDS,
      signal,
    });
    if (ending.kind === 'passed') return;
    if (ending.kind === 'unstarted') throw new Error(ending.reason);
    const lastLine = fs.readFileSync(logFile, 'utf8').trim().split('\n').at(-1);
    throw new Error(clip(await redact(lastLine || 'it printed nothing'), 200));
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** Writes the report and the incident, then runs the person's command. One part's failure stops no other. */
export async function escalate(root: string, state: HealState, options: EscalateOptions): Promise<Escalated> {
  const { check, commit, taskId = '', onEscalate, appendix, signal } = options;
  const escalated: Escalated = { problems: [] };
  const tolerating = (problem: string, part: () => Promise<void>): Promise<unknown> =>
    part().catch((error: Error) => escalated.problems.push(`${problem}: ${error.message}`));

  await tolerating(`${REPORT_FILE} could not be written`, async () => {
    writeReport(
      root,
      `${paragraphs((await renderEscalation(state, { check, branch: options.branch })).trimEnd(), appendix)}\n`,
    );
    escalated.report = REPORT_FILE;
  });
  await tolerating('The incident could not be recorded', () => recordIncident(root, state, check, commit));
  if (onEscalate) {
    await tolerating('The onEscalate command failed', async () =>
      notify(root, [...onEscalate, taskId, await redact(escalationLine(state))], signal),
    );
  }
  return escalated;
}
