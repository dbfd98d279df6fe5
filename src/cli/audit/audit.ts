import fs from 'node:fs';
import { entryOf } from '../../audit/history.ts';
import { WEEK_MS } from '../../audit/metrics.ts';
import type { Audit } from '../../audit/result.ts';
import { isGreen, tokenEstimate } from '../../audit/wording.ts';
import { homeFolder } from '../../config/user.ts';
import { UserError } from '../../errors.ts';
import { auditLocally } from '../../local/audit/audit.ts';
import { openProject } from '../../local/project.ts';
import { printJson } from '../output.ts';
import { auditText } from './text.ts';

export interface AuditOptions {
  home?: string;
  since?: string;
  collectOnly?: boolean;
  model?: string;
  format: 'text' | 'json';
}

function sinceOf(text: string | undefined): number {
  if (text === undefined) return Date.now() - WEEK_MS;
  const time = /^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(text) : Number.NaN;
  if (Number.isNaN(time)) throw new UserError(`--since "${text}" is not an ISO date or time. Write it as 2026-01-31.`);
  return time;
}

function homeOf(named = homeFolder(process.env)): string {
  if (fs.statSync(named, { throwIfNoEntry: false })?.isDirectory()) return fs.realpathSync.native(named);
  throw new UserError(`${named} is not a folder. Give --home the folder that holds .claude.`);
}

function auditJson(result: Audit): object {
  const { metrics, breaches, thresholds, shares, after, relapses, heals, needsHuman, alarms, notes, usage } = result;
  return {
    ...{ metrics, breaches, thresholds, shares, injectTokens: tokenEstimate(metrics.injectBytes ?? 0), relapses },
    drift: result.drift.map(({ rule, severity, path, line, message }) => ({ rule, severity, path, line, message })),
    pending: result.pending.map(({ id }) => id),
    ...{ heals, repairs: entryOf(result).repairs, after, needsHuman, alarms, notes, usage },
  };
}

export async function audit(path: string, options: AuditOptions): Promise<number> {
  const request = { ...options, home: homeOf(options.home), since: sinceOf(options.since) };
  const result = await auditLocally(await openProject(path), request);
  if (options.format === 'json') printJson(auditJson(result));
  else console.log(auditText(result));
  return isGreen(result) ? 0 : 1;
}
