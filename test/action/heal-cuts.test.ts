// A job of the heal workflow can end at any request, and GitHub may send its event twice or never again.
import fc from 'fast-check';
import { BROKEN, replies, settingTo, statuses, TOTAL } from '../app/story.ts';
import { FAULT_SEED } from '../support/faults.ts';
import { git } from '../support/repo.ts';
import { commandIn, FILES, failing, failingMain, NEAT, textAt } from './fix-support.ts';
import { DISPATCHED, withHealing } from './heal-support.ts';

const isFull = FAULT_SEED === 'all';
const FLAKY_PUSH = TOTAL['check.sh'].replace('[ -f flaky ]', '[ "$GITHUB_REF_NAME" = main ]');
const QUICK = { env: { DRIFTMEND_START_SECONDS: '0.5' } };

const bodies = (posts) => posts.map(({ body }) => body);

/** Each gives its events to `deliver`, and gives back a check of all that they must have left on GitHub. */
const STORIES = {
  "a retry and a model's fix": {
    options: { files: { ...DISPATCHED, 'check.sh': FLAKY_PUSH }, script: [settingTo(4)] },
    async tell({ github, push, ending, trials, refs }, deliver) {
      push('main', BROKEN);
      const event = await ending('main');
      await deliver('workflow_run', event);
      return () => {
        expect(github.runs.find(({ id }) => id === event.workflow_run.id).run_attempt).toBe(2);
        expect([trials(), github.pulls.length, github.issues]).toEqual([['workflow_dispatch success'], 1, []]);
        expect(bodies(github.commitComments)).toEqual([expect.stringContaining('**A fix passed CI**')]);
        expect(refs('refs/heads/driftmend')).toEqual([`refs/heads/${github.pulls[0].head}`]);
      };
    },
  },
  "a fixers' patch that is suggested, and committed on command": {
    options: { files: FILES },
    async tell(world, deliver) {
      const pull = await failing(world, 'ugly', { 'a.js': NEAT });
      const { headSha } = pull;
      await deliver('workflow_run', await world.ending('ugly'));
      await deliver('issue_comment', pull.comment('maintainer', commandIn(pull)).event);
      return () => {
        expect([git(world.dir, 'rev-parse', 'ugly^').trim(), textAt(world.dir, 'ugly', 'a.js')]).toEqual([
          headSha,
          NEAT,
        ]);
        expect([pull.reviews.length, replies(pull), world.github.issues]).toEqual([
          1,
          ["Committing the fixers' patch."],
          [],
        ]);
        expect(statuses(pull)).toEqual([expect.stringContaining("**The fixers' patch is committed**")]);
      };
    },
  },
  "a fixers' patch for the default branch": {
    options: { files: FILES },
    async tell(world, deliver) {
      const { github, refs } = world;
      await failingMain(world, { 'a.js': NEAT });
      await deliver('workflow_run', await world.ending('main'));
      return () => {
        expect([github.pulls.map(({ state }) => state), github.issues]).toEqual([['open'], []]);
        expect(bodies(github.commitComments)).toEqual([expect.stringContaining('made a patch:** [#1]')]);
        expect(refs('refs/heads/driftmend')).toEqual([`refs/heads/${github.pulls[0].head}`]);
      };
    },
  },
};

/** A tree or a commit changes nothing until a ref names it. */
const leavesTrace = ({ method, path }) => method !== 'GET' && !/graphql$|git\/(trees|commits)$/.test(path);

/**
 * Tells a story in a new repository. `choose(request)` gives `before` or `after` to end the job at that request, and no
 * later one of that job is served. Only the schedule takes up the work. Gives the number of jobs that were cut off.
 */
async function tellWithCuts({ options, tell }, choose) {
  let cuts = 0;
  await withHealing(options, async (world) => {
    const { dir, github, start, onSchedule } = world;
    // The very first job has nothing to look back to.
    await onSchedule();
    let isCut = false;
    let isOver = false;
    github.fail({
      choose(request) {
        if (isCut) return { status: 401 };
        const when = isOver ? undefined : choose(request);
        isCut = when !== undefined;
        return isCut ? { status: 401, afterWrite: when === 'after' } : undefined;
      },
    });
    const events = [];
    const check = await tell(world, async (...event) => {
      events.push(event);
      let { code } = await start(...event, QUICK);
      while (isCut) {
        // Unfinished work fails the job.
        expect([code, ++cuts < 60]).toEqual([2, true]);
        isCut = false;
        ({ code } = await start('schedule', {}, QUICK));
      }
      expect(code).toBe(0);
    });
    isOver = true;
    check();
    const { documents } = JSON.parse(git(dir, 'show', 'refs/driftmend/state:state.json'));
    expect(documents.filter(({ kind }) => kind === 'incident')).toEqual([]);
    for (const event of events) expect((await start(...event, QUICK)).code).toBe(0);
    check();
  })();
  return cuts;
}

/** Cuts as each write that a person sees has landed, which is when a repeat would double it, and at two seeded requests. */
async function cutAtPosts(story) {
  const seeded = fc.sample(fc.integer({ min: 1, max: 100 }), { seed: Number(FAULT_SEED), numRuns: 2 });
  const met = new Set();
  let count = 0;
  const cuts = await tellWithCuts(story, (request) => {
    const { method, path, body } = request;
    if (seeded.includes(++count)) return 'before';
    const write = JSON.stringify([method, path, body]);
    if (!leavesTrace(request) || path.endsWith('/driftmend/state') || met.has(write)) return undefined;
    met.add(write);
    return 'after';
  });
  expect(cuts).toBeGreaterThan(2);
}

/** Tells the story once for each request, and again for each write that lands, until one has no such request left. */
async function cutAtEach(story) {
  for (let nth = 1; ; nth++) {
    let met = { method: '', path: '' };
    const cutOnce = (when) => {
      let count = 0;
      const choose = (request) => {
        if (++count !== nth) return undefined;
        met = request;
        return when;
      };
      return tellWithCuts(story, choose).catch((cause) => {
        throw new Error(`Cut ${when} request ${nth}, ${met.method} ${met.path}: ${cause.message}`, { cause });
      });
    };
    if ((await cutOnce('before')) === 0) return expect(nth).toBeGreaterThan(20);
    if (leavesTrace(met)) await cutOnce('after');
  }
}

for (const [name, story] of Object.entries(STORIES)) {
  test(
    `${name}: jobs that are cut off, and events that come twice, lose and double nothing`,
    () => (isFull ? cutAtEach : cutAtPosts)(story),
    isFull ? 3_600_000 : 240_000,
  );
}
