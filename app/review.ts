import { needsPerson } from '../src/errors.ts';
import { refusalIn } from '../src/github/api.ts';
import { attendPull, type Visit } from '../src/github/attend.ts';
import { mayWrite } from '../src/github/people.ts';
import { readPullState } from '../src/github/pull.ts';
import { openPurse } from '../src/model/allowance.ts';
import type { RepositoryContext } from './context.ts';

const KIND = 'pull-review';
/** That a maintainer asked for a review. A document of its own, since a review under way would overwrite the other. */
const ALLOWED = 'pull-allowed';
const KEEP_DAYS = 90;
const STRANGER = 'a model reads this pull request only after someone with write access comments `/driftmend review`';

interface ReviewRecord {
  outside: boolean;
  /** Whether a model may read it: its author has write access, or a maintainer asked for a review. */
  trusted: boolean;
  /** The head commit that needs no further review. */
  reviewed?: string;
}

/** Lets a model review a pull request from now on. Gives whether the App is the one to review it. */
export async function allowModel(context: RepositoryContext, number: number): Promise<boolean> {
  const { repository, store } = context;
  const { outside } =
    (await store.get<ReviewRecord>(KIND, String(number))) ?? (await readPullState(repository, number));
  if (!outside) return false;
  await store.put(ALLOWED, String(number), true, KEEP_DAYS);
  await context.queueReview(number);
  return true;
}

async function modelSource(context: RepositoryContext, trusted: boolean): Promise<Visit['modelFor']> {
  if (!trusted) return () => ({ unavailable: STRANGER });
  const { capUsd, leftUsd, spend } = await openPurse(context);
  if (leftUsd === 0) return () => ({ unavailable: `this repository has reached its cap of $${capUsd} a day` });
  return ({ model, maxCostUsd }) => context.model(model, Math.min(maxCostUsd, leftUsd), spend);
}

async function review(context: RepositoryContext, number: number): Promise<void> {
  const { repository, store, login } = context;
  const key = String(number);
  const known = await store.get<ReviewRecord>(KIND, key);
  if (known?.outside === false) return;
  const state = await readPullState(repository, number);
  const { outside, fork, author, head, open } = state;
  if (!outside) return store.put(KIND, key, { outside, trusted: true }, KEEP_DAYS);
  if (context.permissions.pull_requests !== 'write') {
    return context.log('No review: the App lacks `pull_requests: write`', { pull: number });
  }
  const isAllowed = (await store.get(ALLOWED, key)) !== undefined;
  const trusted = isAllowed || (known?.trusted ?? (!fork || (await mayWrite(repository, author))));
  const reviewed = known?.trusted === trusted ? known.reviewed : undefined;
  const isNew = open && reviewed !== head;
  const attendance = await attendPull({
    conversation: { repository, number, authors: [login] },
    purpose: isNew ? 'review' : 'follow-up',
    standsIn: { state, config: await context.config() },
    modelFor: await modelSource(context, trusted),
    warn: (message) => context.log(message, { pull: number }),
  });
  const isComplete = isNew && !(trusted && attendance?.unchecked);
  await store.put(KIND, key, { outside, trusted, reviewed: isComplete ? head : reviewed }, KEEP_DAYS);
}

/** The drift review of a pull request from a fork or Dependabot, on which the Action's token cannot post. */
export async function reviewOutsidePull(context: RepositoryContext, number: number): Promise<void> {
  await review(context, number).catch((error: unknown) => {
    const refusal = needsPerson(error) ? error.message : refusalIn(error);
    context.log('Could not review a pull request', { pull: number, refusal });
  });
}
