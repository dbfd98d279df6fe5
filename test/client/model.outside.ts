// `--model claude-cli`
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { brief } from '../support/cli.ts';
import { writeFiles } from '../support/repo.ts';
import { GUIDE, person } from './support.ts';

const RULE = 'Always put the year first in a date.';
const diagnostician = scriptedDiagnostician([
  { path: 'CLAUDE.md', quote: RULE, otherQuote: 'Write dates as day, month, year.' },
]);

/** Claude Code asks for JSON through a tool of its own. */
function diagnose(request) {
  const { name, input_schema: schema } = request.tools.find((tool) => tool.name === 'StructuredOutput');
  return { tool: name, input: diagnostician({ ...request, output_config: { format: { schema } } }).answer };
}

function checkWith({ project, run }, more = '') {
  writeFiles(project, { 'CLAUDE.md': `${GUIDE}\n${RULE}\n${more}` });
  return run('check', '--base', 'HEAD', '--model', 'claude-cli');
}

const FOUND = [`hard contradiction CLAUDE.md:7 ${RULE}`];

test('it finds a contradiction, and a long answer under the cap is not called over it', async () => {
  const result = await checkWith(await person((request) => ({ ...diagnose(request), outputTokens: 22_000 })));
  expect(result.semantic).toMatchObject({ status: 'ran' });
  expect(brief(result)).toEqual(FOUND);
});

test.each([
  ['by default', {}],
  ['though the settings switch attachments on', { env: { CLAUDE_CODE_DISABLE_ATTACHMENTS: '0' } }],
])("a document's @ mentions attach no file %s", async (_, settings) => {
  const user = await person(diagnose);
  const { home, requests } = user;
  user.saveSettings(settings);
  const secrets = { 'notes.md': 'PRIVATE-home', 'plans.md': 'PRIVATE-absolute', 'my diary.md': 'PRIVATE-quoted' };
  writeFiles(home, secrets);
  const mentions = `\nSee @~/notes.md and @${home}/plans.md and @"${home}/my diary.md" too.\n`;
  const leaked = () => Object.values(secrets).filter((secret) => JSON.stringify(requests).includes(secret));

  expect(brief(await checkWith(user, mentions))).toEqual(expect.arrayContaining(FOUND));
  expect(JSON.stringify(requests)).toContain('diary.md');
  expect(leaked()).toEqual([]);

  // The same words, given to the client directly, do attach all three.
  await user.session([], { prompt: mentions });
  expect(leaked()).toEqual(Object.values(secrets));
});

test('a person who is signed out is told so', async () => {
  const user = await person(diagnose);
  user.saveSettings({ apiKeyHelper: undefined });
  expect((await checkWith(user)).semantic.reason).toMatch(/not signed in/);
});
