import type { Config } from '../../config/config.ts';
import type { Model } from '../../model/model.ts';
import type { Store } from '../../store.ts';
import type { HealEvent } from '../state.ts';
import type { Forge } from './forge.ts';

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
  forge: Forge;
  defaultBranch: string;
  /** The account that Driftmend posts and commits as, such as `driftmend[bot]`. */
  login: string;
  /** What its token may do, by GitHub's names: `{ pull_requests: 'write' }`. */
  permissions: Readonly<Record<string, string | undefined>>;
  /** The default branch's, read once a turn. */
  config(): Promise<Config>;
  store: Store;
  limits: HostLimits;
  /** A model that stores each answer, and calls `onSpend` with the cost of each call as soon as it is known. */
  model(id: string, capUsd: number, onSpend: (usd: number) => Promise<void>): Model | { unavailable: string };
  /** Lets a model review a pull request from now on. Gives whether the App is the one to review it. */
  allowReview(number: number): Promise<boolean>;
  log(message: string, details?: object): void;
}

/** That something may have changed. It carries no state: the current one is read from GitHub. */
export type Signal =
  | { kind: 'run'; runId: number }
  | { kind: 'branch'; branch: string }
  | { kind: 'pull'; number: number }
  | { kind: 'comment'; number: number; commentId: number }
  /** Look for the runs and commands whose event was lost. */
  | { kind: 'sweep' };

/** What came of working on a step: its result, or how long to leave it. A signal that concerns it ends the wait. */
export type StepResult = HealEvent | { kind: 'later'; seconds: number };

/** How long to wait for a person. What they do sends a signal that ends the wait sooner, unless it is lost. */
export const PERSON_SECONDS = 3600;
