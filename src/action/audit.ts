import { isDeepStrictEqual } from 'node:util';
import * as core from '@actions/core';
import { notify } from '../audit/notify.ts';
import type { Audit } from '../audit/result.ts';
import { thresholdsOf } from '../audit/thresholds.ts';
import { fileNeeds, obstacleIn, PULLS_SETTING } from '../audit/weekly/issue.ts';
import { offerRepair } from '../audit/weekly/offer.ts';
import { largestShares, needsList, needsOf, report, standingDrift } from '../audit/weekly/report.ts';
import { headlineOf, isGreen } from '../audit/wording.ts';
import { unreadCodeText } from '../drift/coverage.ts';
import { explained } from '../github/api.ts';
import { askApp } from '../github/audit/ask-app.ts';
import { type Examined, examineRepository } from '../github/audit/examine.ts';
import { readConfig } from '../github/config.ts';
import { ownAuthors } from '../github/identity.ts';
import { paragraphs, prose } from '../text/markdown.ts';
import { modelOf, repositoryOf, throughProxy } from './connect.ts';
import { failsOn } from './inputs.ts';
import type { Job } from './job.ts';
import { addToJobSummary, READ_CODE_REMEDY, setOutputs, warn } from './report.ts';

function verdictOf(audit: Audit): 'none' | 'soft' | 'hard' {
  if (isGreen(audit)) return 'none';
  const { breaches, alarms, drift } = audit;
  return breaches.length + alarms.length > 0 || drift.some(({ severity }) => severity === 'hard') ? 'hard' : 'soft';
}

/** Outputs, the log and the job summary: what every audit leaves, whether or not it can post. */
async function reportAudit({ audit, memory, failure }: Examined): Promise<void> {
  const { metrics, drift, repairs, claims, usage, at } = audit;
  // Reaching the spending cap is how an audit ends.
  const semantic = claims.status === 'failed' && !failure ? 'ran' : claims.status;
  setOutputs({ verdict: verdictOf(audit), findings: drift, semantic, usage });
  core.setOutput('metrics', metrics);
  core.info(headlineOf(audit));
  await addToJobSummary(
    paragraphs(
      `## Weekly audit: ${isGreen(audit) ? 'green' : 'red'}`,
      needsList(needsOf(audit)),
      report(audit, memory.history, repairs.length > 0 ? at : undefined),
      largestShares(audit),
      audit.drift.length > 0 && paragraphs('### Standing drift', standingDrift(audit)),
      unreadCodeText(audit, READ_CODE_REMEDY),
    ),
  );
}

/** Gives one plain line on where to go next. */
async function deliver(examined: Examined): Promise<string | undefined> {
  const offer = await offerRepair(examined);
  const pull = 'pull' in offer ? offer.pull : undefined;
  if (pull?.open) core.setOutput('pull-request', pull.url);
  const compare = offer.kind === 'pushed' && !pull ? examined.forge.compareUrl : undefined;
  if (compare) warn(`Open the repair at ${compare}, or switch on "${PULLS_SETTING}".`);
  const standing = offer.kind === 'declined' ? 'was closed, and holds the same repair' : 'is open';
  const line = obstacleIn(offer, examined) ?? (pull && `[Pull request ${pull.number}](${pull.url}) ${standing}.`);
  if (line) await addToJobSummary(line);

  const issue = await fileNeeds(examined, offer);
  if (issue) core.setOutput('issue', issue);
  return [pull?.open ? pull.url : compare, issue].filter(Boolean).join(' ');
}

async function handOver({ repository, base }: Examined): Promise<string> {
  await askApp(repository, base.commit);
  const line = 'The Driftmend App was asked to repair what it can.';
  core.info(line);
  await addToJobSummary(prose(line));
  return line;
}

/** `mode: audit`. Gives the exit code. */
export async function audit(job: Job): Promise<0 | 1> {
  const { inputs, env } = job;
  const repository = repositoryOf(job);
  const { api, name } = repository;
  const [config, authors, described] = await Promise.all([
    readConfig(repository),
    ownAuthors(api),
    explained('read the repository', 'contents: read', api.rest.repos.get(name)),
  ]);
  const thresholds = thresholdsOf(config, env);
  const byApp = config.audit.deliver === 'app';
  if (byApp && !isDeepStrictEqual(thresholds, config.audit.thresholds)) {
    warn("The App does not see this workflow's variables. Set the thresholds in `audit.thresholds`.");
  }
  const { readCode = config.readCode } = inputs;
  if (byApp && readCode !== config.readCode) {
    warn("The App does not see this workflow's `read-code`. Set `readCode` in the configuration.");
  }
  const examined = await examineRepository({
    repository,
    defaultBranch: described.data.default_branch,
    authors,
    config: { ...config, readCode },
    thresholds,
    modelFor: byApp ? undefined : (answers) => modelOf(job, config, answers),
    warn,
  });
  await reportAudit(examined);
  if (examined.failure) warn(`The model's repairs may be missing: ${examined.failure.message}`);

  let next: string | undefined = "Nothing could be delivered: see the workflow's log.";
  try {
    next = await (byApp ? handOver(examined) : deliver(examined));
  } finally {
    const notice = { name: `${name.owner}/${name.repo}`, next };
    for (const warning of await notify(examined.audit, inputs.webhooks, notice, throughProxy)) warn(warning);
  }

  if (!failsOn(inputs, verdictOf(examined.audit))) return 0;
  core.error(`${headlineOf(examined.audit)} \`fail-on\` is ${inputs.failOn}.`);
  return 1;
}
