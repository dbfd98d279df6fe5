import type { Config } from '../config/config.ts';
import type { DiagnosisRequest } from '../drift/diagnosis.ts';
import type { AnswerStore } from '../model/model.ts';
import { keepAnswers } from '../proposals/kept-answers.ts';
import { explained, isDenied } from './api.ts';
import { readConfig } from './config.ts';
import { openBookkeeper } from './confirm/bookkeeper.ts';
import { type CommandContext, obeyCommands } from './confirm/obey.ts';
import { type PullState, readPull, readPullState } from './pull.ts';
import { type Examination, examinePull } from './review/examine.ts';
import { type Delivery, postReview } from './review/post.ts';
import { type Conversation, hasPosted, isAnothers, readPosted } from './review/posted.ts';
import { trackedIn } from './review/tracked.ts';

export interface Visit {
  conversation: Conversation;
  /** `review` for a new head. `follow-up`, for a comment or closing, asks a model only about a command's commit. */
  purpose: 'review' | 'follow-up';
  modelFor(config: Config, answers: AnswerStore): DiagnosisRequest['model'];
  /** Overrides the configuration's. */
  readCode?: boolean;
  /** The path of the workflow whose check fails on findings. It is run again after a rejection. */
  workflow?: string;
  /** Set when the App reviews in place of the Action: what the App has read already. */
  standsIn?: { state: PullState; config: Config };
  /** Called before the diagnosis is posted, which can fail. */
  onExamined?(examination: Examination): Promise<void>;
  warn(message: string): void;
}

export interface Attendance extends Examination {
  delivery: Delivery;
}

async function obeyIfAllowed(context: CommandContext, { warn }: Visit): Promise<void> {
  try {
    await obeyCommands(context);
  } catch (error) {
    if (!isDenied(error)) throw error;
    warn('A command was not answered: the token may not write to the pull request.');
  }
}

/** Whether a command made the head commit, and no model has read it. GitHub may never start that commit's own run. */
function awaitsReview({ state: { head }, posted }: CommandContext): boolean {
  const last = posted.summary?.record;
  if (last?.head === head && !last.unchecked) return false;
  return trackedIn(posted).some(({ command, commit }) => command !== undefined && commit === head);
}

/**
 * Brings a pull request up to date from its current state on GitHub, whatever event led here: answers commands,
 * reviews the head, marks what was mended and writes the ledger. Safe to repeat, but run one at a time for each pull
 * request. Gives nothing when a follow-up had nothing to look at.
 */
export async function attendPull(visit: Visit): Promise<Attendance | undefined> {
  const { conversation, purpose, workflow, standsIn, warn } = visit;
  const { repository, number } = conversation;
  const [found, configured, read] = await Promise.all([
    standsIn?.state ?? readPullState(repository, number),
    standsIn?.config ?? readConfig(repository),
    readPosted(conversation),
  ]);
  const config = { ...configured, readCode: visit.readCode ?? configured.readCode };
  if (found.outside && isAnothers(conversation, read) && (standsIn || purpose === 'follow-up')) return undefined;
  const context: CommandContext = { conversation, state: found, config, posted: read, workflow };
  if (!standsIn || hasPosted(read)) {
    await explained('carry out a command', 'pull-requests: write', obeyIfAllowed(context, visit));
  }
  const { state, posted } = context;
  if (purpose === 'follow-up' && !hasPosted(posted) && (state.open || !config.ledger)) return undefined;

  const [pull, bookkeeper] = await Promise.all([
    readPull(repository, state),
    config.ledger ? openBookkeeper(repository, warn) : undefined,
  ]);
  const answers = keepAnswers(posted.summary?.record?.answers ?? [], bookkeeper?.answers);
  const asks = state.open && (purpose === 'review' || awaitsReview(context));
  const unavailable = state.open ? 'this commit has not been reviewed yet' : 'the pull request is closed';
  const model = asks ? visit.modelFor(config, answers) : { unavailable };
  const examination = await examinePull({ pull, config, posted }, model, bookkeeper?.rejections);
  await visit.onExamined?.(examination);

  const posting = { ...examination, conversation, answers: answers.list(), asked: asks };
  const { delivery, tracked } = await postReview(posting).catch(async (error: unknown) => {
    // Save the model's answers, which cost money, even if posting failed. Report the first failure.
    await bookkeeper?.record(pull, []).catch(() => {});
    throw error;
  });
  const isOurs = delivery !== 'taken' && (delivery !== 'read-only' || !pull.outside);
  if (isOurs) await bookkeeper?.record(pull, tracked);
  return { ...examination, delivery };
}
