import { groupedBy } from '../grouped.ts';
import { isGeneratedAt } from '../instructions/generated.ts';
import { documentAt, loadSetup, type Setup } from '../instructions/setup.ts';
import { MAX_FIXES_TIMES_BYTES } from '../limits.ts';
import { type Finding, fingerprint } from '../proposals/finding.ts';
import { applyEdit, type Edit, lastLine } from '../repo/edit.ts';
import { overlay } from '../repo/patch.ts';
import { byLineText, introduced, type RuleInputs, type RuleResults, runRules } from './run-rules.ts';

/** Whether an edit fits an instruction document, on lines that no tool would overwrite. */
function isOfferable(setup: Setup, edit: Edit): boolean {
  const document = documentAt(setup, edit.path);
  if (!document || isGeneratedAt(document, edit.line) || isGeneratedAt(document, lastLine(edit))) return false;
  return (applyEdit(document.text, edit) ?? document.text) !== document.text;
}

/** The set-up with edits made. They must not overlap. */
function withEdits(setup: Setup, edits: readonly Edit[], { config }: RuleInputs): Promise<Setup> {
  const patch = new Map<string, string>();
  for (const edit of edits.toSorted((a, b) => b.line - a.line)) {
    const text = patch.get(edit.path) ?? documentAt(setup, edit.path)?.text ?? '';
    patch.set(edit.path, applyEdit(text, edit) ?? text);
  }
  return loadSetup(overlay(setup.snapshot, patch), config, setup);
}

/** The part of a line that an edit changes. */
function spanOf({ before: [old = ''], after: [now = ''] }: Edit): { start: number; end: number; text: string } {
  const shorter = Math.min(old.length, now.length);
  let start = 0;
  while (start < shorter && old[start] === now[start]) start++;
  let tail = 0;
  while (start + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return { start, end: old.length - tail, text: now.slice(start, now.length - tail) };
}

/** One edit that makes all the given ones on a line, since only one can be accepted there. */
function merge(first: Edit, edits: readonly Edit[]): Edit {
  if (edits.some(({ before, after }) => before.length !== 1 || after.length !== 1)) return first;
  let line = first.before[0] ?? '';
  let untouchedUpTo = Number.POSITIVE_INFINITY;
  for (const { start, end, text } of edits.map(spanOf).sort((a, b) => b.start - a.start)) {
    if (end >= untouchedUpTo) continue;
    line = line.slice(0, start) + text + line.slice(end);
    untouchedUpTo = start;
  }
  return { ...first, after: [line] };
}

const placeOf = ({ path, line }: Edit): string => `${line}:${path}`;

function withinFixLimit(setup: Setup, findings: readonly Finding[]): Finding[] {
  const spent = new Map<string, number>();
  return findings.map((finding) => {
    const document = finding.fix && documentAt(setup, finding.fix.path);
    if (!document) return finding;
    const bytes = (spent.get(document.path) ?? 0) + document.bytes;
    spent.set(document.path, bytes);
    return bytes > MAX_FIXES_TIMES_BYTES ? { ...finding, fix: undefined } : finding;
  });
}

/** The findings with each fix merged with the others on its line, and withheld unless the patched tree is rid of the fault. */
export async function withProvenFixes(
  found: RuleResults,
  all: readonly Finding[],
  context: RuleInputs,
): Promise<Finding[]> {
  const offered = new Map<string, [Edit, ...Edit[]]>();
  const findings = withinFixLimit(found.setup, all);
  for (const { fix } of findings) {
    if (fix && isOfferable(found.setup, fix)) offered.set(placeOf(fix), [fix, ...(offered.get(placeOf(fix)) ?? [])]);
  }
  if (offered.size === 0) return findings.map((finding) => ({ ...finding, fix: undefined }));
  const merged = new Map([...offered].map(([place, edits]) => [place, merge(edits[0], edits)]));

  const touched = new Set([...merged.values()].map(({ path }) => path));
  const patched = await runRules(await withEdits(found.setup, [...merged.values()], context), context, (path) =>
    touched.has(path),
  );
  const fresh = new Set(introduced(found, patched).filter(({ severity }) => severity !== 'info'));
  const remaining = new Map(
    [...groupedBy(patched.findings, ({ path }) => path)].map(([path, left]) => [path, byLineText(patched.setup, left)]),
  );
  const fails = (finding: Finding, fix: Edit): boolean =>
    fix.after
      .flatMap((line) => remaining.get(fix.path)?.get(line) ?? [])
      .some((left) => fresh.has(left) || (left.rule === finding.rule && fingerprint(left) === fingerprint(finding)));
  return findings.map((finding) => {
    const fix = finding.fix && merged.get(placeOf(finding.fix));
    return { ...finding, fix: fix && !fails(finding, fix) ? fix : undefined };
  });
}

/** The set-up with one edit made, unless it cannot be offered or the rules find something new there. */
export async function tryEdit(current: Setup, edit: Edit, context: RuleInputs): Promise<{ setup: Setup } | undefined> {
  if (!isOfferable(current, edit)) return undefined;
  const edited = (path: string): boolean => path === edit.path;
  const setup = await withEdits(current, [edit], context);
  const [before, after] = await Promise.all([runRules(current, context, edited), runRules(setup, context, edited)]);
  return introduced(before, after).some(({ severity }) => severity !== 'info') ? undefined : { setup };
}
