import fs from 'node:fs/promises';
import * as core from '@actions/core';
import { unreadCodeText } from '../drift/coverage.ts';
import type { Links } from '../drift/review/comment.ts';
import type { ShownDiagnosis } from '../drift/review/shown.ts';
import { renderReport } from '../drift/review/summary.ts';
import { semanticGap } from '../drift/semantic-gap.ts';
import { unreadGap } from '../drift/unread.ts';
import { permissionAdvice } from '../github/api.ts';
import type { Examination } from '../github/review/examine.ts';
import type { Delivery } from '../github/review/post.ts';
import type { DiagnosedFinding } from '../proposals/finding.ts';
import { clip, oneLine, paragraphs, prose } from '../text/markdown.ts';

const MAX_LOG_CHARS = 2000;

export const READ_CODE_REMEDY = 'set the input `read-code: true`';

/** The runner obeys `::name::` at the start of a line and `##[name]` anywhere in one. */
export const logText = (text: string): string => clip(oneLine(text), MAX_LOG_CHARS).replaceAll('##[', '## [');

export const warn = (message: string): void => core.warning(logText(message));

function annotate(finding: DiagnosedFinding): void {
  const sides = finding.related.map(({ path, line, gone }) => (gone ? path : `${path}:${line}`));
  const message = logText(sides.length > 0 ? `${finding.message} See ${sides.join(', ')}.` : finding.message);
  const where = { title: `Driftmend: ${finding.rule}`, file: logText(finding.path), startLine: finding.line };
  if (finding.severity === 'hard') core.error(message, where);
  else core.warning(message, where);
}

interface Result extends Pick<ShownDiagnosis, 'verdict' | 'usage'> {
  findings: readonly Pick<DiagnosedFinding, 'severity'>[];
  semantic: string;
}

/** The outputs that a review and an audit share. */
export function setOutputs({ verdict, findings, semantic, usage }: Result): void {
  const hard = findings.filter(({ severity }) => severity === 'hard').length;
  const cost = (usage?.costUsd ?? 0).toFixed(4);
  const outputs = { verdict, findings: findings.length, hard, soft: findings.length - hard, semantic, cost };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

/** Outputs, the log and the job summary: what every run leaves, whether or not it posts. */
export async function reportDiagnosis({ diagnosis, unchecked }: Examination, links: Links): Promise<void> {
  const { verdict, findings, notes, semantic, claims, coverage, documents, usage } = diagnosis;
  setOutputs({ verdict, findings, semantic: semantic.status, usage });
  core.info(`Verdict: ${verdict}. Documents checked: ${documents}. ${unreadGap(notes) ?? ''}`.trim());
  for (const { severity, rule, path, line, message } of [...findings, ...notes]) {
    core.info(logText(`${severity} ${rule} ${path}:${line} ${message}`));
  }
  const gap = semanticGap(semantic);
  if (gap) (unchecked ? core.warning : core.info)(logText(gap));
  if (coverage) (claims.leftOut?.length ? core.notice : core.info)(logText(coverage));
  for (const note of notes) if (note.rule === 'unread-document') annotate(note);
  const unreadCode = documents > 0 && unreadCodeText(diagnosis, READ_CODE_REMEDY);
  await addToJobSummary(paragraphs(renderReport(diagnosis, links), unreadCode));
}

export async function addToJobSummary(markdown: string): Promise<void> {
  // The toolkit's `summary` would keep the first run's path for the life of the process.
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) await fs.appendFile(file, paragraphs(markdown, '\n'));
}

export function annotateFindings({ findings }: ShownDiagnosis): void {
  for (const finding of findings) annotate(finding);
}

/** Says why the pull request does not show the diagnosis, if it does not, and shows it as annotations instead. */
export async function reportDelivery(delivery: Delivery, diagnosis: ShownDiagnosis, outside: boolean): Promise<void> {
  if (delivery === 'posted' || delivery === 'quiet') return;
  if (delivery === 'taken') return core.notice('No review was posted: the Driftmend App reviews this pull request.');
  const mendable = delivery === 'read-only' && !outside;
  const reasons = {
    'read-only': mendable
      ? `the token may not write to pull requests. ${permissionAdvice('pull-requests: write')}`
      : 'pull requests from forks and Dependabot get a read-only token.',
    superseded: 'a newer commit was pushed during this run.',
    closed: 'the pull request is closed.',
  };
  const message = `No review was posted: ${reasons[delivery]}`;
  // Before the findings, since a step shows only its first ten warnings.
  if (mendable) core.warning(message);
  else core.notice(message);
  annotateFindings(diagnosis);
  await addToJobSummary(prose(message));
}
