import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { loadUserConfig, projectSettings } from '../../config/user.ts';
import { UserError } from '../../errors.ts';
import { loadIncidents } from '../../heal/incident.ts';
import { startHeal } from '../../heal/machine.ts';
import { escalationLine } from '../../heal/report.ts';
import type { Attempt, Confidence } from '../../heal/state.ts';
import type { Triage } from '../../heal/triage/result.ts';
import type { Usage } from '../../model/model.ts';
import { commitSnapshot } from '../../repo/commit.ts';
import { gitOrUndefined } from '../../repo/git.ts';
import { redact } from '../../text/redact.ts';
import { personalModel } from '../model.ts';
import type { Progress } from '../progress.ts';
import { openProject, type Project } from '../project.ts';
import { localIncidents } from '../records.ts';
import { chooseChecks } from './checks.ts';
import { changeSinceGreen, commitWorkingTree, greenRef, setRef } from './commits.ts';
import { appendixOf, land } from './conclude.ts';
import { planCopy } from './copy.ts';
import { drive } from './drive.ts';
import { checkEnvironment } from './environment.ts';
import { escalate, recordIncident } from './escalate.ts';
import { createRunner } from './runner.ts';
import { sandboxFault } from './sandbox.ts';
import { activeTask } from './task.ts';
import { createVerifier } from './verifier.ts';

const SEARCH_LIMIT = 20_000;

export interface HealRequest {
  /** The command as typed; none for the configured one. */
  words: string[];
  model?: string;
  task?: string;
  timeout?: number;
  sandbox: boolean;
  /** An empty folder for the copy and the logs. The caller removes it. */
  folder: string;
  signal: AbortSignal;
  progress: Progress;
  /** For what a person must know, also in a pipe. */
  warn(text: string): void;
}

export type HealResult = { check: string; attempts: Attempt[]; notes: string[]; failure?: Triage; usage?: Usage } & (
  | { outcome: 'green' | 'flaky' }
  | { outcome: 'healed'; confidence: Confidence; branch: string; commit: string; onUncommitted: boolean }
  | { outcome: 'escalated'; reason: string; report?: string }
);

async function openRepository(cwd: string): Promise<Project> {
  const top = await gitOrUndefined(cwd, ['rev-parse', '--show-toplevel']);
  if (top) return openProject(top);
  throw new UserError(
    'heal puts its fix on a branch, and this folder is not in a git repository. Run it in one, or run git init.',
  );
}

async function isKnownFlake(root: string, { fingerprint }: Triage, warn: HealRequest['warn']): Promise<boolean> {
  const { records, damaged } = await loadIncidents(localIncidents(root));
  for (const fault of damaged) warn(`Passed over .claude/${fault}`);
  return records.some((incident) => incident.outcome === 'flaky' && incident.fingerprint === fingerprint);
}

/** Runs a check in a copy of the working tree and, if it fails, takes it through the tiers. */
export async function healLocally(request: HealRequest): Promise<HealResult> {
  const { folder, signal, progress, warn } = request;
  const cwd = fs.realpathSync.native('.');
  const [{ root, config }, user] = await Promise.all([openRepository(cwd), loadUserConfig(process.env)]);
  const settings = projectSettings(user, root, process.env);
  const checks = chooseChecks(root, cwd, request.words, settings, config.heal);
  const check = await redact(checks.target.name);
  const model = personalModel({ flag: request.model, user, config: { ...config, maxCostUsd: config.heal.maxCostUsd } });

  progress(`Running ${check} in a scratch copy`);
  const { commit, hasUncommitted } = await commitWorkingTree(root, folder);
  const copy = await planCopy(root, folder, commit);
  const sandbox = { root, copy, env: await checkEnvironment(process.env, root, copy.path) };
  const run = createRunner(sandbox, { folder, signal, timeoutSeconds: request.timeout ?? config.heal.timeoutSeconds });
  const first = await run(checks.target, commit, false);
  if (first.run.status === 'not-run') throw new UserError(`${first.run.reason}. Check the command and PATH.`);
  if (first.run.status === 'green') {
    await setRef(root, greenRef(check), commit);
    return { outcome: 'green', check, attempts: [], notes: [] };
  }
  const { failure } = first.run;
  progress(`It failed (${failure.class}): ${failure.headline}`);

  const id = `${new Date().toISOString().slice(0, 10)}-${randomBytes(3).toString('hex')}`;
  const fault = async (): Promise<string | undefined> =>
    request.sandbox ? sandboxFault(sandbox, join(folder, 'probe.log'), signal) : 'you passed --no-sandbox';
  const verifier = createVerifier({ root, folder, commit, id, checks, run, progress, warn, sandboxFault: fault });
  if (copy.withheld.length > 0) verifier.note(`Not copied, since they may hold secrets: ${copy.withheld.join(', ')}.`);
  const { state, outcome } = await drive(
    startHeal(failure, { knownFlake: await isKnownFlake(root, failure, warn), mayRetry: true }),
    {
      workspace: {
        check,
        config,
        snapshot: await commitSnapshot(root, commit),
        log: first.log,
        sinceGreen: () => changeSinceGreen(root, check, commit),
        searchLimit: SEARCH_LIMIT,
      },
      model,
      retry: () => run(checks.target, commit, false),
      verify: verifier.verify,
      progress,
    },
  );

  const usage = 'usage' in model ? model.usage() : undefined;
  const common = { check, failure: state.failure, attempts: state.attempts, notes: [...verifier.notes], usage };
  if (outcome.kind === 'escalated') {
    const { onEscalate } = settings;
    const askTask = (): Promise<string | undefined> =>
      activeTask(settings.task, { cwd: root, env: process.env, signal }).catch(() => {
        warn('The `task` command failed, so the task id is empty. Check it in your Driftmend settings.');
        return undefined;
      });
    const taskId = onEscalate && (request.task ?? (await askTask()));
    const appendix = await appendixOf(verifier);
    const { report, problems } = await escalate(root, state, { check, commit, taskId, onEscalate, appendix, signal });
    for (const problem of problems) warn(problem);
    return {
      outcome: 'escalated',
      reason: escalationLine(state),
      report,
      ...common,
      notes: [...common.notes, ...problems],
    };
  }
  await recordIncident(root, state, check, commit).catch((error: Error) =>
    warn(`The incident could not be recorded: ${error.message}`),
  );
  if (outcome.kind === 'healed') {
    const { confidence } = outcome;
    return {
      outcome: 'healed',
      confidence,
      ...(await land(root, commit, id, state, confidence)),
      onUncommitted: hasUncommitted,
      ...common,
    };
  }
  await setRef(root, greenRef(check), commit);
  return { outcome: 'flaky', ...common };
}
