import * as core from '@actions/core';
import type { Identity } from '../model/credential.ts';
import type { Job } from './job.ts';

const AUDIENCE = 'https://api.anthropic.com';

/** GitHub gives these runs no identity token, whatever the workflow asks for. */
function isOutsideRun({ env, eventName, payload }: Job): boolean {
  const pull = payload.pull_request;
  const isFork = pull && pull.head?.repo?.id !== pull.base?.repo?.id;
  return env.GITHUB_ACTOR === 'dependabot[bot]' || (isFork === true && eventName !== 'pull_request_target');
}

/** This job's identity, by GitHub's OIDC provider. The toolkit masks each identity token itself. */
export function runnerIdentity(job: Job): Identity | { unavailable: string } {
  if (job.env.ACTIONS_ID_TOKEN_REQUEST_URL) return { token: () => core.getIDToken(AUDIENCE), mask: core.setSecret };
  if (isOutsideRun(job)) return { unavailable: 'runs for forks and Dependabot cannot sign in to the model' };
  return { unavailable: "keyless sign-in needs `id-token: write` under the job's `permissions:`" };
}
