import type { Config } from '../../config/config.ts';
import { diagnose } from '../../drift/diagnose.ts';
import type { DiagnosisRequest } from '../../drift/diagnosis.ts';
import type { Finding } from '../../drift/finding.ts';
import type { AnswerStore } from '../../model/model.ts';
import { NO_HISTORY } from '../../repo/history.ts';
import { readConfig } from '../config.ts';
import { readPull } from '../pull.ts';
import { keepAnswers } from './memory.ts';
import type { Posting } from './post.ts';
import { type Conversation, type Posted, readPosted } from './posted.ts';
import { showDiagnosis } from './shown.ts';

export type ModelFor = (config: Config, answers: AnswerStore) => DiagnosisRequest['model'];

function knownContradictions({ comments, summary }: Posted): Finding[] {
  const all = [...comments.flatMap(({ findings }) => findings), ...(summary?.record?.findings ?? [])];
  const byId = new Map(all.filter(({ rule }) => rule === 'contradiction').map((finding) => [finding.id, finding]));
  return [...byId.values()];
}

/** Diagnoses a pull request's current head, with what our comments on it remember. Writes nothing. */
export async function examinePull(conversation: Conversation, modelFor: ModelFor): Promise<Posting> {
  const { repository, number } = conversation;
  const [pull, config, posted] = await Promise.all([
    readPull(repository, number),
    readConfig(repository),
    readPosted(conversation),
  ]);
  const answers = keepAnswers(posted.summary?.record?.answers ?? []);
  const model = modelFor(config, answers);
  const diagnosis = await diagnose({
    snapshot: pull.snapshot,
    change: pull.change,
    history: NO_HISTORY,
    config,
    model,
    known: knownContradictions(posted),
  });
  const { status, reason } = diagnosis.semantic;
  const unchecked = status === 'failed' || ('unavailable' in model && reason === model.unavailable);
  return { conversation, pull, unchecked, diagnosis: await showDiagnosis(diagnosis), answers: answers.list() };
}
