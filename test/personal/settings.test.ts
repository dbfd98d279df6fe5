import path from 'node:path';
import { barePath } from '../anthropic/fake-claude.ts';
import { AFTER, BEFORE, BREACH, config, diagnosed, pairs, RULE, shownPaths } from '../diagnostician/support.ts';
import { driftmend } from '../support/cli.ts';
import { scratch } from '../support/process.ts';
import { repoWith, symlink, writeFiles } from '../support/repo.ts';
import { homeWith, USER_FILE } from './support.ts';

test("the model is the flag's, else the person's, else the repository's", async () => {
  const dir = repoWith({ 'CLAUDE.md': BEFORE, ...config('model: of-repository') }, { 'CLAUDE.md': AFTER });
  const HOME = homeWith('\uFEFFmodel: of-person\r\n');
  const XDG_CONFIG_HOME = scratch();
  writeFiles(XDG_CONFIG_HOME, { 'driftmend/config.yml': 'model: of-xdg' });
  writeFiles(dir, { 'driftmend/config.yml': 'model: of-clone' });
  const models = async (env, args = []) => (await diagnosed(dir, [], { env, args })).requests.map(({ model }) => model);
  expect(
    await Promise.all([
      models({ HOME: homeWith('# Nothing yet.\n') }),
      models({ HOME, XDG_CONFIG_HOME }),
      models({ HOME, XDG_CONFIG_HOME: '.' }),
      models({ HOME }, ['--model', 'of-flag']),
      models({ HOME: homeWith('model: off') }),
    ]),
  ).toEqual([['of-repository'], ['of-xdg'], ['of-person'], ['of-flag'], []]);
});

test('each fault is named with its file, line and key', async () => {
  for (const [text, ...messages] of [
    [
      'modle: x\nprojects:\n  ~/a:\n    references: x.md\n',
      ':1: modle: unknown key; check its spelling or remove it.',
      ':4: projects.~/a.references: Invalid input: expected array',
    ],
    ['projects:\n  shop:\n    references: []\n', ':2: projects.shop: write the whole path, or start it with ~/.'],
  ]) {
    const HOME = homeWith(text);
    const { code, stderr } = await driftmend(['check'], { cwd: scratch(), env: { HOME, PATH: barePath() } });
    for (const message of messages)
      expect([code, stderr]).toEqual([2, expect.stringContaining(path.join(HOME, USER_FILE) + message)]);
  }
});

describe('outside references', () => {
  const SIBLING = '../family-cfo/CLAUDE.md';
  const conflict = { path: SIBLING, quote: RULE, otherPath: 'CLAUDE.md', otherQuote: BREACH, replacement: '' };
  function fleet(references, files = {}) {
    const HOME = homeWith(`projects:\n  ~/agents/shop/:\n    references: ${JSON.stringify(references)}\n`, {
      'agents/shop/CLAUDE.md': `${BREACH}\n`,
      'agents/other/CLAUDE.md': `${BREACH}\n`,
      'agents/family-cfo/CLAUDE.md': `# Money\r\n\r\n${RULE}\r\n`,
      ...files,
    });
    const run = (name) => diagnosed(path.join(HOME, 'agents', name), [conflict], { env: { HOME }, args: [] });
    return { HOME, run };
  }

  test('one is shown under a relative name, can be the other side, and gets no fix', async () => {
    const { HOME, run } = fleet(['~/agents/family-cfo/CLAUDE.md', SIBLING]);
    const { requests, sent, ...result } = await run('shop');
    expect(pairs(result)).toEqual([`hard contradiction CLAUDE.md:1 ${SIBLING}:3 no fix`]);
    expect(sent).toContain(`path="${SIBLING}" role="reference"`);
    expect(sent + JSON.stringify(result)).not.toContain(path.basename(HOME));
    expect((await run('other')).requests.map(shownPaths)).toEqual([['CLAUDE.md']]);
  });

  test('those that cannot be read are named, and the rest is checked', async () => {
    const result = await fleet(['../gone.md', '../other', SIBLING]).run('shop');
    const remedy = 'correct `references` in your own config.yml';
    expect([result.findings.length, result.semantic]).toEqual([
      1,
      {
        status: 'failed',
        reason: `the reference \`../gone.md\` does not exist; ${remedy}; also, the reference \`../other\` is not a file; ${remedy}`,
      },
    ]);
  });

  test("the repository's configuration cannot name one", async () => {
    const { HOME, run } = fleet([], { 'agents/shop/linked.md': symlink(SIBLING) });
    const names = [SIBLING, '../**', '~/agents/**', path.join(HOME, 'agents/family-cfo/CLAUDE.md'), 'linked.md'];
    writeFiles(path.join(HOME, 'agents/shop'), config(`references: ${JSON.stringify(names)}`));
    const { requests, sent } = await run('shop');
    expect([requests.map(shownPaths), sent.includes(RULE)]).toEqual([[['CLAUDE.md']], false]);
  });
});
