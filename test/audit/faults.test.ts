import { said, visible } from '../action/support.ts';
import { createFaults, FAULT_SEED, FAULTS, seededFault } from '../support/faults.ts';
import { git } from '../support/repo.ts';
import { archived, BRANCH, CONFIG, crowded, pushTo, withSchedule } from './action-support.ts';
import { movingBilling, shop } from './bloated.ts';
import { patience, turn } from './turn.ts';

const isFull = FAULT_SEED === 'all';

const files = {
  ...crowded(),
  ...shop(),
  'AGENTS.md': 'See [the plan](plan.md).\n',
  [CONFIG]: `ledger: true\naudit:\n  thresholds: { injectBytes: 3000, agentsLoaded: 1 }\n`,
};

/** What people push before each audit: it opens its posts, then rewrites them, then closes them. */
const WEEKS = [
  {},
  { ...archived('older'), 'AGENTS.md': 'See [the map](map.md).\n' },
  { '.claude/agents/.archive/old.md': null, '.claude/agents/.archive/older.md': null, 'CLAUDE.md': '', 'map.md': '' },
];

/** Gives whether it is done: the App tries again only what rejects. */
const asApp = (world, hangs) =>
  turn(world, patience(hangs)).then(Boolean, (error) => {
    expect(error.name).toMatch(/^(?:HttpError|ModelFailure|UserError)$/);
    return false;
  });

/** Gives whether it is done: a person runs the job again only if it failed or warned. */
async function asAction({ run, chat }, hangs) {
  const before = chat.messages.length;
  const result = await run({ env: patience(hangs) });
  const complaints = said(result);
  for (const complaint of complaints) expect(complaint).toMatch(/^[^\n]*run (?:the job )?again[^\n]*$|be reached/i);
  expect(result.code === 0 ? [1] : [0, 1]).toContain(chat.messages.length - before);
  if (result.code !== 0) expect([result.code, complaints.at(-1)]).toEqual([2, expect.stringMatching(/^error: /)]);
  return complaints.length === 0;
}

/** All that an audit leaves behind, but for times and commit ids. */
function stateOf({ dir, github, chat }) {
  const ledger = git(dir, 'grep', '--no-color', '', 'driftmend/data').replace(/"at":"[^"]+"/g, '');
  const format = '--format=%(refname:short) %(tree) %(subject)';
  return {
    ledger: ledger.split('\n'),
    branch: git(dir, 'for-each-ref', format, `refs/heads/${BRANCH}`),
    posts: [...github.pulls, ...github.issues].map((post) => [post.number, post.state, post.title, visible(post)]),
    told: chat.messages.at(-1)?.replaceAll(github.url, ''),
  };
}

/**
 * Audits each week until it is done, failing every request once. With `outage` the run dies at that request, so the next
 * gets one further; without, the clients' own retries meet the fault. Gives each week's state, and what was failed.
 */
async function threeWeeks(audit, { outage, kind, only, weeks } = {}) {
  const faults = createFaults();
  const [states, failed] = [[], []];
  await withSchedule({ files, script: faults.script(movingBilling()) }, async (world) => {
    faults.watch(world.github);
    for (const [week, pushed] of WEEKS.slice(0, weeks).entries()) {
      if (week > 0) pushTo(world, 'main', pushed);
      const tried = new Set();
      for (let isDone = false, attempt = 0; !isDone; attempt++) {
        const planned = kind?.(`${week} ${attempt}`);
        faults.failWhen(
          ({ name, key, isWrite }) => {
            // Every week starts with the same reads. They are failed in the one in which there are posts to overlook.
            const isReading = !isWrite && name !== 'model' && !faults.seen.some((earlier) => earlier.isWrite);
            if (only ? key !== only : isReading && week !== 1 && !isFull) return undefined;
            const isRetry = faults.seen.findLast((earlier) => earlier.name === name)?.fault;
            if (!planned || isRetry || tried.has(key)) return undefined;
            tried.add(key);
            failed.push(name);
            // Dying before a write leaves what dying after the one before does, so the short run tries only that.
            return isWrite && outage && !isFull ? 'lost' : planned;
          },
          { outage },
        );
        isDone = await audit(world, planned === 'timeout');
        expect(attempt).toBeLessThan(150);
      }
      states.push(stateOf(world));
      if (!kind) failed.push(...faults.seen.map(({ name }) => name));
    }
  })();
  return { states, requests: [...new Set(failed)] };
}

const seeded = (name) => seededFault(FAULT_SEED, name);
const plans = isFull
  ? [true, false].flatMap((outage) =>
      FAULTS.map((fault) => [`${fault}, outage ${outage}`, { outage, kind: () => fault }]),
    )
  : [
      ['the run dies there', { outage: true, kind: seeded }],
      ['the client tries again', { outage: false, kind: (name) => (seeded(name) === '500' ? '500' : 'lost') }],
      ["only the ledger's write fails", { kind: () => 'rate limit', only: 'POST git/trees #1', weeks: 1 }],
    ];

describe.each(
  isFull
    ? [
        ['App', asApp],
        ['Action', asAction],
      ]
    : [['App', asApp]],
)("the %s's audit", (_, audit) => {
  let clean: Awaited<ReturnType<typeof threeWeeks>>;
  beforeAll(async () => {
    clean = await threeWeeks(audit);
    expect(clean.states.map(({ posts, branch }) => [...posts.map(([, state]) => state), branch !== ''])).toEqual([
      ['open', 'open', true],
      ['open', 'open', true],
      ['closed', 'closed', false],
    ]);
  });

  test.each(plans)(
    'loses and doubles nothing when each request fails in turn: %s',
    async (_, plan) => {
      const { states, requests } = await threeWeeks(audit, plan);
      expect(states).toEqual(clean.states.slice(0, plan.weeks));
      expect(requests).toEqual(expect.arrayContaining(plan.only ? ['POST git/trees'] : [...clean.requests, 'model']));
    },
    isFull ? 1_800_000 : 240_000,
  );
});
