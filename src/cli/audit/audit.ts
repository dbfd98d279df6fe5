import { join, resolve } from 'node:path';
import { entryOf } from '../../audit/history.ts';
import { auditLocally, type LocalResult } from '../../audit/local/audit.ts';
import { WEEK_MS } from '../../audit/metrics.ts';
import { trendsOf } from '../../audit/trend.ts';
import { isGreen, tokenEstimate } from '../../audit/wording.ts';
import { UserError } from '../../errors.ts';
import type { Io } from '../../io.ts';
import { openProject } from '../../local/project.ts';
import { jsonText } from '../../text/terminal.ts';
import { homeOf } from '../home.ts';
import { withProgress } from '../progress.ts';
import { notifyPerson } from './notify.ts';
import { auditText } from './text.ts';

export interface AuditOptions {
  home?: string;
  since?: string;
  collectOnly?: boolean;
  apply?: boolean;
  learn?: boolean;
  publish?: boolean;
  yes?: boolean;
  model?: string;
  readCode?: boolean;
  format: 'text' | 'json';
}

function sinceOf(text: string | undefined): number {
  if (text === undefined) return Date.now() - WEEK_MS;
  const time = /^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(text) : Number.NaN;
  if (Number.isNaN(time)) throw new UserError(`--since "${text}" is not an ISO date or time. Write it as 2026-01-31.`);
  return time;
}

function auditJson({ audit: result, entries, repaired }: LocalResult): object {
  const { metrics, breaches, thresholds, shares, after, relapses, heals, needsHuman, alarms, notes, usage } = result;
  return {
    ...{ metrics, breaches, thresholds, shares, injectTokens: tokenEstimate(metrics.injectBytes ?? 0), relapses },
    drift: result.drift.map(({ rule, severity, path, line, message }) => ({ rule, severity, path, line, message })),
    claims: result.claims,
    starts: result.starts,
    trends: trendsOf([...result.past, { at: result.at, before: metrics }], thresholds),
    pending: result.pending.map(({ id }) => id),
    ...{ heals, repairs: entryOf(result).repairs, after, needsHuman, alarms, notes, usage },
    entries: entries.map(({ id, place, status }) => ({ id, place, status })),
    repaired: repaired && { metrics: repaired.metrics, breaches: repaired.breaches },
  };
}

export async function audit(path: string, options: AuditOptions, io: Io): Promise<number> {
  const home = homeOf(options.home);
  const moved = options.home === undefined && io.env.CLAUDE_CONFIG_DIR;
  const claude = moved ? resolve(moved) : join(home, '.claude');
  const request = { ...options, home, claude, since: sinceOf(options.since) };
  const project = await openProject(path);
  const result = await withProgress(io, (progress) => auditLocally(project, { ...request, progress }));
  if (options.format === 'text') io.print(auditText(result, options.collectOnly));
  const publication =
    options.publish && (await (await import('./publish.ts')).publish(project, result.audit, options, io));
  if (options.format === 'json') io.print(jsonText({ ...auditJson(result), publication }));
  if (!options.collectOnly) await notifyPerson(project.root, result, io);
  if (publication === 'failed') return 2;
  return isGreen(result.repaired ?? result.audit) ? 0 : 1;
}
