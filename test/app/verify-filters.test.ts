import { parseWorkflow } from '../../src/config/workflow.ts';
import { passes } from '../../src/heal/ci/verify/filters.ts';
import { readTriggers } from '../../src/heal/ci/verify/triggers.ts';

const triggersIn = (text) =>
  readTriggers({ code: { workflow: (path) => parseWorkflow(text, path) } }, 'ci.yml', 'main');

test.each([
  [['feature/*'], ['feature/a'], ['feature/a/b', 'feature']],
  [['driftmend/**'], ['driftmend/heal/a/b'], ['driftmend']],
  [['*.jsx?'], ['a.js', 'a.jsx'], ['a.jsxx', 'src/a.js']],
  [['v[12].[0-9]+'], ['v1.10'], ['v3.1', 'v1.', 'v1x1']],
  [['docs/**/*.md'], ['docs/a.md', 'docs/a/b/c.md'], ['a/docs/a.md']],
  [['**/README.md'], ['README.md', 'é/README.md'], ['aREADME.md']],
  [['**.md', '!README*', 'README.en.md'], ['a/b.md', 'README.en.md'], ['README.md']],
  [['a\\*'], ['a*'], ['ab']],
  [[`${'*a'.repeat(40)}b`], [], ['a'.repeat(200)]],
])('the filter %j', (patterns, matching, others) => {
  const names = [...matching, ...others];
  expect(names.filter((name) => passes(name, patterns))).toEqual(matching);
  expect(names.filter((name) => passes(name, undefined, patterns))).toEqual(others);
});

test.each([
  ['on: push', { push: {} }],
  ['\uFEFFon: [pull_request, schedule]\r\n', { pull_request: {} }],
  ['on:\n  push:\n  pull_request:\n    types: opened\n', { push: {}, pull_request: { types: ['opened'] } }],
  ['on: pull_request_target', {}],
  ['jobs: {}', {}],
])('the triggers of %j', async (text, triggers) => expect(await triggersIn(text)).toEqual(triggers));
