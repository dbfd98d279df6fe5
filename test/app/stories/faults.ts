import { RENAME, TABS, visible } from '../../action/support.ts';
import { scriptedDiagnostician } from '../../anthropic/diagnostician.ts';
import { scriptedHealer } from '../../anthropic/healer.ts';
import { textOf } from '../../anthropic/stand-in.ts';
import { createFaults, FAULT_SEED, FAULTS, seededFault } from '../../support/faults.ts';
import { git } from '../../support/repo.ts';
import { BROKEN, CONFIG, MENDED, settingTo, startTotal } from '../story.ts';
import { openAlone } from './shared.ts';

/** The longest back-off, and the longest deadline of a request. */
const [BACKOFF_SECONDS, DEADLINE_SECONDS] = [3600, 300];

const config = (push) => ({ [CONFIG]: `ledger: true\nheal:\n  push: ${push}\n` });

/** `rest()` lets the App get as far as it can. A review that the model failed waits for the next event of its `pull`. */
const LOOPS = {
  'a flake': {
    files: config(true),
    ending: /"attempts":\["flaky pull_request 2 success"\].*Record a failure: flaky/,
    async play(world, rest) {
      world.propose('flaky', { flaky: '' });
      await rest();
    },
  },
  'a fix': {
    files: { [CONFIG]: 'heal:\n  push: true\n' },
    script: scriptedHealer([settingTo(4)]),
    ending: /A fix passed CI/,
    async play(world, rest) {
      world.propose('topic', BROKEN);
      await rest();
    },
  },
  'an escalation': {
    script: scriptedHealer([{ notCode: 'The total comes from another team.' }]),
    ending: /Green again/,
    async play(world, rest) {
      world.push('main', BROKEN);
      await rest();
      world.push('main', MENDED);
      await rest();
    },
  },
  "a fork's review": {
    files: { ...RENAME.base, 'docs/CLAUDE.md': TABS.base['CLAUDE.md'], '.github/workflows/ci.yml': null },
    script: scriptedDiagnostician([{ ...TABS.script[0], path: 'docs/CLAUDE.md' }]),
    ending: /Code cannot be indented both ways/,
    async play(world, rest) {
      const change = { ...RENAME.change, 'docs/CLAUDE.md': TABS.change['CLAUDE.md'] };
      const pull = world.propose('patch-1', change, { author: 'stranger', fork: true });
      await rest(pull);
      pull.comment('maintainer', '/driftmend review');
      await rest(pull);
    },
  },
};

const plain = (name) => name.replace(/(downloads|heal)\/.*/, '$1');

/** All that people can see, without the ids, dates and token counts that differ from run to run. */
function endState({ github, dir, refs }) {
  const bodies = (comments = []) => comments.map((comment) => (comment.user.type === 'Bot' ? visible(comment) : ''));
  const describe = ({ title, state, draft, body, reviews, issueComments, reviewComments }) => ({
    ...{ title, state, draft, body, reviews: reviews?.length },
    comments: [...bodies(issueComments), ...bodies(reviewComments)],
  });
  const state = {
    attempts: github.runs.map((run) => `${run.head_branch} ${run.event} ${run.run_attempt} ${run.conclusion}`).sort(),
    threads: [...github.pulls, ...github.issues].map(describe),
    commitComments: bodies(github.commitComments),
    refs: refs('refs/'),
    commits: git(dir, 'log', '--all', '--format=%s').split('\n').sort(),
  };
  const text = JSON.stringify(state).replace(/\\n\\n<sub>`claude[^<]*<\/sub>/g, '');
  return JSON.parse(text.replace(/(?:\b|(?<=_r))[0-9a-f]{7,}\b|\d{4}-\d\d-\d\d/g, 'ID'));
}

/**
 * Plays a loop in which each request fails once, in the way that `kindOf` gives, and is then let through. A read counts
 * as new again after each write and each answer of the model. The App's retries ask for more, and that fails too.
 */
async function play({ files, script, play }, kindOf) {
  const faults = createFaults();
  const world = await startTotal(openAlone, files, { script: faults.script(script) });
  const { github, until, healthAtRest, skip } = world;
  const [failed, done] = [new Map(), new Set()];
  let sent = '';
  let answers = 0;
  let isHanging = false;
  let hasModelFailed = false;
  github.fail({
    choose({ body }) {
      // A retry makes new commits, and counts other tokens.
      sent = JSON.stringify(body)
        .replace(/[\w+/=]{40,}|<sub>.*/g, '')
        .replaceAll('\\n', '');
    },
  });
  faults.watch(github);
  faults.failWhen(({ name, isWrite, body }) => {
    const isModel = name === 'model';
    const key = `${plain(name)} ${isModel ? textOf(body) : isWrite ? sent : done.size}`;
    // An object that no ref names is neither progress nor a double.
    const isLasting = isWrite && !/access_tokens|git\/(trees|commits)$/.test(name);
    // Only a lost reply can double a write, so each write meets that too.
    const second = isLasting && failed.get(key) && failed.get(key) !== 'lost' ? 'lost' : undefined;
    const kind = failed.has(key) ? second : kindOf(`${plain(name)} ${failed.size}`);
    failed.set(key, kind);
    isHanging ||= kind === 'timeout';
    hasModelFailed ||= isModel && kind !== undefined;
    if (isModel && !kind) answers++;
    if (!kind && (isModel || isLasting)) done.add(key);
    return kind;
  });

  async function rest(pull) {
    for (let round = 0; ; round++) {
      if (round > 150) throw new Error(`It never ends:\n${[...failed.keys()].slice(-8).join('\n')}`);
      const health = await until(async () => isHanging || (github.isCiIdle() && (await healthAtRest())));
      if (health.later === 0) break;
      const seconds = isHanging ? DEADLINE_SECONDS : BACKOFF_SECONDS;
      isHanging = false;
      await skip(seconds);
    }
    if (!pull || !hasModelFailed) return;
    hasModelFailed = false;
    pull.announce('reopened', pull.author);
    await rest(pull);
  }

  try {
    await play(world, rest);
    const names = (requests) => [...new Set(requests.map(({ name }) => plain(name)))];
    const hit = faults.seen.filter(({ fault }) => fault);
    return { state: endState(world), answers, asked: names(faults.seen), failed: names(hit) };
  } finally {
    faults.clear();
    await world.close();
  }
}

const PLANS = FAULT_SEED === 'all' ? FAULTS.map((kind) => () => kind) : [(key) => seededFault(FAULT_SEED, key)];

test.each(Object.keys(LOOPS))(
  '%s ends the same when each of its requests fails in turn',
  async (name) => {
    const clean = await play(LOOPS[name], () => undefined);
    expect(JSON.stringify(clean.state)).toMatch(LOOPS[name].ending);
    for (const kindOf of PLANS) {
      const { state, answers, failed } = await play(LOOPS[name], kindOf);
      expect({ state, answers }).toEqual({ state: clean.state, answers: clean.answers });
      // A comment that could be posted only at the end needs no update.
      expect([...failed, 'PATCH issues/comments/N']).toEqual(expect.arrayContaining(clean.asked));
    }
  },
  PLANS.length * 120_000,
);
