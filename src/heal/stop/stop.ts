import { resolve } from 'node:path';
import { loadUserConfig, type ProjectSettings, projectSettings } from '../../config/user.ts';
import { gitOrUndefined } from '../../repo/git.ts';
import { clip, oneLine } from '../../text/markdown.ts';
import { redact } from '../../text/redact.ts';
import { escalate, isKnownFlake, recordIncident } from '../local/escalate.ts';
import { removeReport } from '../local/report-file.ts';
import { advance, nextStep, startHeal } from '../machine.ts';
import { type HealState, MAX_ATTEMPTS } from '../state.ts';
import type { Triage } from '../triage/result.ts';
import { chooseCheck, type StopCheck } from './check.ts';
import { blockReason } from './message.ts';
import { oncePerStop, type Session } from './session.ts';

/** Undefined lets Claude stop, and says nothing. */
type Answer = { decision: 'block'; reason: string } | { systemMessage: string } | undefined;

/** One Stop event of Claude Code. */
export interface StopRequest {
  /** Where the session was started. The person's settings for this folder decide. */
  project: string;
  /** The project, or the worktree or repository inside it where Claude works now. */
  workingRoot(): Promise<string>;
  sessionId: string;
  /** Claude went on working because a hook blocked its last stop. */
  followsBlock: boolean;
  /** The hook was started by the plugin, and not by the person's settings. */
  byPlugin: boolean;
  startedAt: number;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
}

interface Stop extends StopRequest {
  /** Where the check runs. */
  root: string;
  settings: ProjectSettings;
}

const tell = async (text: string): Promise<Answer> => ({
  systemMessage: `Driftmend: ${clip(oneLine(await redact(text)).trim(), 2000)}`,
});

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const unchecked = (error: unknown): Promise<Answer> => tell(`the work was not checked: ${messageOf(error)}`);

const headOf = async (root: string): Promise<string> =>
  (await gitOrUndefined(root, ['rev-parse', '--verify', 'HEAD'])) ?? 'no commit';

/** The project, or its worktree while Claude works there. The person did not opt in for another repository inside it. */
async function checkedRoot({ project, workingRoot }: StopRequest): Promise<string> {
  const inner = await workingRoot();
  if (inner === project) return project;
  const storeOf = async (folder: string): Promise<string> =>
    resolve(folder, (await gitOrUndefined(folder, ['rev-parse', '--git-common-dir'])) ?? '');
  return (await storeOf(inner)) === (await storeOf(project)) ? inner : project;
}

/** The state after a red run and any re-run that is due. */
async function afterRetry(root: string, check: StopCheck, failure: Triage): Promise<HealState> {
  const state = startHeal(failure, { knownFlake: await isKnownFlake(root, failure), mayRetry: true });
  return nextStep(state).kind === 'retry' ? advance(state, { kind: 'retried', run: await check.run() }) : state;
}

async function recordFlake(root: string, check: StopCheck, state: HealState): Promise<Answer> {
  try {
    await recordIncident(root, state, check.name, await headOf(root));
    return undefined;
  } catch (error) {
    return tell(`${check.name} passed on a re-run, which could not be recorded: ${messageOf(error)}`);
  }
}

/** The first failure, and as each attempt's setback the failure that the next stop showed. */
const history = (first: Triage, later: readonly Triage[]): HealState =>
  later.reduce(
    (state, { headline, excerpt }, index) => {
      const next = advance(state, { kind: 'stumbled', attempt: index + 1, why: `the check still failed: ${headline}` });
      const attempts = next.attempts.map((attempt, at) =>
        at === index && attempt.setback ? { ...attempt, setback: { ...attempt.setback, output: excerpt } } : attempt,
      );
      return { ...next, attempts };
    },
    startHeal(first, { knownFlake: false, mayRetry: false }),
  );

async function giveUp(
  { root, settings, signal }: Stop,
  check: StopCheck,
  rounds: Triage[],
  last: Triage,
): Promise<Answer> {
  const [first = last, ...later] = [...rounds, last];
  const news = `${check.name} still fails after ${MAX_ATTEMPTS} attempts: ${clip(last.headline, 300)}`;
  const { report, problems } = await escalate(root, history(first, later), {
    check: check.name,
    commit: await headOf(root),
    taskId: check.taskId,
    onEscalate: settings.onEscalate,
    signal,
  });
  return tell([report ? `${news} (see ${report})` : news, ...problems].join('. '));
}

async function answerStop(stop: Stop, session: Session): Promise<Answer> {
  const { root, settings, followsBlock, byPlugin, env, signal } = stop;
  const check = await chooseCheck(root, settings, env, signal);
  // Another task has its own attempts, but changing tasks must not prolong a run of blocks.
  if (check.taskId !== session.taskId && !followsBlock) session.rounds = [];
  session.taskId = check.taskId;

  const run = await check.run();
  const state = run.status === 'red' ? await afterRetry(root, check, run.failure) : undefined;
  if (!state || state.outcome?.kind === 'flaky') {
    session.rounds = [];
    session.escalated = [];
    await removeReport(root, await redact(check.name));
    return state && recordFlake(root, check, state);
  }

  const { failure } = state;
  const key = `${failure.fingerprint} ${check.taskId ?? ''}`;
  if (session.escalated.includes(key)) {
    session.rounds = [];
    return undefined;
  }
  if (session.rounds.length < MAX_ATTEMPTS) {
    const round = session.rounds.push(failure);
    return { decision: 'block', reason: blockReason(await redact(check.name), failure, round, byPlugin) };
  }
  session.escalated.push(key);
  return giveUp(stop, check, session.rounds.splice(0), failure);
}

async function answerOnce(request: StopRequest): Promise<Answer> {
  const { project, env } = request;
  const settings = projectSettings(await loadUserConfig(env), project, env);
  if (!settings.stopHook) return undefined;
  const stop = { ...request, root: await checkedRoot(request), settings };
  return oncePerStop(project, request, (session) => answerStop(stop, session).catch(unchecked));
}

/** Runs the project's check when Claude wants to stop. A fault of the set-up is told to the person, and never blocks. */
export const checkStop = (request: StopRequest): Promise<Answer> => answerOnce(request).catch(unchecked);
