import { isImplementer, scriptedHealer } from '../anthropic/healer.ts';
import { textOf } from '../anthropic/stand-in.ts';
import { BROKEN, settingTo, startStory, statuses } from './voice-support.ts';

const mend = scriptedHealer([settingTo(4)]);
const giveUp = scriptedHealer([{ notCode: 'The total comes from another team.' }]);

/** Three pull requests, whose failures end as a flake, a fix and an escalation. */
export async function startThreeFailures(env) {
  const story = await startStory({ files: { '.github/driftmend.yml': 'heal:\n  push: true\n' }, env });
  const { github, anthropic } = story;
  story.script = (request) => (textOf(request).includes('total = 77') ? giveUp : mend)(request);
  const pulls = [];
  const made = (method, path) => github.requests.filter((one) => one.method === method && path.test(one.path)).length;

  return Object.assign(story, {
    fail() {
      pulls.push(story.propose('flaky', { flaky: '' }));
      pulls.push(story.propose('mendable', BROKEN));
      pulls.push(story.propose('hopeless', { 'sum.txt': 'total = 77\n' }));
    },
    /** All that may happen only once. */
    tally: () => ({
      reruns: made('POST', /rerun/),
      attempts: github.runs
        .flatMap(({ head_branch, event }) => head_branch.match(/attempt-\d+/)?.map((name) => `${name} ${event}`) ?? [])
        .sort(),
      pulls: github.pulls.slice(pulls.length).map(({ draft, state }) => `${draft ? 'draft' : 'fix'} ${state}`),
      issues: made('POST', /\/issues$/),
      comments: pulls.map((pull) => statuses(pull).length),
      questions: anthropic.requests.map((request) => (isImplementer(request) ? 'implement' : 'diagnose')).sort(),
    }),
  });
}

export const ONCE_EACH = {
  reruns: 1,
  attempts: ['attempt-1 pull_request', 'attempt-1 push'],
  pulls: ['draft closed', 'fix open'],
  issues: 1,
  comments: [0, 1, 1],
  questions: ['diagnose', 'diagnose', 'implement'],
};

/** Nothing is due, and no incident is waiting. */
export async function finished({ until, settled, app }, patienceMs) {
  await until(async () => {
    const { due, later } = await app.health();
    if (due + later > 0) return false;
    await settled();
    return (await app.health()).later === 0;
  }, patienceMs);
}

/** Calls `listener` as each request arrives: a write is then carried out, whatever becomes of the sender. */
export function onRequest({ requests }, listener) {
  requests.push = (request) => {
    listener(request);
    return Array.prototype.push.call(requests, request);
  };
}
