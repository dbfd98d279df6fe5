import { parse } from 'yaml';
import { scriptedHealer } from '../anthropic/healer.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { startTotal, TOTAL } from '../app/story.ts';
import { isTrue } from '../github/ci/expressions.ts';
import { runAction } from '../github/runner.ts';
import { startGitHub } from '../github/stand-in.ts';
import { source } from '../init/support.ts';

export const HEAL = '.github/workflows/driftmend-heal.yml';
export const CI = '.github/workflows/ci.yml';
export const EXAMPLE = source('examples/driftmend-heal.yml');

/** The project's CI, which a workflow's own token can start too. */
export const DISPATCHED = {
  [CI]: TOTAL[CI].replace('  pull_request:', '  pull_request:\n  workflow_dispatch:'),
  '.github/driftmend.yml': 'heal:\n  push: true\n  dispatch: [ci.yml]\n',
};

/** Gives an event to the workflow as GitHub would: no job unless its `if` holds, and a token with its permissions. */
export function deliver(github, eventName, event, { workflow = EXAMPLE, login, inputs, env } = {}) {
  const { heal: job } = parse(workflow).jobs;
  if (!isTrue(job.if, { status: {}, github: { event_name: eventName, event } })) return undefined;
  return runAction(github, {
    workflow: HEAL,
    eventName,
    event,
    token: github.token({ permissions: job.permissions, login }),
    inputs: { mode: 'heal', ...inputs },
    env: { GITHUB_JOB: 'heal', DRIFTMEND_POLL_SECONDS: '0.2', ...env },
  });
}

async function open(dir, { script, onQuestion, ...options }) {
  const github = await startGitHub(dir, options);
  github.enableCi();
  if (!script) return { dir, github };
  const healer = scriptedHealer(script);
  const anthropic = await startAnthropic((...request) => {
    onQuestion?.(dir);
    return healer(...request);
  });
  return { dir, github, anthropic };
}

/** A test of a repository that has the workflow. Without `script`, it has no key. */
export const withHealing =
  ({ files, script, workflow = EXAMPLE, login, ...options }, body) =>
  async () => {
    const world = await startTotal(open, { [HEAL]: workflow, ...files }, { script, ...options });
    const { github, anthropic } = world;
    const start = (name, event, { env, ...more } = {}) =>
      deliver(github, name, event, { workflow, login, env: { ...anthropic?.env, ...env }, ...more });
    async function succeed(...delivery) {
      const result = await start(...delivery);
      expect(result).toMatchObject({ code: 0, annotations: [] });
      return result;
    }
    /** The event of the branch's last run of CI, once that has ended. */
    async function ending(branch) {
      await github.ciIdle();
      const run = github.runs.findLast(({ head_branch, path }) => head_branch === branch && path === CI);
      return { action: 'completed', workflow_run: { ...run } };
    }
    try {
      await body({
        ...world,
        start,
        ending,
        afterCi: async (branch, more) => succeed('workflow_run', await ending(branch), more),
        onSchedule: (more) => succeed('schedule', { schedule: '17 */4 * * *' }, more),
        command: (pull, author, text) => succeed('issue_comment', pull.comment(author, text).event),
        /** How CI ran on the attempts. */
        trials: () =>
          github.runs
            .filter(({ head_branch }) => head_branch.includes('/attempt-'))
            .map(({ event, conclusion }) => `${event} ${conclusion}`),
      });
    } finally {
      await anthropic?.close();
      await github.close();
    }
  };
