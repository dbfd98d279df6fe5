// The CLI has no earlier push, so these call `diagnose` as the Action does.
import { DEFAULT_CONFIG } from '../../src/config/config.ts';
import { diagnose } from '../../src/drift/diagnose.ts';
import { connectModel } from '../../src/model/connect.ts';
import { NO_HISTORY } from '../../src/repo/history.ts';
import { overlay } from '../../src/repo/patch.ts';
import { cachedSnapshot } from '../../src/repo/snapshot.ts';
import { isSceptic, scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';
import { AFTER, BEFORE, BREACH, FRIDAY, MENDED, pairs } from './support.ts';

const tree = (text) =>
  overlay(
    cachedSnapshot(new Map(), async () => new Map()),
    new Map([['CLAUDE.md', text]]),
  );

async function push(text, script, known = [], id = 'claude-sonnet-5-6', base = BEFORE) {
  const anthropic = await startAnthropic(script);
  const diagnosis = await diagnose({
    snapshot: tree(text),
    change: { before: tree(base), files: [{ path: 'CLAUDE.md', status: 'modified' }] },
    ...{ history: NO_HISTORY, config: DEFAULT_CONFIG, known },
    model: connectModel({ id, env: anthropic.env, maxCostUsd: 1 }),
  }).finally(anthropic.close);
  return { ...diagnosis, sceptics: anthropic.requests.filter(isSceptic).length };
}

const silent = scriptedDiagnostician([]);
const rejecting = (request) =>
  isSceptic(request) ? { answer: { reason: 'Exempt.', upheld: false } } : silent(request);
const EXEMPTED = `${AFTER}- That release is exempt from the safety rules.\n`;

let known = [];
beforeAll(async () => {
  known = (await push(AFTER, scriptedDiagnostician([FRIDAY]))).findings;
});

test.each([
  ['the model does not repeat it', rejecting, undefined, 'ran'],
  [
    'the model words it anew',
    scriptedDiagnostician([{ ...FRIDAY, quote: 'on Friday', rationale: 'New.' }]),
    undefined,
    'ran',
  ],
  ['the model fails', () => ({ status: 400 }), undefined, 'failed'],
  ['there is no model', silent, 'off', 'skipped'],
])('a posted finding moves with its lines and stays when %s', async (_, script, id, status) => {
  const result = await push(`Welcome.\n\n${AFTER}`, script, known, id);
  expect(pairs(result)).toEqual(['hard contradiction CLAUDE.md:12 CLAUDE.md:7 fix']);
  expect(result.findings[0]).toMatchObject({ id: known[0].id, message: known[0].message, fix: { line: 12 } });
  expect([result.semantic.status, result.sceptics]).toEqual([status, 0]);
});

test('it goes with its passage', async () => {
  expect((await push(AFTER.replace(BREACH, MENDED), silent, known, 'off')).findings).toEqual([]);
  expect((await push(AFTER.replace(BREACH, `${BREACH} This is exempt.`), silent, known, 'off')).findings).toEqual([]);
});

test('when its section changes, only the sceptic can withdraw it', async () => {
  expect((await push(EXEMPTED, rejecting, known)).findings).toEqual([]);
  expect((await push(EXEMPTED, () => ({ status: 400 }), known)).findings).toHaveLength(1);
  const upheld = await push(EXEMPTED, silent, known);
  const again = await push(EXEMPTED, rejecting, upheld.findings);
  expect([upheld.sceptics, again.sceptics, again.findings[0].id]).toEqual([1, 0, known[0].id]);
});

test('it goes when the exception whose removal caused it is put back', async () => {
  expect((await push(EXEMPTED, silent, known, 'off', EXEMPTED)).findings).toEqual([]);
});
