import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { BASELINE_PATH } from '../../config/config.ts';
import { UserError } from '../../errors.ts';
import { PERSONAL_DOCUMENTS } from '../../instructions/kinds.ts';
import { MAX_FILE_BYTES } from '../../limits.ts';
import { missingHistory } from '../../local/missing-history.ts';
import { holds } from '../../local/paths.ts';
import type { Project } from '../../local/project.ts';
import { hasGit, isIgnored } from '../../local/root.ts';
import { writeWhole } from '../../local/write-whole.ts';
import { type Finding, fingerprint, isByModel, passagesOf, verdictOf } from '../../proposals/finding.ts';
import { nameOf } from '../../repo/tree.ts';
import { type Entry, formatBaseline } from '../baseline/file.ts';
import { entriesFor, masked, matchEntries } from '../baseline/match.ts';
import { partedEntries } from '../baseline/spent.ts';
import type { Diagnosis } from '../diagnosis.ts';
import type { Diagnoser } from './diagnose.ts';

export interface BaselineUpdate {
  added: number;
  removed: number;
  /** Entries that followed their document to its new name. */
  moved: number;
  /** Findings that were left out, because they quote a file that the repository does not share. */
  personal: number;
  /** The entries that the file has now. */
  size: number;
}

async function isPersonal({ root, snapshot }: Project, finding: Finding): Promise<boolean> {
  for (const { path } of passagesOf(finding)) {
    if (isByModel(finding) && !snapshot.entries.has(path)) return true;
    if (PERSONAL_DOCUMENTS.includes(nameOf(path)) && hasGit(root) && (await isIgnored(root, path))) return true;
  }
  return false;
}

/** Those of a change's findings that a check of the whole tree would report. */
async function lacking(findings: readonly Finding[], whole: Diagnosis, { snapshot }: Project): Promise<Finding[]> {
  const known = await matchEntries(whole.baseline?.kept ?? [], findings.filter(isByModel), snapshot);
  const reported = whole.findings.map(fingerprint);
  return findings.filter((finding) => {
    if (isByModel(finding)) return !known.has(finding);
    const index = reported.indexOf(fingerprint(finding));
    return index >= 0 && reported.splice(index, 1).length > 0;
  });
}

async function save(root: string, entries: readonly Entry[]): Promise<void> {
  const file = join(root, BASELINE_PATH);
  if (fs.existsSync(dirname(file)) && !holds(fs.realpathSync.native(root), fs.realpathSync.native(dirname(file))))
    throw new UserError(`${BASELINE_PATH} lies behind a symlink out of the project. Make .github a folder.`);
  if (entries.length === 0) return fs.rmSync(file, { force: true });
  if (hasGit(root) && (await isIgnored(root, BASELINE_PATH)))
    throw new UserError(
      `Git ignores ${BASELINE_PATH}, so no check would read it. Change .gitignore to let it through.`,
    );
  const text = formatBaseline(entries);
  if (Buffer.byteLength(text) > MAX_FILE_BYTES)
    throw new UserError(`${BASELINE_PATH} would be larger than 1 MB. Leave some documents out with documents.exclude.`);
  writeWhole(file, text);
}

/** Drops the baseline's spent entries and, with `accept`, adds the findings. Gives the diagnosis as that leaves it. */
export async function updateBaseline(
  project: Project,
  diagnosis: Diagnosis,
  diagnoser: Diagnoser,
  accept: boolean,
): Promise<{ diagnosis: Diagnosis; update: BaselineUpdate }> {
  const { root, snapshot, change } = project;
  // The diagnosis of a change says nothing of the older faults.
  const whole = change ? await diagnoser.byRules({ ...project, change: undefined }) : diagnosis;
  const { kept, spent } = partedEntries(whole.baseline, await missingHistory(root));

  const drift = accept ? diagnosis.findings.filter(({ severity }) => severity !== 'info') : [];
  const shared: typeof drift = [];
  for (const finding of drift) if (!(await isPersonal(project, finding))) shared.push(finding);
  const fresh = await entriesFor(change ? await lacking(shared, whole, project) : shared, snapshot);
  const entries = [...kept, ...(await Promise.all([...fresh.values()].map(masked)))];
  const moved = whole.baseline?.moved ?? 0;
  if (fresh.size + spent.length + moved > 0) await save(root, entries);

  const personal = drift.length - shared.length;
  const update = { added: fresh.size, removed: spent.length, moved, personal, size: entries.length };
  if (change) return { diagnosis, update };
  const findings = diagnosis.findings.filter((finding) => !fresh.has(finding));
  const accepted = [...(diagnosis.baseline?.accepted ?? []), ...shared];
  const baseline = entries.length > 0 ? { accepted, kept: entries, spent: [], unfound: [], moved: 0 } : undefined;
  return { diagnosis: { ...diagnosis, findings, verdict: verdictOf(findings), baseline }, update };
}
