import { isDeepStrictEqual } from 'node:util';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { WRITER } from '../github/fixture.ts';
import { createFaults, FAULT_SEED, FAULTS, seededFault } from '../support/faults.ts';
import { git } from '../support/repo.ts';
import { expireDeadlines } from '../support/warm.ts';
import { checkpoint, stateOf } from './state.ts';
import { filler, idIn, LEDGER_ON, said, TABS, withPull } from './support.ts';

const isFull = FAULT_SEED === 'all';
const faults = createFaults();

/** A contradiction that gets a review comment, and a stale path that only the summary can show. */
const SETTING = {
  base: { ...TABS.base, ...LEDGER_ON, 'web/AGENTS.md': 'Start at `web/old.ts`.\n', 'web/old.ts': filler(9) },
  change: { ...TABS.change, 'web/old.ts': null, 'web/new.ts': filler(9) },
  script: faults.script(scriptedDiagnostician(TABS.script)),
};

/** Each gives the event of a pull request that has had its review. */
const LOOPS = {
  review: undefined,
  apply: (pull) => ({
    eventName: 'pull_request_review_comment',
    event: pull.reply('maintainer', pull.reviewComments[0].id, '/driftmend apply').event,
  }),
  reject: (pull) => ({
    eventName: 'issue_comment',
    event: pull.comment('maintainer', `/driftmend reject ${idIn(pull.issueComments[0])} It is built.`).event,
  }),
  acceptance(pull) {
    pull.acceptSuggestions([pull.reviewComments[0].id], 'maintainer');
    return { event: pull.event('synchronize') };
  },
  closing: (pull) => ({ event: pull.close() }),
};

/**
 * How long a fault lasts. `once`: a retry succeeds. `insists`: the retries fail too, and nothing else does, which shows
 * an error that is swallowed. `outage`: all that follows fails, so the run dies there.
 */
function casesFor({ key, name, isWrite }) {
  const lasting = isFull ? ['once', 'insists', 'outage'] : [isWrite ? 'outage' : 'insists'];
  return (isFull ? FAULTS : [seededFault(FAULT_SEED, key)])
    .flatMap((kind) => lasting.map((lasts) => ({ key, name, kind, lasts })))
    .filter(({ lasts }) => !(lasts === 'insists' && name.endsWith('/reviews'))); // Then the summary takes the findings.
}

function plan({ key, name, kind, lasts }) {
  let hasBegun = false;
  const choose = (request) => {
    if (request.key !== key) return hasBegun && lasts === 'insists' && request.name === name ? '500' : undefined;
    hasBegun = true;
    if (kind === 'timeout') expireDeadlines();
    return kind;
  };
  faults.failWhen(choose, { outage: lasts === 'outage' });
}

/** Fails the first attempt of every request to GitHub. */
function stumble() {
  const retried = new Set();
  faults.failWhen(({ key, name, method, path, body }) => {
    const request = JSON.stringify([method, path, body]);
    if (name === 'model' || retried.delete(request)) return undefined;
    retried.add(request);
    return ['500', 'timeout'].includes(seededFault(FAULT_SEED, key)) ? '500' : 'lost';
  });
}

async function check(prepare, world) {
  const { dir, github, model, pull, run } = world;
  git(dir, 'switch', '--quiet', 'main');
  github.addUser('maintainer');
  faults.watch(github);
  const env = { ...model.env, DRIFTMEND_GITHUB_TIMEOUT: '3' };
  const options = { token: github.token(WRITER), inputs: { 'fail-on': 'hard' }, env, event: pull.event() };
  faults.clear();
  if (prepare) {
    await run(options);
    Object.assign(options, prepare(pull));
  }
  // By default, the reads that a review makes too are made fatal only there.
  const shared = faults.seen.filter(({ isWrite, name }) => !isFull && !isWrite && name !== 'model');
  const restore = checkpoint(world);

  async function attempt(before) {
    const result = await run(options);
    const { answers, ...state } = await stateOf(world);
    const paid = faults.seen.filter(({ name, fault }) => name === 'model' && !fault).length;
    return {
      code: result.code,
      said: said(result),
      state,
      answers,
      paid,
      gained: answers.length - before.answers.length,
    };
  }
  const { answers, ...state } = await stateOf(world);
  const start = { answers, state };
  faults.clear();
  const clean = await attempt(start);
  const cases = faults.seen.filter(({ key }) => !shared.some((read) => read.key === key)).flatMap(casesFor);
  expect(clean.state).not.toEqual(start.state);

  restore();
  stumble();
  expect(await attempt(start)).toEqual(clean);

  // Equal states have equal futures, so each is taken to its end once.
  const tried = [start];
  for (const one of cases) {
    restore();
    plan(one);
    const failed = await attempt(start);
    // Unfinished work fails the job. Only the model's part may be left with a warning.
    const saysNothing =
      failed.code === clean.code && (one.name !== 'model' || isDeepStrictEqual(failed.said, clean.said));
    expect({
      ...one,
      wasMet: faults.seen.some(({ fault }) => fault),
      stacks: failed.said.filter((line) => line.includes('    at ')),
      paidTwice: failed.paid > clean.paid,
      state: saysNothing ? failed.state : clean.state,
    }).toEqual({ ...one, wasMet: true, stacks: [], paidTwice: false, state: clean.state });
    if (tried.some(({ state, answers }) => isDeepStrictEqual([state, answers], [failed.state, failed.answers])))
      continue;
    tried.push(failed);

    faults.clear();
    const next = await attempt(failed);
    // Each answer that it paid for is one more in store, so none was there before.
    expect({ ...one, ...next }).toEqual({
      ...one,
      ...clean,
      answers: next.answers,
      paid: next.gained,
      gained: next.paid,
    });
  }
}

for (const [loop, prepare] of Object.entries(LOOPS)) {
  test(
    `${loop}: whichever request fails, the next run ends where a clean one does`,
    withPull(SETTING, (world) => check(prepare, world)),
    isFull ? 3_600_000 : 240_000,
  );
}
