import type { Related } from '../../proposals/finding.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { ancestry, folderOf, isWithin, nameOf, pathIn } from '../../repo/tree.ts';
import type { ManagerClaim } from './manager-claims.ts';
import { readDeclarations } from './manifests.ts';
import { manifestsByFolder, projectsFor } from './projects.ts';

const LOCK_FILES: Record<string, string> = {
  'package-lock.json': 'npm',
  'npm-shrinkwrap.json': 'npm',
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'uv.lock': 'uv',
  'poetry.lock': 'poetry',
  'pdm.lock': 'pdm',
  'Pipfile.lock': 'pipenv',
};
const PYTHON = new Set(['uv', 'poetry', 'pdm', 'pipenv']);

export const MANAGER_FILES = [...Object.keys(LOCK_FILES), 'package.json'];

/** A lock file or `packageManager` field. */
export interface ManagerEvidence extends Related {
  manager: string;
}

export interface Managers {
  /** Of the project that the claim is about, and of those that its section names. */
  nearest: ManagerEvidence[];
  /** Of other projects under the claim's folder. */
  below: ManagerEvidence[];
  /** The manifests whose `packageManager` was looked for. */
  consulted: string[];
}

/** Whether the project nearest to `scope` has that manager's lock file. */
export function isLockedBy({ entries }: Snapshot, manager: string, scope: string): boolean {
  const filesIn = (folder: string): string[] => MANAGER_FILES.filter((name) => entries.has(pathIn(folder, name)));
  const nearest = ancestry(scope)
    .map(filesIn)
    .find((names) => names.length > 0);
  return nearest?.some((name) => LOCK_FILES[name] === manager) ?? false;
}

/** Whether one of the files is that manager's lock file, for a project at or above `scope`. */
export const hasLockAmong = (paths: readonly string[], manager: string, scope: string): boolean =>
  paths.some((path) => LOCK_FILES[nameOf(path)] === manager && isWithin(scope, folderOf(path)));

/** The managers in use where each claim applies, for the claim's language. */
export async function managersFor(
  snapshot: Snapshot,
  claims: readonly ManagerClaim[],
): Promise<Map<ManagerClaim, Managers>> {
  const manifests = manifestsByFolder(snapshot, MANAGER_FILES);
  const filesIn = (folders: string[]): string[] => folders.flatMap((folder) => manifests.get(folder) ?? []);
  const locksIn = (folders: string[]): ManagerEvidence[] =>
    filesIn(folders).flatMap((path) => {
      const manager = LOCK_FILES[nameOf(path)];
      return manager ? [{ manager, path, line: 1 }] : [];
    });
  const located = claims.map((claim) => ({ claim, ...projectsFor(claim.mention, claim.scope, manifests) }));

  // A lock file in the nearest project settles a claim without a read.
  const open = located.filter(
    ({ claim: { manager, scope } }) => !PYTHON.has(manager) && !isLockedBy(snapshot, manager, scope),
  );
  const packages = new Map(
    open.map(({ claim, above, named }) => [
      claim,
      filesIn([...above, ...named]).filter((path) => nameOf(path) === 'package.json'),
    ]),
  );
  const fields = (await readDeclarations(snapshot, [...packages.values()].flat()))
    .filter(({ tool }) => Object.values(LOCK_FILES).includes(tool))
    .map(({ tool, path, line, text }) => ({ manager: tool, path, line, text }));

  return new Map(
    located.map(({ claim, above, named, below }) => {
      const evidenceIn = (folders: string[]): ManagerEvidence[] =>
        [...locksIn(folders), ...fields.filter(({ path }) => folders.includes(folderOf(path)))].filter(
          ({ manager }) => PYTHON.has(manager) === PYTHON.has(claim.manager),
        );
      const own = above.map((folder) => evidenceIn([folder])).find((evidence) => evidence.length > 0);
      const nearest = [...(own ?? evidenceIn(below)), ...evidenceIn(named)];
      return [claim, { nearest, below: evidenceIn(below), consulted: packages.get(claim) ?? [] }];
    }),
  );
}
