import { UserError } from '../../errors.ts';
import { loadSetup, type Setup } from '../../instructions/setup.ts';
import { openProject, type Project } from '../../local/project.ts';
import { memoizedByArguments } from '../../memoized.ts';
import { type Finding, fingerprint, isByModel, passagesOf, type Related } from '../../proposals/finding.ts';
import { isOpen, type Proposal } from '../../proposals/proposal.ts';
import { textBeforeFix } from '../../proposals/queue/backup.ts';
import { findPassage, placesOfFix, textHash } from '../../proposals/site.ts';
import { mentions, splitLines } from '../../repo/edit.ts';
import { gitOrUndefined } from '../../repo/git.ts';
import { historyWith } from '../../repo/history.ts';
import { readText } from '../../repo/snapshot.ts';
import { joinPath } from '../../repo/tree.ts';
import { readBaseline } from '../baseline/file.ts';
import { matchEntries } from '../baseline/match.ts';
import { followRenames } from '../baseline/renames.ts';
import { type Evidence, fateOf, isSilencedNow } from '../fate.ts';
import { runRules } from '../run-rules.ts';

/**
 * `rewritten`: a passage at fault was changed to mend it. `absent`: the fault is not reported for another reason.
 * `half-applied`: `apply` wrote the document and did not finish.
 */
export type Presence = 'present' | 'rewritten' | 'absent' | 'half-applied';

async function evidenceIn(project: Project, setup: Setup, paths: ReadonlySet<string>): Promise<Evidence> {
  const { config, history, change } = project;
  const context = { config, change, history: change ? historyWith(change.files, history) : history };
  const found = paths.size > 0 ? (await runRules(setup, context, (path) => paths.has(path))).findings : [];
  return { setup, config, change, history, reported: found.map((one) => ({ ...one, id: fingerprint(one) })) };
}

/** What the rules report now, by itself or against a base: some faults show only against the one they were found on. */
function evidenceReader(project: Project, proposals: readonly Proposal[]): (base?: string) => Promise<Evidence> {
  const paths = new Set(proposals.flatMap(({ finding }) => (isByModel(finding) ? [] : finding.path)));
  const evidenceSince = memoizedByArguments(read);
  async function read(base?: string): Promise<Evidence> {
    try {
      const opened = base ? await openProject(project.root, base) : project;
      return await evidenceIn(opened, await loadSetup(opened.snapshot, opened.config), paths);
    } catch (error) {
      // The base is no longer in this repository.
      if (base && error instanceof UserError) return evidenceSince();
      throw error;
    }
  }
  return evidenceSince;
}

const baseOf = ({ origin }: Proposal): string | undefined => (origin.kind === 'check' ? origin.base : undefined);

const timesIn = ({ reported }: Evidence, finding: Finding): number =>
  reported.filter(({ id, text }) => text === finding.text && id === fingerprint(finding)).length;

/** The passages of documents. One that was removed is quoted from history, and cannot be looked for on disk. */
const passagesOnDisk = (finding: Finding): Related[] =>
  finding.rule === 'false-claim' ? [finding] : passagesOf(finding).filter((side) => !side.gone && isInProject(side));

/** A reference in another folder is not read here. */
const isInProject = ({ path }: { path: string }): boolean => !/^~|^\w:/.test(path) && joinPath('', path) !== undefined;

/** Whether the documents are as they were committed when the fault was found: its edit was undone, or stashed. */
async function isAsCommittedThen({ root, snapshot }: Project, { finding, proposedAt }: Proposal): Promise<boolean> {
  // The reflog counts in seconds, and the fix may have been committed within the same one.
  const then = `HEAD@{${new Date(Date.parse(proposedAt) - 1000).toISOString()}}`;
  for (const { path } of passagesOnDisk(finding)) {
    const committed = await gitOrUndefined(root, ['cat-file', 'blob', `${then}:./${path}`]);
    const now = await readText(snapshot, path);
    if (committed === undefined || textHash(committed) !== textHash(now?.trimEnd())) return false;
  }
  return true;
}

/** Tells whether the fault of each of `proposals` is on disk. Calls no model. */
export function presenceTest(project: Project, proposals: readonly Proposal[]): (one: Proposal) => Promise<Presence> {
  const { snapshot } = project;
  const evidenceSince = evidenceReader(project, proposals);
  const linesOf = async (path: string): Promise<string[]> => splitLines((await readText(snapshot, path)) ?? '');

  /** Whether the line of code that a false claim rests on is still there, or still removed. */
  async function isCodeAsCited(proposal: Proposal): Promise<boolean> {
    const [code] = proposal.finding.related;
    if (!code?.text) return true;
    if (!code.gone) return findPassage(await linesOf(code.path), code.text, code.line) !== undefined;
    const now = mentions(await readText(snapshot, code.path), code.text);
    // The file may have had other lines like it.
    const change = now > 0 ? (await evidenceSince(baseOf(proposal))).change : undefined;
    return !change || mentions(await readText(change.before, code.path), code.text) > now;
  }

  async function ofModel(proposal: Proposal): Promise<Presence> {
    const { finding } = proposal;
    for (const { path, line, text } of passagesOnDisk(finding)) {
      if (!snapshot.entries.has(path)) return 'absent';
      if (text && !findPassage(await linesOf(path), text, line)) return 'rewritten';
    }
    // No model is asked here, so nobody knows that other code has made the statement true.
    if (finding.rule === 'false-claim' && !(await isCodeAsCited(proposal))) return 'absent';
    return isSilencedNow(finding, await evidenceSince()) ? 'absent' : 'present';
  }

  async function ofRule(proposal: Proposal): Promise<Presence> {
    const { path, text, fix } = proposal.finding;
    const found =
      timesIn(await evidenceSince(), proposal.finding) ||
      timesIn(await evidenceSince(baseOf(proposal)), proposal.finding);
    const stands = fix
      ? placesOfFix(await linesOf(fix.path), fix).length > 0
      : text !== '' && (await linesOf(path)).join('\n').includes(text);
    // Where a document had the same fault several times, those that are left may be the others.
    const twins = proposals.filter(({ finding }) => finding.path === path && finding.text === text);
    if (found > 0 && (stands || found >= twins.length)) return 'present';
    return stands || !snapshot.entries.has(path) ? 'absent' : 'rewritten';
  }

  /** Whether the baseline accepts every copy of the fault. As in a diagnosis, it has no say on what a change introduced. */
  async function isAccepted({ finding, origin }: Proposal): Promise<boolean> {
    const entries = origin.kind === 'check' && !origin.base ? await readBaseline(snapshot) : undefined;
    if (!entries) return false;
    const { reported, setup, history } = await evidenceSince();
    const copies = isByModel(finding) ? [finding] : reported.filter(({ id }) => id === fingerprint(finding));
    return (await matchEntries(await followRenames(entries, setup, history), copies, snapshot)).size === copies.length;
  }

  return async (proposal) => {
    const { finding, origin } = proposal;
    if ((await textBeforeFix(project, proposal)) !== undefined) return 'half-applied';
    if (origin.kind === 'hook' && textHash(await readText(snapshot, origin.path)) === origin.before) return 'absent';
    const presence = await (isByModel(finding) ? ofModel(proposal) : ofRule(proposal));
    if (presence === 'present' && (await isAccepted(proposal))) return 'absent';
    if (presence !== 'rewritten' || !isOpen(proposal)) return presence;
    if (await isAsCommittedThen(project, proposal)) return 'absent';
    return (await fateOf(proposal, await evidenceSince(baseOf(proposal)))) === 'fixed' ? 'rewritten' : 'absent';
  };
}
