import { createOctokit } from '../../src/github/client.ts';
import { closeAll, servePull } from '../github/fixture.ts';
import { createFaults } from '../support/faults.ts';
import { activeParts, HOSTILE, HOSTILE_BRANCH } from '../support/hostile.ts';
import { git } from '../support/repo.ts';

afterAll(closeAll);

test('a read that fails, hangs or breaks off is sent again, and is never taken for an empty list', async () => {
  const { github, pull, dir } = await servePull({ a: 'a\n' }, { a: 'b\n' });
  pull.comment('contributor', 'Hello');
  const faults = createFaults();
  faults.watch(github);
  process.env.DRIFTMEND_GITHUB_TIMEOUT = '2';
  const api = createOctokit({ token: github.token(), apiUrl: github.url, graphqlUrl: `${github.url}/graphql` });
  const list = () => api.paginate(api.rest.issues.listComments, { owner: 'acme', repo: 'widgets', issue_number: 1 });

  faults.failWhen(({ n }) => ['lost', 'timeout', '500'][n - 1]);
  expect(await list()).toMatchObject([{ body: 'Hello' }]);
  expect(faults.seen).toHaveLength(4);
  faults.failWhen(() => 'lost');
  await expect(list()).rejects.toMatchObject({ status: 500 });
  faults.failNth(1, 'rate limit');
  await expect(list()).rejects.toMatchObject({ status: 403 });
  git(dir, 'check-ref-format', '--branch', HOSTILE_BRANCH);
});

test('the check for inert Markdown sees each hostile string that GitHub would act on', () => {
  const active = Object.keys(HOSTILE).filter((kind) => activeParts(HOSTILE[kind]).length > 0);
  expect(active).toEqual(['mention', 'reference', 'image', 'link', 'html', 'marker']);
});
