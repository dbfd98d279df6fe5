// fixtures/0.1.0 was written by the bundles of that release. Never regenerate it: add a folder for a new format.
import path from 'node:path';
import { parse } from 'yaml';
import { recordedAnswers } from '../../src/proposals/answers.ts';
import { loadIncidents } from '../../src/proposals/incident.ts';
import { eventFile, loadEvents, loadProposals, proposalFile } from '../../src/proposals/records.ts';
import { folderSnapshot } from '../../src/repo/folder.ts';
import { homeWith } from '../heal/local-support.ts';
import { captures, hook, settled } from '../hook/support.ts';
import { source, treeOf } from '../init/support.ts';
import { entries, events, run, SUBJECT, subjects, versions } from '../queue/support.ts';
import { git, readFile, repoWith, writeFiles } from '../support/repo.ts';

const SAMPLE = 'test/formats/fixtures/0.1.0';
const sample = (name) => source(`${SAMPLE}/${name}`);
const filesOf = (dir) => Object.fromEntries(Object.entries(treeOf(dir)).filter(([, text]) => text));
const parts = (text) => text.split(/^---\n/m).map((part, at) => (at === 1 ? parse(part) : part));

/** The label of a fix whose `apply` was killed just after its commit. */
const KILLED = '22e6fb76d51d4121';
const STOP = { hook_event_name: 'Stop', session_id: 'one' };
const FAILING = { stopHook: true, verify: "echo 'AssertionError: 0 == 4'; false" };

/** The project as the release left it, with each record's text passed through `saved`. */
function project(saved = (text) => text) {
  const at = (folder, text) =>
    Object.fromEntries(['cart', 'tax', 'stock', 'pay', 'mail'].map((name) => [`${folder}/${name}.ts`, text ?? name]));
  const before = sample(`records/drift/backups/${KILLED}/AGENTS.md.bak`);
  const dir = repoWith(
    { 'AGENTS.md': before, 'CLAUDE.md': sample('documents/CLAUDE.md.txt'), 'src/main.ts': '', ...at('src') },
    { ...Object.fromEntries(Object.keys(at('src')).map((name) => [name, null])), ...at('lib'), 'src/pay.ts': 'pay' },
  );
  const parent = git(dir, 'rev-parse', 'HEAD').trim();
  writeFiles(dir, { 'AGENTS.md': sample('documents/AGENTS.md.txt') });
  git(dir, 'commit', '--quiet', '--all', '--message', `${SUBJECT}\n\nDriftmend-Fix: ${KILLED}`);
  git(dir, 'reset', '--quiet', parent, '--', 'AGENTS.md');
  writeFiles(dir, {
    [`.git/driftmend/${KILLED}.json`]: sample(`journal/${KILLED}.json`).replace(/[\da-f]{40}/, parent),
    '.claude/drift/.gitignore': '/*\n',
  });
  const records = Object.entries(filesOf(`${SAMPLE}/records`)).map(([name, text]) => [name, saved(text)]);
  writeFiles(path.join(dir, '.claude'), Object.fromEntries(records));
  return dir;
}

test.each(['records', 'ledger'])('every entry, event, answer and incident in %s is read whole', async (name) => {
  const home = folderSnapshot(`${SAMPLE}/${name}`);
  const under = (folder) => Object.entries(filesOf(`${SAMPLE}/${name}`)).filter(([file]) => file.startsWith(folder));
  const byName = (files, read) => Object.fromEntries(files.map(([file, text]) => [file, read(text)]));
  const [proposals, healings, incidents] = await Promise.all(
    [loadProposals, loadEvents, loadIncidents].map((load) => load(home)),
  );
  expect(byName(proposals.records.map(proposalFile), parts)).toEqual(
    byName(under('drift/queue/'), (text) => parts(text.replace('\nAsk before this goes.\n', ''))),
  );
  expect(byName(healings.records.map(eventFile), JSON.parse)).toEqual(byName(under('drift/events/'), JSON.parse));
  expect(new Set(incidents.records)).toEqual(new Set(under('memory/').flatMap(([, text]) => parts(text)[1].incidents)));
  const answers = under('drift/answers/').map(([file]) =>
    recordedAnswers(home).get(file.replace(/^.*answers|\/|\.json/g, '')),
  );
  expect(await Promise.all(answers)).toEqual(under('drift/answers/').map(([, text]) => JSON.parse(text).answer));
  expect([proposals.records.length, healings.records.length, incidents.records.length, answers.length]).toEqual(
    name === 'records' ? [7, 2, 3, 3] : [2, 1, 0, 2],
  );
});

test('work that the release began is carried on: queue, capture, backup, journal, rejection, stop and report', async () => {
  const dir = project();
  expect((await entries(dir)).map(({ id, status }) => `${id} ${status}`)).toEqual([
    '7559ac1b applied',
    'cc4b0057 pending',
    '0798ee43 rejected',
    '6c5174c6 fixed',
    'a20ab256 retired',
    'cbd8c3f9 approved',
    '8b4cdf3b pending',
  ]);
  await settled(dir);
  expect(captures(dir)).toEqual([]);

  await run(dir, 'apply', 'cc4b0057', '--yes');
  expect(versions(dir, 'AGENTS.md')).toEqual(Array(3).fill(sample('documents/AGENTS.md.txt')));
  expect([subjects(dir), events(dir).length]).toEqual([[SUBJECT, 'state', 'state'], 3]);
  const { findings } = JSON.parse((await run(dir, 'check', '--format', 'json')).stdout);
  expect(findings.filter(({ severity }) => severity !== 'info').map(({ id }) => id)).toEqual(['cbd8c3f9']);

  expect((await hook(dir, STOP, homeWith(dir, FAILING))).stdout).toContain('attempt 2 of 3');
  writeFiles(dir, { 'OVERNIGHT_REPORT.md': sample('OVERNIGHT_REPORT.md') });
  await run(dir, 'heal', '--', 'false');
  expect(readFile(dir, 'OVERNIGHT_REPORT.md').match(/^# .*/gm)).toEqual(['# `false` needs a person']);
});

test("a later version's records are named as that, and left as they are", async () => {
  const dir = project((text) => text.replace(/(version"?: ?)1/, '$12').replace(/^verdict:/m, 'weight:'));
  const before = filesOf(path.join(dir, '.claude'));
  await run(dir, 'check', '--queue');
  const refusal = await run(dir, 'apply', 'cbd8c3f9', '--yes');
  const stop = await hook(dir, STOP, homeWith(dir, FAILING));
  await hook(dir, { hook_event_name: 'SessionStart' });
  await settled(dir);
  const { remarks } = JSON.parse((await run(dir, 'doctor', '--format', 'json', '--no-hooks', '--no-workflow')).stdout);
  const said = [
    refusal.stderr,
    stop.stdout,
    ...remarks.flatMap(({ topic, message }) => (topic === 'records' ? message : [])),
  ];
  // Seven entries, two events, three incidents and the capture.
  expect(said).toEqual(Array(2 + 13).fill(expect.stringMatching(/^[^\n]*; upgrade Driftmend[^\n]*\n?$/)));
  const isNoted = ([name]) => name.endsWith('.attempts');
  expect(filesOf(path.join(dir, '.claude'))).toMatchObject(
    Object.fromEntries(Object.entries(before).filter((file) => !isNoted(file))),
  );

  const [file] = Object.keys(before).filter((name) => name.startsWith('drift/answers/'));
  const [key, written] = [file.replace(/^.*answers|\/|\.json/g, ''), []];
  const answers = recordedAnswers(folderSnapshot(path.join(dir, '.claude')), (patch) => written.push(patch));
  expect([await answers.get(key), await answers.set(key, {}), written]).toEqual([undefined, undefined, []]);
});
