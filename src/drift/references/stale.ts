import type { RuleId } from '../../config/rule-ids.ts';
import type { Setup } from '../../instructions/setup.ts';
import { memoized } from '../../memoized.ts';
import type { Finding } from '../../proposals/finding.ts';
import { isWithin, type Tree } from '../../repo/tree.ts';
import type { RuleContext } from '../rule.ts';
import { DENIAL, lastSentence } from '../toolchain/mentions.ts';
import { neverThere } from './absent.ts';
import { baseOf, isExact, type Suspect } from './evidence.ts';
import { passOver, withoutExcused, wordingExcuse } from './excuses.ts';
import { isMadeByProcedure } from './expected.ts';
import { namesIn, resolutionsOf } from './missing.ts';
import { type Fate, fatesOf } from './moves.ts';
import { bare, describesRepository, type Reference } from './reference.ts';
import { redirect } from './rewrite.ts';
import { findSuspects, withDoubts, withStanding } from './suspects.ts';
import { isNearDenial } from './wording.ts';

const RULES: Partial<Record<Reference['form'], RuleId>> = { link: 'broken-link', import: 'broken-import' };

const OTHER_SCRIPT = /[^\P{L}\p{Script=Latin}]/u;

/** A procedure names what its runs make and find, here or in another project. Only a path that worked as written counts. */
const mayBeAnyProjects = ({ document, reference, evidence, standing }: Suspect): boolean =>
  !describesRepository(document) &&
  !RULES[reference.form] &&
  reference.anchor !== 'plugin' &&
  reference.anchor !== 'skill' &&
  evidence.kind !== 'case' &&
  (standing !== 'worked' || (evidence.searched === true && !bare(reference.path).includes('/')));

function isProven(suspect: Suspect, { setup, change }: RuleContext): boolean {
  const { document, reference, evidence, standing } = suspect;
  if (!change && mayBeAnyProjects(suspect)) return false;
  if (evidence.kind !== 'gone') return change !== undefined || !evidence.doubtful;
  if (isExact(reference)) return true;
  const source = document.markdown.lines[reference.line - 1] ?? '';
  const isOtherScript = OTHER_SCRIPT.test(source);
  // A lone name that is warned against is excused in English. Elsewhere we cannot tell what the denial is about.
  const mayBeDenied = isOtherScript && DENIAL.test(lastSentence(source.slice(0, reference.column)));
  if (standing === 'worked') return change !== undefined || !mayBeDenied || reference.path.includes('/');
  // The line was written as the file left or after, perhaps to say so. We cannot read that in every language.
  if (isNearDenial(document, reference)) return false;
  if (standing) return change !== undefined || !isOtherScript;
  // The file had left before the document named it. The writer knew that, meant another, or copied old text.
  const isJustAdded = change !== undefined && !evidence.searched && bare(reference.path).includes('/');
  return isJustAdded || neverThere(suspect, setup)?.doubtful === false;
}

/** What was deleted, and not moved, may only be waiting for the next run of whatever makes it. */
function mayReturn(suspect: Suspect, fate: Fate | undefined, setup: Setup): boolean {
  if (!fate || fate.movedTo || fate.splitInto || isExact(suspect.reference)) return false;
  return fate.ranEmpty || isMadeByProcedure(suspect, suspect.evidence.path, setup);
}

function importFromRoot(suspect: Suspect, tree: Tree): Omit<Finding, 'path' | 'line' | 'text'> | undefined {
  const { form, text, line, column } = suspect.reference;
  if (form !== 'import' || suspect.evidence.kind !== 'absent' || tree.kindOf(text) !== 'file') return undefined;
  // An agent that reads "see @docs/a.md" finds the file from the root, which may be all that the writer wanted.
  const isPointer = /\p{L}/u.test(suspect.document.markdown.lines[line - 1]?.slice(0, column) ?? '');
  const isHard = !isPointer && !suspect.evidence.doubtful;
  return {
    rule: 'broken-import',
    severity: isHard ? 'hard' : 'info',
    message: `\`${text}\` is not imported: an import starts from its document's folder, not the root.`,
    related: [{ path: text, line: 1 }],
  };
}

/** Whether the right name stands beside the wrong one, in a sentence that may wrap. */
function namesBoth({ document, reference }: Suspect, right: string | undefined, setup: Setup): boolean {
  if (right === undefined || isExact(reference)) return false;
  const reach = reference.block?.kind === 'code' ? 0 : 1;
  return [...resolutionsOf(setup)(document).found].some(
    ([{ block, line, partial }, path]) =>
      path === right && !partial && block === reference.block && Math.abs(line - reference.line) <= reach,
  );
}

const quoted = (paths: readonly string[]): string => paths.map((path) => `\`${path}\``).join(' and ');

/** The one place that a link or an import would reach if it started from another folder. */
function placeMeant({ document, reference }: Suspect, setup: Setup): string | undefined {
  if (!isExact(reference)) return undefined;
  const tail = bare(reference.path);
  const all = namesIn(setup)
    .endingIn(tail)
    .filter((path) => path !== document.path);
  const above = all.filter((path) => isWithin(document.path, baseOf(path, tail)));
  const [place, another] = above.length > 0 ? above : all;
  return another === undefined ? place : undefined;
}

function explain(suspect: Suspect, fate: Fate | undefined, isSure: boolean, setup: Setup): string {
  const { reference, evidence } = suspect;
  const name = `\`${reference.text}\``;
  if (evidence.actual)
    return `${name} differs in letter case from \`${evidence.actual}\`, so it is not found on Linux.`;
  if (fate?.movedTo && isSure) return `${name} has moved to \`${fate.movedTo}\`.`;
  if (fate?.splitInto) return `${name} no longer exists. Its files went to ${quoted(fate.splitInto)}.`;
  const hint = fate?.movedTo ?? fate?.lookAlike;
  if (hint) return `${name} no longer exists. It may have become \`${hint}\`.`;
  const isAnywhere = evidence.kind === 'absent' && !isExact(reference) && !reference.parents?.length;
  const where = isAnywhere || reference.text.includes(evidence.path) ? '' : ` at \`${evidence.path}\``;
  const fault = `${name} ${evidence.kind === 'gone' ? 'no longer exists' : 'does not exist'}${where}.`;
  const meant = placeMeant(suspect, setup);
  return meant ? `${fault} It may mean \`${meant}\`.` : fault;
}

function judge(suspect: Suspect, fate: Fate | undefined, context: RuleContext): Finding | undefined {
  const { setup } = context;
  const { document, reference, evidence, standing } = suspect;
  const place = { path: document.path, line: reference.line, text: reference.text };
  const fromRoot = importFromRoot(suspect, setup.tree);
  if (fromRoot) return { ...place, ...fromRoot };
  const target = evidence.actual ?? fate?.movedTo;
  const hasBoth = namesBoth(suspect, target, setup);
  if (hasBoth && standing !== 'worked') return void passOver(context, document, reference, 'both-names');
  const isHard = isProven(suspect, context) && !mayReturn(suspect, fate, setup);
  const isSupported = evidence.kind === 'absent' ? !evidence.doubtful : standing === 'reworded';
  if (!isHard && !isSupported && !describesRepository(document))
    return void passOver(context, document, reference, 'any-project');
  const isSure = isHard && !hasBoth && !evidence.ambiguous && !fate?.doubtful;
  const cause = fate ? [{ path: fate.file, line: 1, gone: true }] : [];
  return {
    rule: RULES[reference.form] ?? 'stale-path',
    severity: isHard ? 'hard' : 'info',
    ...place,
    message: explain(suspect, fate, isSure, setup),
    related: target !== undefined && setup.tree.kindOf(target) === 'file' ? [{ path: target, line: 1 }] : cause,
    fix: target !== undefined && isSure ? redirect(suspect, target) : undefined,
    brokenBy: fate?.steps[0]?.commit,
  };
}

/** Paths, links and imports are judged together, so that they share one look at history and at the ignore files. */
const staleReferences = memoized(async (context: RuleContext): Promise<Finding[]> => {
  const { history, setup } = context;
  const suspects = await withStanding(await withoutExcused(await findSuspects(context), context), history);
  const stale = suspects.filter((suspect) => {
    const excuse = wordingExcuse(suspect, setup);
    if (excuse) passOver(context, suspect.document, suspect.reference, excuse);
    return !excuse;
  });
  if (stale.length === 0) return [];
  const gone = stale.filter(({ evidence }) => evidence.kind === 'gone').map(({ evidence }) => evidence.path);
  const fates = await fatesOf(gone, history, setup);
  const weighed = await withDoubts(stale, context);
  return weighed.flatMap((suspect) => judge(suspect, fates.get(suspect.evidence.path), context) ?? []);
});

export const staleReferencesOf = async (rule: RuleId, context: RuleContext): Promise<Finding[]> =>
  (await staleReferences(context)).filter((finding) => finding.rule === rule);
