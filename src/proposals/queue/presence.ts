import { runRules } from '../../drift/run-rules.ts';
import { UserError } from '../../errors.ts';
import { loadSetup } from '../../instructions/setup.ts';
import { openProject, type Project } from '../../local/project.ts';
import { applyEdit, splitLines } from '../../repo/edit.ts';
import { gitOrUndefined } from '../../repo/git.ts';
import { historyWith } from '../../repo/history.ts';
import { readText } from '../../repo/snapshot.ts';
import { joinPath } from '../../repo/tree.ts';
import { type Finding, fingerprint, isByModel, passagesOf } from '../finding.ts';
import { isOpen, type Proposal } from '../proposal.ts';
import { findPassage, fixKey, locateFix, placesOfFix, textHash } from '../site.ts';
import { readBackup } from './backup.ts';

/**
 * `rewritten`: a passage at fault has changed. `absent`: the fault is not there for another reason.
 * `half-applied`: `apply` wrote the document and did not finish.
 */
export type Presence = 'present' | 'rewritten' | 'absent' | 'half-applied';

/** The document as it was before a proposal's fix, if `apply` has written that fix and nothing has changed since. */
export async function textBeforeFix({ root, snapshot }: Project, proposal: Proposal): Promise<string | undefined> {
  const path = proposal.finding.fix?.path ?? '';
  const key = fixKey(proposal);
  const backup = key && (await readBackup(root, key, path));
  const fix = backup ? locateFix(backup, proposal) : undefined;
  return backup && fix && applyEdit(backup, fix) === (await readText(snapshot, path)) ? backup : undefined;
}

async function ruleFindings({ snapshot, config, history, change }: Project, paths: Set<string>): Promise<Finding[]> {
  const context = { config, change, history: change ? historyWith(change.files, history) : history };
  return (await runRules(await loadSetup(snapshot, config), context, (path) => paths.has(path))).findings;
}

/** Counts how often the rules find a proposal's fault now. Some evidence shows only against the base it was found on. */
function ruleCounter(project: Project, proposals: readonly Proposal[]): (proposal: Proposal) => Promise<number> {
  const paths = new Set(proposals.map(({ finding }) => finding.path));
  const surveys = new Map<string | undefined, Promise<Finding[]>>();
  async function since(base: string): Promise<Finding[]> {
    try {
      return await ruleFindings(await openProject(project.root, base), paths);
    } catch (error) {
      // The base is no longer in this repository.
      if (error instanceof UserError) return [];
      throw error;
    }
  }
  async function count(finding: Finding, base?: string): Promise<number> {
    const found = surveys.get(base) ?? (base ? since(base) : ruleFindings(project, paths));
    surveys.set(base, found);
    const key = fingerprint(finding);
    return (await found).filter((other) => other.text === finding.text && fingerprint(other) === key).length;
  }
  return async ({ finding, origin }) =>
    (await count(finding)) || (origin.kind === 'check' ? count(finding, origin.base) : 0);
}

/** A reference in another folder is not read here. */
const isInProject = ({ path }: { path: string }): boolean => !/^~|^\w:/.test(path) && joinPath('', path) !== undefined;

/** Whether the documents are as they were committed when the fault was found: its edit was undone, or stashed. */
async function isAsCommittedThen({ root, snapshot }: Project, { finding, proposedAt }: Proposal): Promise<boolean> {
  // The reflog counts in seconds, and the fix may have been committed within the same one.
  const then = `HEAD@{${new Date(Date.parse(proposedAt) - 1000).toISOString()}}`;
  const sides = passagesOf(finding);
  for (const { path } of sides.filter(isInProject)) {
    const committed = await gitOrUndefined(root, ['cat-file', 'blob', `${then}:./${path}`]);
    const now = await readText(snapshot, path);
    if (committed === undefined || textHash(committed) !== textHash(now?.trimEnd())) return false;
  }
  return true;
}

/** Tells whether the fault of each of `proposals` is on disk. Calls no model. */
export function presenceTest(project: Project, proposals: readonly Proposal[]): (one: Proposal) => Promise<Presence> {
  const { snapshot } = project;
  const timesFound = ruleCounter(project, proposals);
  const linesOf = async (path: string): Promise<string[]> => splitLines((await readText(snapshot, path)) ?? '');

  async function ofContradiction(finding: Finding): Promise<Presence> {
    for (const { path, line, text } of [finding, ...finding.related].filter(isInProject)) {
      if (!snapshot.entries.has(path)) return 'absent';
      if (text && !findPassage(await linesOf(path), text, line)) return 'rewritten';
    }
    return 'present';
  }

  async function ofRule(proposal: Proposal): Promise<Presence> {
    const { path, text, fix } = proposal.finding;
    const found = await timesFound(proposal);
    const stands = fix
      ? placesOfFix(await linesOf(fix.path), fix).length > 0
      : text !== '' && (await linesOf(path)).join('\n').includes(text);
    // Where a document had the same fault several times, those that are left may be the others.
    const twins = proposals.filter(({ finding }) => finding.path === path && finding.text === text);
    if (found > 0 && (stands || found >= twins.length)) return 'present';
    return stands || !snapshot.entries.has(path) ? 'absent' : 'rewritten';
  }

  return async (proposal) => {
    const { finding, origin } = proposal;
    if ((await textBeforeFix(project, proposal)) !== undefined) return 'half-applied';
    if (origin.kind === 'hook' && textHash(await readText(snapshot, origin.path)) === origin.before) return 'absent';
    const presence = await (isByModel(finding) ? ofContradiction(finding) : ofRule(proposal));
    const isUndone = presence === 'rewritten' && isOpen(proposal) && (await isAsCommittedThen(project, proposal));
    return isUndone ? 'absent' : presence;
  };
}
