import * as core from '@actions/core';
import type { ShownDiagnosis } from '../drift/review/shown.ts';
import { semanticGap } from '../drift/semantic-gap.ts';
import { attendPull, type Visit } from '../github/attend.ts';
import { ownAuthors } from '../github/identity.ts';
import { permalinks } from '../github/review/update.ts';
import { modelOf, repositoryOf } from './connect.ts';
import { failsOn } from './inputs.ts';
import { type Job, workflowPath } from './job.ts';
import { annotateFindings, logText, reportDelivery, reportDiagnosis, warn } from './report.ts';

const PULL_EVENTS = ['pull_request', 'pull_request_target'];
const COMMENT_EVENTS = ['issue_comment', 'pull_request_review_comment'];

async function visitTo(number: number, job: Job): Promise<Omit<Visit, 'purpose'>> {
  const repository = repositoryOf(job);
  return {
    conversation: { repository, number, authors: await ownAuthors(repository.api) },
    modelFor: (config, answers) => modelOf(job, config, answers),
    readCode: job.inputs.readCode,
    warn,
  };
}

async function review(number: number, job: Job): Promise<0 | 1> {
  const visit = await visitTo(number, job);
  let unposted: ShownDiagnosis | undefined;
  const attendance = await attendPull({
    ...visit,
    purpose: 'review',
    onExamined(examination) {
      unposted = examination.diagnosis;
      return reportDiagnosis(examination, permalinks(visit.conversation.repository, examination.pull));
    },
  }).catch((error: unknown) => {
    if (unposted) annotateFindings(unposted);
    throw error;
  });
  if (!attendance) return 0;
  const { delivery, diagnosis, pull } = attendance;
  await reportDelivery(delivery, diagnosis, pull.outside);

  const { verdict } = diagnosis;
  const { inputs } = job;
  if (!failsOn(inputs, verdict)) return 0;
  core.error(`The verdict is ${verdict}, and \`fail-on\` is ${inputs.failOn}.`);
  return 1;
}

/** `mode: review`. Attends to the event's pull request, and gives the exit code. */
export async function attendEvent(job: Job): Promise<0 | 1> {
  const { inputs, eventName, payload } = job;
  const number = payload.pull_request?.number ?? (payload.issue?.pull_request ? payload.issue.number : undefined);
  const isPull = PULL_EVENTS.includes(eventName) && number !== undefined;
  if (isPull && payload.action !== 'closed') return review(number, job);

  core.setOutput('semantic', 'skipped');
  if (!isPull && !COMMENT_EVENTS.includes(eventName)) {
    // Not an error: a required check has to pass in a merge queue too.
    const event = logText(`a \`${eventName}\` event`);
    core.warning(
      `Nothing was checked: Driftmend reviews pull requests, and this is ${event}. Use \`on: pull_request\`.`,
    );
  } else if (number === undefined) core.info('This comment is not on a pull request.');
  else {
    const workflow = inputs.failOn === 'never' ? undefined : workflowPath(job);
    const attendance = await attendPull({ ...(await visitTo(number, job)), purpose: 'follow-up', workflow });
    const semantic = attendance?.diagnosis.semantic;
    if (semantic?.status === 'failed') warn(semanticGap(semantic) ?? '');
  }
  return 0;
}
