import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../../errors.ts';
import { groupedBy } from '../../grouped.ts';
import type { Project } from '../../local/project.ts';
import type { Finding } from '../../proposals/finding.ts';
import { readReplaceable, replaceFile } from '../../proposals/queue/backup.ts';
import { applyEdit, type Edit, editsOverlap } from '../../repo/edit.ts';
import { readText } from '../../repo/snapshot.ts';
import { isWithin } from '../../repo/tree.ts';

/** One edit that was written, with the findings that it mends. */
export interface WrittenFix {
  fix: Edit;
  findings: Finding[];
}

export interface Mending {
  written: WrittenFix[];
  /** Why a document was left as it is, by its path. */
  refused: Map<string, string>;
}

/** The fixes that can be made together. One that overlaps another was proven without it, and must be proven again. */
function combinable(findings: readonly Finding[]): WrittenFix[] {
  const chosen: WrittenFix[] = [];
  for (const finding of findings) {
    const { fix } = finding;
    if (!fix) continue;
    const other = chosen.find((one) => editsOverlap(one.fix, fix));
    if (!other) chosen.push({ fix, findings: [finding] });
    else if (isDeepStrictEqual(other.fix, fix)) other.findings.push(finding);
  }
  return chosen.sort((a, b) => a.fix.line - b.fix.line);
}

async function writeDocument({ root, snapshot }: Project, path: string, edits: readonly Edit[]): Promise<void> {
  let text = readReplaceable(root, path);
  if (text !== (await readText(snapshot, path)))
    throw new UserError(`${path} changed while it was being checked. Run the command again.`);
  for (const edit of edits.toSorted((a, b) => b.line - a.line)) text = applyEdit(text, edit) ?? text;
  replaceFile(join(root, path), text);
}

/** Writes the findings' fixes into the checked documents, each document whole or not at all. */
export async function writeFixes(project: Project, findings: readonly Finding[]): Promise<Mending> {
  const mending: Mending = { written: [], refused: new Map() };
  for (const [path, theirs] of groupedBy(findings, ({ fix }) => fix?.path)) {
    if (path === undefined || !isWithin(path, project.within)) continue;
    const fixes = combinable(theirs);
    const edits = fixes.map(({ fix }) => fix);
    try {
      await writeDocument(project, path, edits);
      mending.written.push(...fixes);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (!(error instanceof UserError) && !code) throw error;
      mending.refused.set(path, code ? `${path} could not be written (${code}). Make the fix by hand.` : message);
    }
  }
  return mending;
}
