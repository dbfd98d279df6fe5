import * as core from '@actions/core';
import { context } from '@actions/github';
import { defaults } from '@actions/github/lib/utils';
import { createOctokit } from '../github/client.ts';
import { ownAuthors } from '../github/identity.ts';
import { examinePull } from '../github/review/examine.ts';
import { permalinks, postReview } from '../github/review/post.ts';
import { connectModel } from '../model/connect.ts';
import { readInputs } from './inputs.ts';
import { annotateFindings, logText, reportDelivery, reportDiagnosis } from './report.ts';

const PULL_EVENTS = ['pull_request', 'pull_request_target'];

/** Reviews the event's pull request, and gives the exit code. */
export async function run(): Promise<0 | 1> {
  const inputs = readInputs();
  const number = context.payload.pull_request?.number;
  if (!PULL_EVENTS.includes(context.eventName) || number === undefined) {
    // Not an error: a required check has to pass in a merge queue too.
    const event = logText(`a \`${context.eventName}\` event`);
    core.warning(
      `Nothing was checked: Driftmend reviews pull requests, and this is ${event}. Use \`on: pull_request\`.`,
    );
    core.setOutput('semantic', 'skipped');
    return 0;
  }

  const { apiUrl, graphqlUrl, serverUrl, repo: name } = context;
  // The toolkit's fetch goes through the runner's proxy.
  const api = createOctokit({ token: inputs.token, apiUrl, graphqlUrl, fetch: defaults.request?.fetch });
  const repository = { api, name, webUrl: `${serverUrl}/${name.owner}/${name.repo}` };
  const examination = await examinePull({ repository, number, authors: await ownAuthors(api) }, (config, answers) =>
    connectModel({
      id: inputs.model ?? config.model,
      apiKey: inputs.apiKey,
      env: process.env,
      maxCostUsd: config.maxCostUsd,
      answers,
    }),
  );

  const { diagnosis, pull } = examination;
  await reportDiagnosis(examination, permalinks(repository, pull));
  const delivery = await postReview(examination).catch((error: unknown) => {
    annotateFindings(diagnosis);
    throw error;
  });
  await reportDelivery(delivery, diagnosis, pull.outside);

  const { verdict } = diagnosis;
  if (inputs.failOn === 'never' || (verdict !== 'hard' && verdict !== inputs.failOn)) return 0;
  core.error(`The verdict is ${verdict}, and \`fail-on\` is ${inputs.failOn}.`);
  return 1;
}
