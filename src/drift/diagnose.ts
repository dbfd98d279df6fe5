import type { RuleId } from '../config/rule-ids.ts';
import { groupedBy } from '../grouped.ts';
import type { Document } from '../instructions/document.ts';
import { ownLoads } from '../instructions/loading.ts';
import { documentAt, loadSetup, type Setup } from '../instructions/setup.ts';
import { type Finding, fingerprint, verdictOf } from '../proposals/finding.ts';
import type { Change } from '../repo/change.ts';
import type { Edit } from '../repo/edit.ts';
import { applyEdit, splitLines, unifiedDiff } from '../repo/edit.ts';
import { historyWith } from '../repo/history.ts';
import { isWithin } from '../repo/tree.ts';
import { withBaseline } from './baseline/baseline.ts';
import { findFalseClaims } from './claims/claims.ts';
import type { DiagnosedFinding, Diagnosis, DiagnosisRequest, Rejection, Semantic } from './diagnosis.ts';
import { findContradictions } from './diagnostician/diagnostician.ts';
import { tryEdit, withProvenFixes } from './fixes.ts';
import { passOver } from './references/excuses.ts';
import { followingRenames, rejectedAmong } from './rejected.ts';
import { RULES } from './rules/index.ts';
import { introduced, type RuleInputs, runRules } from './run-rules.ts';
import { silencer } from './silence.ts';

/** The documents that say something else than before, or that agents did not read before. */
function editedDocuments(setup: Setup, before: Setup, renames: ReadonlyMap<string, string>): Document[] {
  return [...setup.documents.values(), ...setup.examples.values()].filter(({ path, text }) => {
    const old = documentAt(before, renames.get(path) ?? path)?.text;
    return old !== text && (old === undefined || splitLines(old).join('\n') !== splitLines(text).join('\n'));
  });
}

/** A document that moves to another scope or set of copies meets other neighbours, so it counts as a new one. */
const withinScope = (renames: ReadonlyMap<string, string>, setup: Setup, before: Setup): Map<string, string> =>
  new Map(
    [...renames].filter(([path, from]) => {
      const [now, old] = [documentAt(setup, path), documentAt(before, from)];
      return now?.scope === old?.scope && now?.copy === old?.copy;
    }),
  );

function inOrderWithIds(setup: Setup, findings: readonly Finding[]): DiagnosedFinding[] {
  const counts = new Map<string, number>();
  return findings
    .toSorted((a, b) => (a.path === b.path ? a.line - b.line : Number(a.path > b.path) - Number(a.path < b.path)))
    .map((finding) => {
      const key = fingerprint(finding);
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      const { fix } = finding;
      const text = (fix && documentAt(setup, fix.path)?.text) ?? '';
      const fixed = fix && applyEdit(text, fix);
      const id = count === 1 ? key : `${key}-${count}`;
      return fix && fixed !== undefined
        ? { ...finding, id, diff: unifiedDiff(fix.path, text, fixed) }
        : { ...finding, id, fix: undefined };
    });
}

/** A line that repeats a fault has it once. Its one fix already mends every place on it. */
function oncePerLine(findings: readonly DiagnosedFinding[]): DiagnosedFinding[] {
  const alike = groupedBy(findings, (one) => JSON.stringify([fingerprint(one), one.line, one.severity, one.message]));
  return [...alike.values()].map((same) => same.find(({ fix }) => fix) ?? same[0]);
}

/** A change that only rewords documents brings no fault into the others. */
function settledDocuments(setup: Setup, before: Setup, { files }: Change): Set<string> {
  if (setup.layout !== before.layout || !files.every(({ path }) => documentAt(setup, path))) return new Set();
  const isSame = ({ path, text, kind, scope }: Document): boolean => {
    const old = before.documents.get(path);
    return old?.text === text && old.kind === kind && old.scope === scope;
  };
  return new Set([...setup.documents.values()].filter(isSame).map(({ path }) => path));
}

/** The documents with the same text as before, which the same agents load under the same names. */
function unchangedDocuments(setup: Setup, before: Setup): Set<string> {
  const standing = ({ loads }: Setup, document: Document): string =>
    JSON.stringify([
      document.kind,
      document.names,
      ownLoads(loads)
        .get(document)
        ?.map(({ agent, name }) => [agent, name]),
    ]);
  const isSame = (document: Document): boolean => {
    const old = before.documents.get(document.path);
    return old?.text === document.text && standing(before, old) === standing(setup, document);
  };
  return new Set([...setup.documents.values()].filter(isSame).map(({ path }) => path));
}

/** A failure of either question fails the semantic check, and it has run if either did. */
function combined(contradictions: Semantic, { status, reason }: Semantic): Semantic {
  if (contradictions.status === 'failed' || status === 'skipped') return contradictions;
  return status === 'failed' ? { status, reason } : { status };
}

/** The faults, with each doubtful reference made hard or left out as the model rules. */
async function withDoubtsSettled(
  faults: Finding[],
  setup: Setup,
  request: DiagnosisRequest,
): Promise<{ faults: Finding[]; semantic?: Semantic }> {
  const { model, rejected = [] } = request;
  if ('unavailable' in model) return { faults };
  const dismissed = await rejectedAmong(faults, rejected);
  const doubts = faults.filter((one) => one.severity === 'info' && one.rule === 'stale-path' && !dismissed.has(one));
  if (doubts.length === 0) return { faults };
  const { isFault, semantic } = await (await import('./diagnostician/doubts.ts')).ruleOnDoubts(doubts, setup, model);
  for (const [doubt, upheld] of isFault) if (!upheld) passOver(request, doubt, doubt, 'model');
  const left = faults.filter((one) => isFault.get(one) !== false);
  return { faults: left.map((one) => (isFault.get(one) ? { ...one, severity: 'hard' } : one)), semantic };
}

/** Checks a tree's instruction documents, or what a change did to them. Writes nothing. */
export async function diagnose(request: DiagnosisRequest): Promise<Diagnosis> {
  const { snapshot, change, history, config, model, known = [], outside = [], within = '' } = request;
  const wanted = (path: string): boolean => isWithin(path, within);
  const context: RuleInputs = { config, change, history: change ? historyWith(change.files, history) : history };
  const renames = new Map(
    change?.files.flatMap(({ path, from }) => (from === undefined ? [] : [[path, from] as const])),
  );

  const setup = await loadSetup(snapshot, config);
  history.past?.expect([...setup.documents.values()].flatMap(({ path, names }) => [path, ...names]));
  const before = change && (await loadSetup(change.before, config, setup));
  const found = await runRules(setup, { ...context, passedOver: request.passedOver }, wanted, {
    settled: change && before && settledDocuments(setup, before, change),
    unchanged: before && unchangedDocuments(setup, before),
  });

  let faults = found.findings;
  if (before && faults.length > 0) {
    const suspects = new Set(faults.map(({ path }) => renames.get(path) ?? path));
    const rules = RULES.filter(({ id, readsChange }) => !readsChange && faults.some(({ rule }) => rule === id)).map(
      ({ id }) => id,
    );
    const old = await runRules(before, { config, history }, (path) => suspects.has(path), { rules });
    const fresh = new Set(introduced(old, found, renames));
    // A document that nobody could read may have been edited, or made stale by any file that is no other document.
    const mayBeAffected = change?.files.some(({ path }) => !documentAt(setup, path));
    faults = faults.filter((finding) => fresh.has(finding) || (finding.rule === 'unread-document' && mayBeAffected));
  }

  const doubts = await withDoubtsSettled(faults, setup, request);
  faults = doubts.faults;

  const rejected = followingRenames(request.rejected ?? [], renames);
  const moves = before ? withinScope(renames, setup, before) : renames;
  const documents = before ? editedDocuments(setup, before, moves) : [...setup.documents.values()];
  const shared = { setup, before, config, model, silenced: silencer(setup, config) };
  const verify = (edit: Edit): ReturnType<typeof tryEdit> => tryEdit(setup, edit, context);
  const pastOf = (rule: RuleId): { known: Finding[]; rejected: Rejection[] } => ({
    known: known.filter((finding) => finding.rule === rule),
    rejected: rejected.filter(({ finding }) => finding.rule === rule),
  });
  // Side by side, so that neither uses up the spending cap before the other has begun.
  const [contradictions, claims] = await Promise.all([
    findContradictions({
      ...shared,
      ...pastOf('contradiction'),
      model: request.skipContradictions ? { unavailable: 'contradictions were not asked for' } : model,
      documents: documents.filter(({ path }) => wanted(path)),
      renames: moves,
      intent: change?.intent,
      outside,
      verify,
    }),
    findFalseClaims({
      ...shared,
      ...pastOf('false-claim'),
      documents: [...setup.documents.values()].filter(({ path }) => wanted(path)),
      change,
      faults,
      verify,
    }),
  ]);

  // A rejected fault lends no fix to its line, and is counted before it is left out, so that no other takes its id.
  const dismissed = await rejectedAmong(faults, rejected);
  const unfixed = faults.map((finding) => (dismissed.has(finding) ? { ...finding, fix: undefined } : finding));
  const all = inOrderWithIds(setup, [
    ...(await withProvenFixes(found, unfixed, context)),
    ...contradictions.findings,
    ...claims.findings,
  ]);
  const hidden = await rejectedAmong(all, rejected);
  const standing = oncePerLine(all.filter((finding) => !hidden.has(finding)));
  // Of a change, only what it introduced is left by now. No entry may hide that, be it one that it adds or a spent one.
  const { findings, baseline } = change
    ? { findings: standing, baseline: undefined }
    : await withBaseline(standing, { setup, history, wanted, faults: found.findings, claims: claims.coverage });
  // With `readCode`, a change to code alone needs a model too.
  const lacksModel = config.readCode && 'unavailable' in model && setup.documents.size > 0;
  const semantic = lacksModel ? claims.coverage : combined(contradictions.semantic, claims.coverage);
  return {
    verdict: verdictOf(findings),
    semantic: doubts.semantic?.status === 'failed' ? doubts.semantic : semantic,
    claims: claims.coverage,
    findings,
    baseline,
    documents: [...setup.documents.keys()].filter(wanted).length,
    usage: 'usage' in model ? model.usage() : undefined,
  };
}
