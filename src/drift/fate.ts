// A finding that is no longer reported need not be mended. The queue and a pull request both ask here what became of it.
import { documentAt, type Setup } from '../instructions/setup.ts';
import {
  type DiagnosedFinding,
  type Finding,
  faultOf,
  fingerprint,
  isByModel,
  passagesOf,
  type Rejection,
  type Related,
} from '../proposals/finding.ts';
import type { Proposal } from '../proposals/proposal.ts';
import { mentions } from '../repo/edit.ts';
import { globMatcher } from '../repo/glob.ts';
import { historyWith, NO_HISTORY } from '../repo/history.ts';
import { readText } from '../repo/snapshot.ts';
import type { Coverage } from './diagnosis.ts';
import { anyWord, liveLines } from './names/code.ts';
import { lastSegment } from './names/mentions.ts';
import { RULES } from './rules/index.ts';
import type { RuleInputs } from './run-rules.ts';
import { silencer } from './silence.ts';

/** Leaves room for blank lines and a `driftmend-ignore` comment between a line and its neighbour. */
const NEARBY_LINES = 4;

/** The tree as it is now. `history` is what came before `change`. */
export interface Evidence extends RuleInputs {
  setup: Setup;
  /** What is reported now. */
  reported: readonly DiagnosedFinding[];
  rejected?: readonly Rejection[];
  /** There was wording for a model to check, and none did. */
  unchecked?: boolean;
  /** How far a model has just read the code. */
  claims?: Coverage;
  /** A file's text when the finding was made, where that is known. */
  textThen?(path: string): Promise<string | undefined>;
}

/** `retired`: it is no longer reported, for another reason than a fix. Undefined while nobody can tell. */
export type Fate = 'fixed' | 'retired' | undefined;

/** Whether a model's finding is silenced, wherever its passages stand now. */
export function isSilencedNow(finding: Finding, { setup, config }: Pick<Evidence, 'setup' | 'config'>): boolean {
  const today = <Side extends Related>(side: Side): Side => {
    const lines = documentAt(setup, side.path)?.markdown.lines ?? [];
    const first = side.text?.split('\n')[0] ?? '';
    // The comment that silences it may have been added to that very line.
    const index = lines.includes(first) ? lines.indexOf(first) : lines.findIndex((line) => line.includes(first));
    return { ...side, line: index + 1 };
  };
  return silencer(setup, config)({ ...today(finding), related: finding.related.map(today) });
}

/** Whether `line` is somewhere else than the proposal's fault was: its neighbours still stand, and not beside this line. */
function isElsewhere(lines: readonly string[], line: number, { site, finding }: Proposal): boolean {
  if (!site || finding.fix?.path !== finding.path) return false;
  const above = site.above.findLast((row) => row.trim() !== '');
  const below = site.below.find((row) => row.trim() !== '');
  const isIn = (rows: readonly string[], row: string | undefined): boolean => row !== undefined && rows.includes(row);
  const isBeside =
    isIn(lines.slice(0, line - 1).slice(-NEARBY_LINES), above) || isIn(lines.slice(line, line + NEARBY_LINES), below);
  return !isBeside && (isIn(lines, above) || isIn(lines, below));
}

/** Whether a file that was gone, or a passage or name that was gone from it, has not come back. */
async function staysGone(finding: Finding, { path, text, gone }: Related, { tree, snapshot }: Setup): Promise<boolean> {
  if (!gone) return false;
  if (tree.kindOf(path) === 'missing') return true;
  if (text !== undefined) return mentions(await readText(snapshot, path), text) === 0;
  if (finding.rule !== 'stale-name') return false;
  const name = anyWord([lastSegment(finding.text.replace(/^--/, ''))]);
  // An agent or a program is defined by its file's name.
  return ![path, ...liveLines(path, await readText(snapshot, path))].some((line) => name.test(line));
}

/** Runs the rules with nothing silenced, and without asking whether the fault is older than the change. */
async function fateByRules(old: Proposal, { setup, config, change, history, reported }: Evidence): Promise<Fate> {
  const { path, text, related } = old.finding;
  const document = setup.documents.get(path);
  const documents = document ? [document] : [];
  const context = { config, change, history: change ? historyWith(change.files, history) : history, setup, documents };
  const found = (await Promise.all(RULES.map((rule) => rule.check(context)))).flat();
  const shown = reported.filter((one) => faultOf(one) === faultOf(old)).length;
  const copies = found.filter((one) => fingerprint(one) === faultOf(old));
  // A copy of the fault that is silenced in another part of the document says nothing about this one.
  const mayStand = copies.some(({ line }) => !isElsewhere(document?.markdown.lines ?? [], line, old));
  if (copies.length > shown && mayStand) return 'retired';
  // Without history, the rules no longer know of a deletion once the base branch has it.
  const isStillGone =
    history === NO_HISTORY &&
    (await Promise.all(related.map((side) => staysGone(old.finding, side, setup)))).includes(true);
  return shown === 0 && isStillGone && mentions(document?.text, text) > 0 ? 'retired' : 'fixed';
}

/** Other code may make the statement just as false, so while it stands only a model can call it mended. */
async function fateOfClaim({ path, line, text, related }: Finding, evidence: Evidence): Promise<Fate> {
  const { setup, reported, claims, change } = evidence;
  const isOvertaken = reported.some(
    (newer) => newer.rule === 'false-claim' && newer.path === path && (newer.text === text || newer.line === line),
  );
  if (isOvertaken) return 'retired';
  if (mentions(documentAt(setup, path)?.text, text) === 0) return 'fixed';
  // Once the base branch has the removal it is no part of the change, and no model is shown it.
  for (const code of related) {
    if (change && code.gone && mentions(await readText(change.before, code.path), code.text ?? '') === 0)
      return 'retired';
  }
  const hasLooked = claims?.status === 'ran' && !related.some((code) => claims.leftOut?.includes(code.path));
  return hasLooked ? 'fixed' : 'retired';
}

async function fateByModel({ finding }: Proposal, evidence: Evidence): Promise<Fate> {
  const { setup, reported, unchecked, textThen } = evidence;
  if (isSilencedNow(finding, evidence)) return 'retired';
  const sides = passagesOf(finding);
  for (const { path } of sides) {
    const ignores = mentions(documentAt(setup, path)?.text, 'driftmend-ignore');
    if (textThen && ignores > 0 && ignores > mentions(await textThen(path), 'driftmend-ignore')) return 'retired';
  }
  if (unchecked) return undefined;
  if (finding.rule === 'false-claim') return fateOfClaim(finding, evidence);
  // Reworded, and still at odds: a newer finding takes its place.
  const isShared = (side: Related): boolean => sides.some(({ path, text }) => path === side.path && text === side.text);
  return reported.filter(isByModel).some((newer) => passagesOf(newer).some(isShared)) ? 'retired' : 'fixed';
}

export async function fateOf(old: Proposal, evidence: Evidence): Promise<Fate> {
  const { setup, config, change, rejected = [] } = evidence;
  const { finding } = old;
  const paths = passagesOf(finding).map(({ path }) => path);
  if (setup.unread.some(({ path }) => paths.includes(path))) return undefined;
  const move = change?.files.find(({ from }) => from !== undefined && paths.includes(from));
  // Where the path was the fault, a move to one that loads is the fix.
  const isOfPath = finding.rule === 'misplaced-skill' || finding.rule === 'misnamed-document';
  if (move && isOfPath && setup.documents.has(move.path) && !setup.strays.has(move.path)) return 'fixed';
  const isExcluded = RULES.some(({ id, beyondDocuments }) => id === finding.rule && beyondDocuments)
    ? globMatcher(config.documents.exclude)(finding.path)
    : setup.snapshot.entries.get(finding.path) === 'file' && !documentAt(setup, finding.path);
  const isRejected = isByModel(finding) && rejected.some((one) => fingerprint(one.finding) === faultOf(old));
  if (isRejected || move || isExcluded) return 'retired';
  return isByModel(finding) ? fateByModel(old, evidence) : fateByRules(old, evidence);
}
