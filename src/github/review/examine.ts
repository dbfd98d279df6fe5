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
  const diagnosis = await diagnose({
    snapshot: pull.snapshot,
    change: pull.change,
    history: NO_HISTORY,
    config,
    model: modelFor(config, answers),
    known: knownContradictions(posted),
  });
  return { conversation, pull, diagnosis: await showDiagnosis(diagnosis), answers: answers.list() };
}
