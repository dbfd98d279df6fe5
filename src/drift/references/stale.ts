import { setImmediate } from 'node:timers/promises';
import type { RuleId } from '../../config/rule-ids.ts';
import { memoized } from '../../memoized.ts';
import type { Finding } from '../../proposals/finding.ts';
import { historyWith, NO_HISTORY } from '../../repo/history.ts';
import { nameOf, type Tree } from '../../repo/tree.ts';
import type { RuleContext } from '../rule.ts';
import { neverThere } from './absent.ts';
import { loadCarried } from './carried.ts';
import { type Evidence, isExact, onceThere, type Suspect, wrongCase } from './evidence.ts';
import { namedAfterwards, namesBoth, withoutExcused } from './excuses.ts';
import { type Missing, resolutionsOf } from './missing.ts';
import { type Fate, fatesOf } from './moves.ts';
import { indexNames, withFolders } from './names.ts';
import { bare, type Reference } from './reference.ts';
import { redirect } from './rewrite.ts';

const RULES: Partial<Record<Reference['form'], RuleId>> = { link: 'broken-link', import: 'broken-import' };

async function findSuspects({ setup, documents, history, change }: RuleContext): Promise<Suspect[]> {
  const removed = await historyWith(change?.files ?? [], NO_HISTORY).removedFiles();
  const justGone = indexNames(withFolders(removed));
  const carried = await loadCarried(documents, change);
  const suspects: Suspect[] = [];
  const open: Missing[] = [];
  let removedEver: Promise<string[]> | undefined;
  for (const document of documents) {
    if (removed.length === 0 && carried.document(document)) continue;
    for (const missing of resolutionsOf(setup)(document).missing) {
      if (!carried.line(document, missing.reference.line)) open.push(missing);
      else {
        const evidence = onceThere(missing, justGone, setup, true);
        if (evidence) suspects.push({ ...missing, evidence });
      }
    }
    if (open.length === 0) continue;
    // Git reads history while the other documents are parsed, if the event loop gets a turn to drive it.
    removedEver ??= history.removedFiles();
    await Promise.race([removedEver, setImmediate()]);
  }
  if (!removedEver) return suspects;

  const asked = open.flatMap(({ reference, places }) => [bare(reference.path), ...places.map(({ path }) => path)]);
  const gone = indexNames(withFolders(await removedEver, new Set(asked.map(nameOf))));
  for (const missing of open) {
    const evidence = wrongCase(missing, setup) ?? onceThere(missing, gone, setup, false) ?? neverThere(missing, setup);
    if (evidence) suspects.push({ ...missing, evidence });
  }
  return suspects;
}

const isSure = (evidence: Evidence, fate: Fate | undefined): boolean => !evidence.ambiguous && !fate?.doubtful;

/** An agent that reads "see @docs/a.md" finds the file from the root, which may be all that the writer wanted. */
const isPointerFromRoot = ({ document, reference, evidence }: Suspect, tree: Tree): boolean =>
  reference.form === 'import' &&
  evidence.kind === 'absent' &&
  tree.kindOf(reference.text) === 'file' &&
  /\p{L}/u.test(document.markdown.lines[reference.line - 1]?.slice(0, reference.column) ?? '');

function explain({ reference, evidence }: Suspect, fate: Fate | undefined): string {
  const name = `\`${reference.text}\``;
  if (evidence.actual)
    return `${name} differs in letter case from \`${evidence.actual}\`, so it is not found on Linux.`;
  if (fate?.movedTo && isSure(evidence, fate)) return `${name} has moved to \`${fate.movedTo}\`.`;
  if (fate?.movedTo) return `${name} no longer exists. It may have become \`${fate.movedTo}\`.`;
  const isAnywhere = evidence.kind === 'absent' && !isExact(reference) && !reference.parents?.length;
  const where = isAnywhere || reference.text.includes(evidence.path) ? '' : ` at \`${evidence.path}\``;
  return evidence.kind === 'gone' ? `${name} no longer exists${where}.` : `${name} does not exist${where}.`;
}

function toFinding(suspect: Suspect, fate: Fate | undefined, { setup }: RuleContext): Finding {
  const { document, reference, evidence } = suspect;
  const place = { path: document.path, line: reference.line, text: reference.text };
  if (isPointerFromRoot(suspect, setup.tree)) {
    const message = `\`${reference.text}\` is not imported: an import starts from its document's folder, not the root.`;
    return { ...place, rule: 'broken-import', severity: 'info', message, related: [{ path: reference.text, line: 1 }] };
  }
  const target = evidence.actual ?? fate?.movedTo;
  const cause = fate ? [{ path: fate.file, line: 1, gone: true }] : [];
  return {
    rule: RULES[reference.form] ?? 'stale-path',
    severity: evidence.doubtful ? 'info' : 'hard',
    ...place,
    message: explain(suspect, fate),
    related: target !== undefined && setup.tree.kindOf(target) === 'file' ? [{ path: target, line: 1 }] : cause,
    fix: target === undefined || !isSure(evidence, fate) ? undefined : redirect(suspect, evidence.base, target),
  };
}

/** Paths, links and imports are judged together, so that they share one look at history and at the ignore files. */
const staleReferences = memoized(async (context: RuleContext): Promise<Finding[]> => {
  const { history, setup } = context;
  const stale = await withoutExcused(await findSuspects(context), setup);
  if (stale.length === 0) return [];
  const gone = stale.filter(({ evidence }) => evidence.kind === 'gone').map(({ evidence }) => evidence.path);
  const fates = await fatesOf(gone, history, setup);
  const late = await namedAfterwards(stale, fates, context);
  return stale.flatMap((suspect): Finding[] => {
    const fate = fates.get(suspect.evidence.path);
    if (namesBoth(suspect, suspect.evidence.actual ?? fate?.movedTo, setup)) return [];
    const finding = toFinding(suspect, fate, context);
    return [late.has(suspect) ? { ...finding, severity: 'info', fix: undefined } : finding];
  });
});

export const staleReferencesOf = async (rule: RuleId, context: RuleContext): Promise<Finding[]> =>
  (await staleReferences(context)).filter((finding) => finding.rule === rule);
