import { obeyComment } from './commands.ts';
import type { HealContext } from './context.ts';
import { isFailure, type WorkflowRun } from './forge.ts';
import { isOutOfScope } from './intake/origin.ts';
import { isTaken } from './intake/run.ts';
import { DAY_MS } from './time.ts';

const KIND = 'sweep';
/** GitHub's lists lag, and its clock is not ours. */
const OVERLAP_MS = 300_000;
/** A run is listed by when it began, and a job may take six hours. */
const LONGEST_RUN_MS = 6 * 3_600_000;

interface Swept {
  installedAt: number;
  at: number;
}

/** To store when a repository is first known: its first sweep may wait hours in line, and looks back to then. */
export function sweepsFrom(now: number): { kind: string; key: string; value: Swept } {
  return { kind: KIND, key: 'last', value: { installedAt: now, at: now } };
}

async function missedRuns(context: HealContext, createdSince: number): Promise<WorkflowRun[]> {
  const runs = await context.forge.runs.finishedSince(createdSince);
  const lineOf = (run: WorkflowRun): string => JSON.stringify([run.workflowId, run.event, run.fork, run.branch]);
  const decided = runs.filter((run) => (isFailure(run) || run.conclusion === 'success') && !isOutOfScope(run));
  // Only the newest of a workflow and branch can still matter.
  const newest = new Map(decided.sort((a, b) => a.id - b.id).map((run) => [lineOf(run), run]));
  const missed: WorkflowRun[] = [];
  for (const run of newest.values()) if (!(await isTaken(context, run))) missed.push(run);
  return missed;
}

/**
 * Finds the runs and commands that no event told of, in two or three requests when there are none. Gives whether it saw
 * a command. What is older than the installation, or than three days, is left alone.
 */
export async function sweep(context: HealContext, onRun: (run: WorkflowRun) => Promise<void>): Promise<boolean> {
  const now = Date.now();
  const stored = await context.store.get<Swept>(KIND, 'last');
  const last = stored ?? sweepsFrom(now).value;
  if (!stored) await context.store.put(KIND, 'last', last);
  const floor = Math.max(last.installedAt, now - 3 * DAY_MS);
  const runs = await missedRuns(context, Math.max(floor, last.at - LONGEST_RUN_MS));
  const commands = await context.forge.pulls.commandsSince(
    Math.max(floor, last.at - OVERLAP_MS),
    context.sweepsThreads,
  );
  const errors: unknown[] = [];
  const keep = (error: unknown): void => {
    if (context.forge.faultOf(error) === 'rate-limited') throw error;
    errors.push(error);
  };
  for (const run of runs) await onRun(run).catch(keep);
  for (const comment of commands) await obeyComment(context, comment).catch(keep);
  if (errors.length > 0) throw errors[0];
  await context.store.put(KIND, 'last', { ...last, at: now });
  return commands.length > 0;
}
