import { isImplementer, isPatchSceptic, scriptedHealer } from '../anthropic/healer.ts';
import { textOf } from '../anthropic/stand-in.ts';
import { BROKEN, CONFIG, settingTo, startTotal, statuses } from './story.ts';

const mend = scriptedHealer([settingTo(4)]);
const giveUp = scriptedHealer([{ notCode: 'The total comes from another team.' }]);

/** Changes whose failures end as a flake, a fix and an escalation. */
export const FAILURES = { flaky: { flaky: '' }, mendable: BROKEN, hopeless: { 'sum.txt': 'total = 77\n' } };

export const startFailures = (open, options) =>
  startTotal(
    open,
    { [CONFIG]: 'heal:\n  push: true\n' },
    { script: (request) => (textOf(request).includes('total = 77') ? giveUp : mend)(request), ...options },
  );

/** All that may happen only once in a repository. */
export const tally = ({ runs, pulls, issues }) => ({
  reruns: runs.reduce((sum, { run_attempt }) => sum + run_attempt - 1, 0),
  attempts: runs
    .filter(({ head_branch }) => head_branch.includes('/attempt-'))
    .map(({ event }) => event)
    .sort(),
  pulls: pulls
    .filter(({ head }) => head.startsWith('driftmend/'))
    .map(({ draft, state }) => `${draft ? 'draft' : 'fix'} ${state}`),
  issues: issues.length,
  comments: pulls.flatMap(statuses).length,
});

const NOTHING = { reruns: 0, attempts: [], pulls: [], issues: 0, comments: 0 };
const mendable = { ...NOTHING, attempts: ['pull_request', 'push'], pulls: ['draft closed', 'fix open'], comments: 1 };

export const ONCE = {
  flaky: { ...NOTHING, reruns: 1 },
  mendable,
  hopeless: { ...NOTHING, issues: 1, comments: 1 },
  all: { ...mendable, reruns: 1, issues: 1, comments: 2 },
};

export const questionOf = (request) => {
  if (isPatchSceptic(request)) return 'judge';
  return isImplementer(request) ? 'implement' : 'diagnose';
};

export const questions = ({ anthropic }) => anthropic.requests.map(questionOf).sort();

export function failAll(world) {
  for (const [branch, change] of Object.entries(FAILURES)) world.propose(branch, change);
}
