import { type Finding, fingerprint } from '../../proposals/finding.ts';
import { applyEdit, type Edit } from '../../repo/edit.ts';
import { plural } from '../../text/plural.ts';
import type { Repairer } from './workbench.ts';

const MAX_LISTED = 10;

/** Makes the fixes that the drift check has proven, a document at a time. It goes first, while their lines hold. */
export const fixReferences: Repairer = async (bench, { drift }) => {
  if (bench.place.name !== 'project') return;
  const isRejected = (finding: Finding): boolean =>
    bench.isRejected({ measure: 'drift', target: '', summary: '', reason: '', fixes: [fingerprint(finding)] });
  const fixable = drift.filter((finding) => finding.fix && !isRejected(finding));
  for (const path of new Set(fixable.flatMap(({ fix }) => fix?.path ?? []))) {
    const findings = fixable.filter(({ fix }) => fix?.path === path);
    const edits = new Map(findings.flatMap(({ fix }): [number, Edit][] => (fix ? [[fix.line, fix]] : [])));
    const text = [...edits.values()]
      .sort((a, b) => b.line - a.line)
      .reduce((sofar, edit) => applyEdit(sofar, edit) ?? sofar, bench.setup.documents.get(path)?.text ?? '');
    const more = findings.length > 1 ? ` And ${findings.length - 1} more.` : '';
    await bench.offer({
      target: path,
      summary: `Fix ${plural(findings.length, 'drift finding')} in \`${path}\``,
      reason: `${findings[0]?.message}${more}`,
      revert: `Restore ${edits.size > 1 ? 'lines' : 'line'} ${[...edits.keys()].join(', ')} of \`${path}\`.`,
      measure: 'drift',
      fixes: findings.map(fingerprint),
      patch: new Map([[path, text]]),
    });
  }
};

/** A line for each finding that no repair mends. */
export function unfixedLines(unfixed: readonly Finding[]): string[] {
  const lines = unfixed.slice(0, MAX_LISTED).map(({ path, line, message }) => `\`${path}:${line}\`: ${message}`);
  const rest = unfixed.length - MAX_LISTED;
  return rest > 0 ? [...lines, `\`driftmend check\` lists ${plural(rest, 'more finding')} with no safe fix.`] : lines;
}
