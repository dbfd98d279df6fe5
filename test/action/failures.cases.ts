import { runCold } from '../support/process.ts';
import { fences, placed, RENAME, said, withPull, writes } from './support.ts';

const READ_ONLY = { permissions: { contents: 'read', 'pull-requests': 'read' } };
const REVIEWS = { method: 'POST', path: /\/reviews$/ };
const FIX = ['-Start at `src/old.ts`.\n+Start at `src/new.ts`.\n'];

test(
  'a refused review goes into the summary, and is tried again after a push',
  withPull(RENAME, async ({ github, pull, run, push }) => {
    github.fail({ ...REVIEWS, status: 422, times: 2 });
    expect((await run()).code).toBe(0);
    await run();
    const refused = 'POST pulls/1/reviews 422';
    expect(writes(github)).toEqual([refused, refused, 'POST issues/1/comments 201']);
    expect(fences(pull.issueComments[0].body, 'diff')).toEqual(FIX);

    push({ 'README.md': 'Hello.\n' });
    await run();
    expect(placed(pull)).toEqual(['CLAUDE.md:3 RIGHT suggestion']);
    expect(fences(pull.issueComments[0].body, 'diff')).toEqual([]);
  }),
);

test(
  'a 422 that leaves a review without comments behind is not followed by a second one',
  withPull({ ...RENAME, github: { leaveReviewBody: true } }, async ({ github, pull, run }) => {
    const { patchLimit } = github.options;
    // The patch is listed, and is too large by the time that the review arrives.
    const reviewing = () => github.requests.some(({ path }) => path.endsWith('/reviews'));
    Object.defineProperty(github.options, 'patchLimit', { get: () => (reviewing() ? 1 : patchLimit) });
    expect((await run()).code).toBe(0);
    expect(writes(github)).toEqual(['POST pulls/1/reviews 422', 'POST issues/1/comments 201']);
    expect(fences(pull.issueComments[0].body, 'diff')).toEqual(FIX);
  }),
);

test(
  'in a process of its own, a brief rate limit and a silent server are outlasted, and a long limit is obeyed',
  withPull(RENAME, async ({ github, pull, run }) => {
    const limit = { path: /\/compare\//, message: 'You have exceeded a secondary rate limit.' };
    github.fail({ ...limit, status: 429, headers: { 'retry-after': '3600' } });
    expect((await run()).code).toBe(2);
    github.fail({ ...limit, status: 403, headers: { 'retry-after': '1' } });
    github.fail({ path: /\/files$/, hang: true });
    expect((await run({ start: runCold, env: { DRIFTMEND_GITHUB_TIMEOUT: '2' } })).code).toBe(0);
    expect([placed(pull), pull.issueComments.length]).toEqual([['CLAUDE.md:3 RIGHT suggestion'], 1]);
  }),
);

test(
  'a fork gets annotations and a job summary',
  withPull({ ...RENAME, pull: { fork: true } }, async ({ github, run }) => {
    const result = await run({ token: github.token(READ_ONLY) });
    expect([result.code, result.outputs.verdict]).toEqual([0, 'hard']);
    expect(result.annotations).toMatchObject([
      { level: 'warning', message: 'The semantic check did not run: no Anthropic API key is set.' },
      { level: 'notice', message: expect.stringContaining('forks and Dependabot get a read-only token') },
      { level: 'error', file: 'CLAUDE.md', line: '3', title: 'Driftmend: stale-path' },
    ]);
    expect(fences(result.summary, 'diff')).toEqual(FIX);
  }),
);

test(
  'a missing permission is named, and a long rate limit is not taken for one',
  withPull(RENAME, async ({ github, run }) => {
    const [unwritable, unreadable] = await Promise.all([
      run({ token: github.token(READ_ONLY) }),
      run({ token: github.token({ permissions: { 'pull-requests': 'write' } }) }),
    ]);
    expect(unwritable.code).toBe(0);
    expect(said(unwritable)[1]).toMatch(/^warning: .* Add `pull-requests: write` under `permissions:`/);
    expect([unreadable.code, said(unreadable)]).toEqual([2, [expect.stringContaining('Add `contents: read` under')]]);

    const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.ceil(Date.now() / 1000) + 3000) };
    github.fail({ ...REVIEWS, status: 403, message: 'API rate limit exceeded', headers });
    const limited = await run();
    expect(limited.code).toBe(2);
    expect(said(limited).slice(1)).toEqual([
      expect.stringContaining('src/old.ts'),
      expect.stringContaining('once the rate limit has reset'),
    ]);
  }),
);

test(
  'bad inputs and other events get a clear message, and GitHub is not asked',
  withPull(RENAME, async ({ github, run }) => {
    const results = await Promise.all([
      run({ inputs: { mode: 'mend' } }),
      run({ inputs: { 'fail-on': 'always' } }),
      run({ eventName: 'push', event: {} }),
      run({ env: { DRIFTMEND_GITHUB_TIMEOUT: '1m' } }),
    ]);
    expect(results.map((result) => [result.code, ...said(result)])).toEqual([
      [2, 'error: The input `mode` cannot be "mend". Set it to: review, audit, heal, fix.'],
      [2, 'error: The input `fail-on` cannot be "always". Set it to: never, hard, soft.'],
      [0, expect.stringMatching(/^warning: Nothing was checked: .* `push` event/)],
      [2, expect.stringMatching(/^error: DRIFTMEND_GITHUB_TIMEOUT must be a number of seconds/)],
    ]);
    expect([results[2].outputs, github.requests]).toEqual([{ semantic: 'skipped' }, []]);
  }),
);
