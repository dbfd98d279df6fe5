import type { Config } from '../../config/config.ts';
import type { ModelSource } from '../../model/stored-model.ts';
import type { Store } from '../../store.ts';
import type { HealEvent } from '../state.ts';
import type { Forge, WorkflowRun } from './forge.ts';
import type { CommandComment } from './posts.ts';

/** The host's settings. A repository's configuration can lower the caps, and not raise them. */
export interface HostLimits {
  attemptsPerDay: number;
  usdPerDay: number;
  /** How long to wait before looking again at a run whose event may never come. */
  pollSeconds: number;
  /** How long a run may take to appear, and to finish. */
  startSeconds: number;
  finishSeconds: number;
}

/** What one turn of work on a repository has. Its healing turns never overlap, and any turn can be cut short and repeated. */
export interface HealContext {
  host: 'app' | 'workflow';
  forge: Forge;
  defaultBranch: string;
  /** The account that Driftmend posts and commits as, such as `driftmend[bot]`. */
  login: string;
  /** What its token may do, by GitHub's names: `{ pull_requests: 'write' }`. */
  permissions: Readonly<Record<string, string | undefined>>;
  /** Whether its pushes and pull requests start CI unaided. Those of a workflow's own token do not. */
  startsCi: boolean;
  /** The default branch's, read once a turn. */
  config(): Promise<Config>;
  store: Store;
  limits: HostLimits;
  model: ModelSource;
  /** Of the App alone. Lets a model review a pull request from now on, and gives whether the App is its reviewer. */
  allowReview?(number: number): Promise<boolean>;
  /** Of the App alone. Whether the repository heals by a workflow: the App then only finishes what it has begun. */
  standsBack?(): Promise<boolean>;
  /** Of the workflow alone. Whether the team has chosen to have this run healed. The App heals any. */
  isChosen?(run: WorkflowRun): Promise<boolean>;
  /** With no model, a pull request's failure gets its status comment and no issue. */
  sparesIssues?: boolean;
  /** Sweeps read review threads too, for a third request. */
  sweepsThreads?: boolean;
  log(message: string, details?: object): void;
}

/** That something may have changed. It carries no state: the current one is read from GitHub. */
export type Signal =
  | { kind: 'run'; runId: number }
  | { kind: 'branch'; branch: string }
  | { kind: 'pull'; number: number }
  | ({ kind: 'comment' } & CommandComment)
  /** Look for the runs and commands whose event was lost. */
  | { kind: 'sweep' };

/** What came of working on a step: its result, or how long to leave it. A signal that concerns it ends the wait. */
export type StepResult = HealEvent | { kind: 'later'; seconds: number };

/** How long to wait for a person. What they do sends a signal that ends the wait sooner, unless it is lost. */
export const PERSON_SECONDS = 3600;
