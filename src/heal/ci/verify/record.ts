import type { HealContext } from '../context.ts';
import type { Incident } from '../incident.ts';
import type { Triggers } from './triggers.ts';

const KIND = 'verification';
const KEEP_DAYS = 90;

/** How the failed workflow is made to run on an attempt, by the event that its run will have. */
export type Route = { event: 'push' } | { event: 'pull_request'; base: string } | { event: 'workflow_dispatch' };

/** One commit that is put before CI. It is stored before its branch is made. */
export interface Trial {
  branch: string;
  commit: string;
  route: Route;
  draft?: number;
  /** When a dispatch was last sent, whether or not it arrived. */
  dispatchedAt?: number;
  /** When all that makes CI run had been done. */
  startedAt?: number;
  /** Since when the draft's runs have been waiting for a person's approval. */
  unapprovedSince?: number;
}

export type Ending = 'failed' | 'passed' | 'skipped';

/** What verifying one incident has learnt and made so far. */
export interface Verification {
  triggers?: Triggers;
  /** What the failed jobs did on the failing commit when another event ran them. */
  unfixed?: { push?: Ending; pull_request?: Ending };
  heldAt?: number;
  trials: Trial[];
}

export const readVerification = async ({ store }: HealContext, { id }: Incident): Promise<Verification> =>
  (await store.get<Verification>(KIND, id)) ?? { trials: [] };

export const saveVerification = ({ store }: HealContext, { id }: Incident, verification: Verification): Promise<void> =>
  store.put(KIND, id, verification, KEEP_DAYS);

export const dropVerification = ({ store }: HealContext, { id }: Incident): Promise<void> => store.delete(KIND, id);
