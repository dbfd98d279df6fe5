import { isPatchSceptic } from '../anthropic/healer.ts';
import { textOf } from '../anthropic/stand-in.ts';
import { violations } from '../guard/support.ts';
import { git, readFile, repoWith, writeFiles } from '../support/repo.ts';
import { attemptWith, brokenSum, heal, personsState } from './local-support.ts';

const CHECK = ['--no-sandbox', '--', 'node', 'greet.test.js'];
const greeting = (word) => ({ 'greet.js': `exports.greet = () => '${word}';\n` });

/** The author changed the greeting on purpose, left its test, and went on to other work. */
function outdated() {
  const test = "const assert = require('node:assert');\nassert.equal(require('./greet.js').greet(), 'Hello');\n";
  const dir = repoWith({ ...greeting('Hello'), 'greet.test.js': test });
  writeFiles(dir, greeting('Welcome'));
  git(dir, 'commit', '-qam', 'Greet with a warmer word');
  return { dir, intent: git(dir, 'rev-parse', 'HEAD').trim() };
}

const edit = (path, find, replace, more) => ({
  ...{ path, quote: find, cause: 'The words differ.', remedy: 'Make them agree.' },
  edits: [{ path, find, replace }],
  ...more,
});

test('a test that a deliberate change outdated is brought up to date on a branch, for a person to judge', async () => {
  const { dir, intent } = outdated();
  const before = personsState(dir);
  const update = edit('greet.test.js', "'Hello'", "'Welcome'", {
    outdatedBy: true,
    doubt: 'The README may say Hello.',
  });
  const { code, result, requests } = await heal(dir, CHECK, { attempts: [update] });
  expect([code, result.outcome, personsState(dir)]).toEqual([1, 'escalated', before]);
  expect(result.proposal).toMatchObject({ intent, reason: expect.stringContaining('looks deliberate') });
  expect(result.proposal.confidenceReason).toContain('does not count its tests');
  expect(readFile(dir, result.report)).toMatch(/Not proven:.*does not count its tests/);
  expect(git(dir, 'rev-parse', result.proposal.branch).trim()).toBe(result.proposal.commit);
  expect(git(dir, 'show', `${result.proposal.branch}:greet.test.js`)).toContain("'Welcome'");
  expect(textOf(requests[0])).toMatch(/Greet with a warmer word.*\+exports\.greet = \(\) => 'Welcome'/s);

  const { stdout } = await heal(dir, CHECK, { attempts: [update], format: 'text' });
  expect(stdout).toMatch(
    new RegExp(`git show ${intent.slice(0, 12)}\nDoubt: The README may say Hello.*cherry-pick`, 's'),
  );
});

test('without a commit that shows the intent, a changed expectation is refused', async () => {
  const { result } = await heal(outdated().dir, CHECK, { attempts: [edit('greet.test.js', "'Hello'", "'Welcome'")] });
  expect([result.proposal, result.attempts[0].violations[0].rule]).toEqual([undefined, 'bent-expectation']);
});

describe('a test whose own set-up is wrong', () => {
  const project = () =>
    repoWith({
      'greet.js': "exports.greet = (user) => 'Hello ' + user.name;\n",
      'greet.test.js':
        "const assert = require('node:assert');\nconst user = { name: 'An' };\nassert.equal(require('./greet.js').greet(user), 'Hello Ann');\n",
    });
  const mend = edit('greet.test.js', "'An' }", "'Ann' }", { files: ['greet.js'] });

  test('is mended on a branch, for a person to judge, and never applied', async () => {
    const dir = project();
    const before = personsState(dir);
    const { result, requests } = await heal(dir, ['--apply', ...CHECK], { attempts: [mend] });
    expect([result.outcome, result.proposal.reason, personsState(dir)]).toEqual([
      'escalated',
      'it changes the input or the set-up of a test, in greet.test.js',
      before,
    ]);
    expect(textOf(requests.find(isPatchSceptic))).toContain('user.name');
    git(dir, 'clean', '-qfdx');
    git(dir, 'checkout', '-q', result.proposal.commit);
    expect(await violations(dir)).toEqual(['greet.test.js:2 changed-setup']);
  });

  const skip = { path: 'greet.test.js', find: 'assert.equal', replace: 'process.exit(0);\nassert.equal' };
  const mute = { script: (script) => (request) => (isPatchSceptic(request) ? { answer: {} } : script(request)) };
  test.each([
    ['the sceptic objects', { attempts: [{ ...mend, objection: 'The name was meant.' }] }, '3 attempts failed'],
    ['the sceptic gives no answer', { attempts: [mend], faults: mute }, 'the guard refused'],
    ['the patch also suppresses', { attempts: [{ ...mend, edits: [...mend.edits, skip] }] }, 'the guard refused'],
  ])('gets no proposal if %s', async (_, options, reason) => {
    const { result } = await heal(project(), CHECK, options);
    expect([result.proposal, result.reason, result.attempts[0].runs]).toEqual([
      undefined,
      expect.stringContaining(reason),
      {},
    ]);
  });
});

test("a patch that undoes the author's change is never healed, also under a later commit", async () => {
  const { dir, intent } = outdated();
  writeFiles(dir, { 'notes.txt': 'Unrelated.\n' });
  git(dir, 'add', '.');
  git(dir, 'commit', '-qm', 'Add notes');
  const { result } = await heal(dir, CHECK, { attempts: [edit('greet.js', "'Welcome';", '"Hello"; // As before.')] });
  expect([result.outcome, result.proposal]).toEqual([
    'escalated',
    expect.objectContaining({ intent, reason: "it undoes part of the author's own change to greet.js" }),
  ]);
});

test('a patch that the sceptic refuses is never run, and the next attempt hears why', async () => {
  const attempts = [attemptWith('a * b', { objection: 'It gives 4 for any numbers.' }), attemptWith('a + b')];
  const { result, requests } = await heal(brokenSum(), ['--no-sandbox', '--', 'node', 'check.js'], { attempts });
  expect([result.outcome, result.attempts.map(({ runs }) => Object.keys(runs))]).toEqual([
    'healed',
    [[], ['targeted', 'suite']],
  ]);
  expect(textOf(requests[requests.findIndex(isPatchSceptic) + 1])).toContain('It gives 4 for any numbers.');
  expect(textOf(requests.find(isPatchSceptic))).not.toContain('Add the numbers.');
});

test("a generator that overwrites the person's edit is only proposed, and never applied", async () => {
  const settings = JSON.stringify({ heal: { fixers: ['cp schema.txt made.txt'] } });
  const dir = repoWith({ '.github/driftmend.yml': settings, 'schema.txt': 'one\n', 'made.txt': 'one\n' });
  writeFiles(dir, { 'made.txt': 'one\nby hand\n' });
  const { result } = await heal(dir, ['--no-sandbox', '--apply', '--', 'cmp', 'schema.txt', 'made.txt']);
  expect([result.proposal?.reason, readFile(dir, 'made.txt')]).toEqual([
    "it undoes part of the author's own change to made.txt",
    'one\nby hand\n',
  ]);
});

test('a cause in more files than a fix may change is verified and proposed, and no other fix passes the cap', async () => {
  const names = ['sum.js', 'b.js', 'c.js'];
  const project = () =>
    brokenSum({ '.github/driftmend.yml': 'heal: { maxPatchFiles: 2 }\n', 'b.js': 'a - b;\n', 'c.js': 'a - b;\n' });
  const edits = names.map((path) => ({ path, find: 'a - b', replace: 'a + b' }));
  const run = async (more) =>
    (await heal(project(), ['--no-sandbox', '--', 'node', 'check.js'], { attempts: [attemptWith('a + b', more)] }))
      .result;

  const wide = await run({ edits });
  expect([wide.outcome, wide.proposal.reason]).toEqual(['escalated', expect.stringContaining('heal.maxPatchFiles')]);
  const sprawling = await run({ edits, files: [] });
  expect([sprawling.proposal, sprawling.attempts[0].violations[0].rule]).toEqual([undefined, 'oversized-patch']);
  expect((await run({ files: names })).outcome).toBe('healed');
});
