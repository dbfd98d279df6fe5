import { UserError } from '../../errors.ts';
import { groupedBy } from '../../grouped.ts';
import { documentAt, loadSetup, type Setup } from '../../instructions/setup.ts';
import { openProject, type Project } from '../../local/project.ts';
import { applyEdit, type Edit, splitLines, withEditsMade } from '../../repo/edit.ts';
import { isOpen, type Proposal } from '../proposal.ts';
import { fixKey, locateFix, placesOfFix } from '../site.ts';
import { editsOf, type LeftOut, type Mending, together } from '../together.ts';
import { readReplaceable, textBeforeFix } from './backup.ts';
import { interruptedCommit } from './commit.ts';
import { type CommitPlan, planCommit } from './commit-plan.ts';
import { loadEntries } from './entries.ts';

/** Names the commit of `apply --all`. That of one entry has the key of its fix. */
const ALL = 'all';

export interface QueuedFix extends Mending {
  /** Names its backup. */
  key: string;
  /** The document that `fix` fits. */
  text: string;
  /** An interrupted run wrote the document already. */
  isWritten: boolean;
}

export interface FixedDocument {
  path: string;
  fixes: Edit[];
  /** Before and after. */
  text: string;
  fixed: string;
}

/** All that applying entries will do, for a person to see first. */
export interface ApplyPlan {
  isAll: boolean;
  taken: QueuedFix[];
  leftOut: LeftOut[];
  documents: FixedDocument[];
  /** Names the commit. */
  label: string;
  /** `made` by an interrupted run. */
  commit: CommitPlan | { made: string };
}

/** Throws a UserError if the entry cannot be applied. */
async function locate(project: Project, setup: Setup, proposal: Proposal): Promise<QueuedFix> {
  const { id, status, finding } = proposal;
  const key = fixKey(proposal);
  if (status === 'retired') throw new UserError(`${id} is retired: its fault is not on disk, so nothing needs fixing.`);
  if (!isOpen(proposal))
    throw new UserError(`${id} is ${status} already. To reopen it, set \`status: pending\` in its file.`);
  if (!finding.fix || !key)
    throw new UserError(`${id} has no fix to apply. Edit ${finding.path} yourself, or reject the entry.`);

  const { path } = finding.fix;
  const document = documentAt(setup, path);
  if (!document)
    throw new UserError(
      `${id} would change ${path}, which is not an instruction document of this project. Reject the entry.`,
    );
  readReplaceable(project.root, path);

  const earlier = await textBeforeFix(project, proposal);
  const text = earlier ?? document.text;
  const fix = locateFix(text, proposal);
  const fixed = fix && applyEdit(text, fix);
  if (!fix || fixed === undefined) {
    const cause =
      placesOfFix(splitLines(text), finding.fix).length > 0
        ? `The section of ${path} has changed since ${id} was proposed`
        : `The lines that ${id} removes are not in ${path}: its section has changed, or the diff's - lines were edited`;
    throw new UserError(`${cause}. Run \`driftmend check --queue\` for a fresh proposal.`);
  }
  if (fixed === text) throw new UserError(`The diff of ${id} changes nothing. Edit it, or reject the entry.`);
  return { proposal, fix, key, text, isWritten: earlier !== undefined };
}

const documentsOf = (taken: readonly QueuedFix[]): FixedDocument[] =>
  [...groupedBy(taken, ({ fix }) => fix.path)].map(([path, ones]) => {
    const [{ text }, fixes] = [ones[0], editsOf(ones)];
    return { path, fixes, text, fixed: withEditsMade(text, fixes) ?? text };
  });

/** The commit that an interrupted run made of these fixes. */
async function madeOf(root: string, fixes: readonly QueuedFix[]): Promise<{ label: string; made: string } | undefined> {
  const keys = fixes.flatMap(({ key, isWritten }) => (isWritten ? key : []));
  for (const label of keys.length > 0 ? [ALL, ...keys] : []) {
    const made = (await interruptedCommit(root, label))?.commit;
    if (made) return { label, made };
  }
  return undefined;
}

/**
 * Writes nothing. Given a list, it leaves out the entries that cannot be applied. Given one such entry, it throws a
 * UserError.
 */
export async function planApply(root: string, wanted: Proposal | Proposal[]): Promise<ApplyPlan> {
  const isAll = Array.isArray(wanted);
  const project = await openProject(root);
  const setup = await loadSetup(project.snapshot, project.config);
  const located: QueuedFix[] = [];
  const refused: LeftOut[] = [];
  for (const proposal of [wanted].flat()) {
    try {
      located.push(await locate(project, setup, proposal));
    } catch (error) {
      if (!isAll || !(error instanceof UserError)) throw error;
      refused.push({ id: proposal.id, reason: error.message });
    }
  }

  const interrupted = await madeOf(root, located);
  const written = new Set(located.flatMap(({ isWritten, fix }) => (isWritten ? fix.path : [])));
  const waits = ({ isWritten, fix }: QueuedFix): boolean => !isWritten && (!!interrupted || written.has(fix.path));
  for (const { proposal } of located.filter(waits))
    refused.push({ id: proposal.id, reason: 'An interrupted run is finished first. Run the command again.' });
  const { taken, leftOut } = together(located.filter((one) => !waits(one)));
  const documents = documentsOf(taken);
  if (!isAll && documents.some(({ path, fixed }) => written.has(path) && fixed !== documentAt(setup, path)?.text))
    throw new UserError('An interrupted `driftmend apply --all` wrote this fix with others. Run that again to finish.');

  const plan = { isAll, taken, leftOut: [...refused, ...leftOut], documents };
  if (interrupted) return { ...plan, label: interrupted.label, commit: { made: interrupted.made } };
  const keys = new Set<string | undefined>(taken.map(({ key }) => key));
  const others = (await loadEntries(root)).records.filter((other) => !keys.has(fixKey(other)));
  const proposals = taken.map(({ proposal }) => proposal);
  const label = (!isAll && taken[0]?.key) || ALL;
  return { ...plan, label, commit: await planCommit(root, setup, proposals, documents, others) };
}
