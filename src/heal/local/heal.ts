import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { loadUserConfig, projectSettings } from '../../config/user.ts';
import { UserError } from '../../errors.ts';
import { personalModel } from '../../local/model.ts';
import type { Progress } from '../../local/progress.ts';
import { openProject, type Project } from '../../local/project.ts';
import { memoizedByArguments } from '../../memoized.ts';
import type { Usage } from '../../model/model.ts';
import { commitSnapshot } from '../../repo/commit.ts';
import { topLevel } from '../../repo/top-level.ts';
import { redact } from '../../text/redact.ts';
import { isFarFromChange } from '../distance.ts';
import { unjudgedAmong } from '../guard/unjudged.ts';
import { startHeal } from '../machine.ts';
import { escalationLine } from '../report.ts';
import { type Attempt, type Confidence, isProposal } from '../state.ts';
import type { Triage } from '../triage/result.ts';
import { authorsChange } from './authors-change.ts';
import { chooseChecks } from './checks.ts';
import { changeSinceGreen, commitWorkingTree, greenRef, setRef } from './commits.ts';
import { appendixOf, applyFix, type Landed, land, takeCommand } from './conclude.ts';
import { type Copy, planCopy } from './copy.ts';
import { drive } from './drive.ts';
import { checkEnvironment } from './environment.ts';
import { escalate, isKnownFlake, recordIncident } from './escalate.ts';
import { historyTool, openInstalled, runTool } from './lookups.ts';
import { removeReport } from './report-file.ts';
import { createRunner } from './runner.ts';
import { sandboxFaultHere } from './sandbox.ts';
import type { Scratch } from './scratch.ts';
import { activeTask } from './task.ts';
import { createVerifier } from './verifier.ts';
import { healWithoutModel } from './without-model.ts';

const SEARCH_LIMIT = 20_000;
const NAMED_FILES = 3;

export interface HealRequest {
  /** The command as typed; none for the configured one. */
  words: string[];
  model?: string;
  task?: string;
  timeout?: number;
  sandbox: boolean;
  /** Takes a verified fix into the working tree. */
  apply?: boolean;
  /** The caller closes it. */
  scratch: Scratch;
  signal: AbortSignal;
  progress: Progress;
  /** For what a person must know, also in a pipe. */
  warn(text: string): void;
}

/** A patch that passes, on a branch, for a person to judge. `intent` is the author's commit that it concerns. */
interface ProposedPatch extends Landed {
  reason: string;
  intent?: string;
  /** What the passing runs could not show. */
  confidenceReason?: string;
  take: string;
}

export type HealResult = {
  check: string;
  attempts: Attempt[];
  notes: string[];
  /** Why the copy may not behave like the project. It is among the notes too. */
  doubt?: string;
  /** The project's own command that mended the failure, or a part of it. */
  fixer?: string;
  failure?: Triage;
  usage?: Usage;
} & (
  | { outcome: 'green' | 'flaky' }
  | {
      outcome: 'healed';
      confidence: Confidence;
      confidenceReason?: string;
      branch: string;
      commit: string;
      onUncommitted: boolean;
      take: string;
      applied: boolean;
    }
  | { outcome: 'escalated'; reason: string; report?: string; proposal?: ProposedPatch }
);

async function openRepository(cwd: string): Promise<Project> {
  const top = await topLevel(cwd);
  if (top) return openProject(top);
  throw new UserError(
    'heal puts its fix on a branch, and this folder is not in a git repository. Run it in one, or run git init.',
  );
}

const some = (paths: string[]): string =>
  paths.slice(0, NAMED_FILES).join(', ') +
  (paths.length > NAMED_FILES ? ` and ${paths.length - NAMED_FILES} more` : '');

function doubtAbout({ tied, exits }: Copy, sandboxFault: string | undefined): string | undefined {
  const reasons = [
    tied.size > 0 &&
      `The copy is at another path than the project (${sandboxFault}), and the project's path is written in ${some([...tied].sort())}.`,
    exits.size > 0 &&
      `Links lead out of the project, to files that were not copied and that the check may have changed: ${some([...exits].sort())}.`,
  ].filter(Boolean);
  if (reasons.length === 0) return undefined;
  return `${reasons.join(' ')} The result may differ in the project: run the check there to be sure.`;
}

/** Runs a check in a copy of the working tree and, if it fails, takes it through the tiers. */
export async function healLocally(request: HealRequest): Promise<HealResult> {
  const { scratch, signal, progress, warn } = request;
  const { folder } = scratch;
  const cwd = fs.realpathSync.native('.');
  const [{ root, config }, user] = await Promise.all([openRepository(cwd), loadUserConfig(process.env)]);
  const settings = projectSettings(user, root, process.env);
  const checks = chooseChecks(root, cwd, request.words, settings, config.heal);
  const check = await redact(checks.target.name);
  const model = personalModel({ flag: request.model, user, config: { ...config, maxCostUsd: config.heal.maxCostUsd } });

  progress(`Running ${check} in a scratch copy`);
  const { commit, hasUncommitted, hidden } = await commitWorkingTree(root, folder);
  const sandboxFault = request.sandbox ? await sandboxFaultHere(root) : 'you passed --no-sandbox';
  const copy = await planCopy(root, folder, commit, !sandboxFault);
  const sandbox = { root, copy, env: await checkEnvironment(process.env, root, copy.isMounted ? root : copy.path) };
  const run = createRunner(sandbox, { scratch, signal, timeoutSeconds: request.timeout ?? config.heal.timeoutSeconds });
  const first = await run(checks.target, commit, false);
  if (first.run.status === 'not-run') throw new UserError(`${first.run.reason}. Check the command and PATH.`);
  const doubt = doubtAbout(copy, sandboxFault);
  if (first.run.status === 'red') progress(`It failed (${first.run.failure.class}): ${first.run.failure.headline}`);
  const notes = new Set<string>();
  const note = (text: string): void => {
    if (!notes.has(text)) warn(text);
    notes.add(text);
  };
  if (doubt) note(doubt);
  if (copy.withheld.length > 0) note(`Not copied, since they may hold secrets: ${copy.withheld.join(', ')}.`);
  if (first.run.status === 'green') {
    if (!doubt) await removeReport(root, check);
    await setRef(root, greenRef(check), commit);
    return { outcome: 'green', check, attempts: [], notes: [...notes], doubt };
  }

  const { failure } = first.run;
  const id = `${new Date().toISOString().slice(0, 10)}-${randomBytes(3).toString('hex')}`;
  if (hidden.length > 0) {
    note(`Edits that you told git to overlook count as uncommitted work, and are in heal's commits: ${some(hidden)}.`);
  }
  const place = { root, folder, commit, id, checks, run, progress, note, sandboxFault };
  const change = memoizedByArguments(() => authorsChange(root, check, commit));
  const isFar = await isFarFromChange(failure, change);
  const started = startHeal(failure, { knownFlake: await isKnownFlake(root, failure, warn), mayRetry: true, isFar });
  const standing = await healWithoutModel({ state: started, log: first.log, commit }, config.heal.fixers, {
    ...place,
    copy,
    authorsChange: change,
  });
  const { fixer, commit: base } = standing;
  const verifier = createVerifier({ ...place, commit: base });
  const snapshot = await commitSnapshot(root, base);
  const { state, outcome } = await drive(standing.state, {
    workspace: {
      check,
      config,
      snapshot,
      log: standing.log,
      sinceGreen: () => changeSinceGreen(root, check, commit),
      authorsChange: change,
      searchLimit: SEARCH_LIMIT,
      installed: (path) => openInstalled(root, path),
      hostTools: {
        history: historyTool(root, base, snapshot),
        ...(!sandboxFault && { run: runTool(run, copy, base) }),
      },
    },
    model,
    verify: verifier.verify,
    progress,
  });

  const last = state.attempts.at(-1);
  const fixed = (outcome.kind === 'healed' || isProposal(outcome)) && !last?.fixer ? last?.fix?.files : undefined;
  const unjudged = unjudgedAmong(fixed?.map(([path]) => path) ?? []);
  if (unjudged.length > 0) note(`The guard cannot read ${unjudged.join(', ')}. Review that part yourself.`);
  const usage = 'usage' in model ? model.usage() : undefined;
  const common = { check, fixer, failure: state.failure, attempts: state.attempts, notes: [...notes], doubt, usage };
  if (outcome.kind === 'escalated') {
    const { onEscalate } = settings;
    const askTask = (): Promise<string | undefined> =>
      activeTask(settings.task, { cwd: root, env: process.env, signal }).catch(() => {
        warn('The `task` command failed, so the task id is empty. Check it in your Driftmend settings.');
        return undefined;
      });
    const taskId = onEscalate && (request.task ?? (await askTask()));
    const appendix = await appendixOf(verifier, notes);
    const reservation = last?.reservation;
    const landed = isProposal(outcome) ? await land(root, commit, id, state, fixer) : undefined;
    const proposal = landed &&
      reservation && {
        ...landed,
        reason: reservation.reason,
        intent: reservation.commit,
        confidenceReason: outcome.escalation.confidenceReason,
        take: takeCommand(root, landed.branch, hasUncommitted),
      };
    const { report, problems } = await escalate(root, state, {
      check,
      commit,
      branch: landed?.branch,
      taskId,
      onEscalate,
      appendix,
      signal,
    });
    for (const problem of problems) warn(problem);
    return {
      outcome: 'escalated',
      reason: escalationLine(state),
      report,
      proposal,
      ...common,
      notes: [...common.notes, ...problems],
    };
  }
  await recordIncident(root, state, check, commit).catch((error: Error) =>
    warn(`The incident could not be recorded: ${error.message}`),
  );
  if (outcome.kind === 'healed') {
    const { confidence, confidenceReason } = outcome;
    const landed = await land(root, commit, id, state, fixer, confidence);
    const take = takeCommand(root, landed.branch, hasUncommitted);
    const applied = request.apply === true && (await applyFix(root, landed.commit));
    if (applied) await removeReport(root, check);
    else if (request.apply) warn('The fix was not applied: its files have changed since the check ran.');
    return {
      outcome: 'healed',
      confidence,
      confidenceReason,
      ...landed,
      onUncommitted: hasUncommitted,
      take,
      applied,
      ...common,
    };
  }
  await removeReport(root, check);
  await setRef(root, greenRef(check), commit);
  return { outcome: 'flaky', ...common };
}
