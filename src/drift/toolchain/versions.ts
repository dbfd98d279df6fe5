import intersects from 'semver/ranges/intersects.js';
import minVersion from 'semver/ranges/min-version.js';
import validRange from 'semver/ranges/valid.js';
import type { Snapshot } from '../../repo/snapshot.ts';
import { folderOf } from '../../repo/tree.ts';
import { type Declaration, readDeclarations, VERSION_FILES } from './manifests.ts';
import { manifestsByFolder, projectsFor } from './projects.ts';
import type { VersionClaim } from './version-claims.ts';

interface Located {
  claim: VersionClaim;
  above: string[];
  others: string[];
  /** The manifests in all those folders. */
  paths: string[];
}

/** The projects that each claim can be about. */
export function locate(snapshot: Snapshot, claims: readonly VersionClaim[]): Located[] {
  const tools = new Set(claims.map(({ tool }) => tool));
  const byTool = new Map([...tools].map((tool) => [tool, manifestsByFolder(snapshot, VERSION_FILES[tool] ?? [])]));
  return claims.map((claim) => {
    const manifests = byTool.get(claim.tool) ?? new Map<string, string[]>();
    const { above, named, below } = projectsFor(claim.mention, claim.mention.document.scope, manifests);
    const others = above.length > 0 ? named : [...new Set([...named, ...below])];
    return { claim, above, others, paths: [...above, ...others].flatMap((folder) => manifests.get(folder) ?? []) };
  });
}

/** What the manifests say where each claim applies: one list for each project that the claim can be about. */
export async function versionsFor(
  snapshot: Snapshot,
  claims: readonly VersionClaim[],
): Promise<Map<VersionClaim, Declaration[][]>> {
  const located = locate(snapshot, claims);
  const declarations = (
    await readDeclarations(
      snapshot,
      located.flatMap(({ paths }) => paths),
    )
  ).filter(({ range }) => /\d/.test(range) && validRange(range) !== null);

  return new Map(
    located.map(({ claim, above, others }) => {
      const declaredIn = (folder: string): Declaration[] =>
        declarations.filter(({ tool, path }) => tool === claim.tool && folderOf(path) === folder);
      // A package's own `engines` and the root's `.nvmrc` both hold.
      const nearest = (kind: Declaration['kind']): Declaration[] =>
        above
          .map((folder) => declaredIn(folder).filter((found) => found.kind === kind))
          .find((found) => found.length > 0) ?? [];
      const projects = [[...nearest('requirement'), ...nearest('pin')], ...others.map(declaredIn)];
      return [claim, projects.filter((project) => project.length > 0)];
    }),
  );
}

/** The lowest version that a declaration allows, as precise as the claim. */
export const lowestVersion = ({ range }: Declaration, { version }: VersionClaim): string | undefined =>
  minVersion(range)?.version.split('.').slice(0, version.split('.').length).join('.');

/** The declarations of one project that rule the claim out; none if it holds. */
export function contradicting(claim: VersionClaim, project: readonly Declaration[]): Declaration[] {
  const { version, kind } = claim;
  const requirements = project.filter((declaration) => declaration.kind === 'requirement');
  const pins = project.filter((declaration) => declaration.kind === 'pin');
  if (project.some(({ range }) => intersects(range, version))) return [];
  if (kind === 'exact') return [...project];
  const allows = ({ range }: Declaration): boolean => intersects(range, `>=${version}`);
  if (requirements.length === 0) return pins.some(allows) ? [] : pins;
  // A minimum below the required one promises versions that do not work.
  return requirements.filter((requirement) => !allows(requirement) || !intersects(requirement.range, `<=${version}`));
}
