import type { Finding, Related } from '../../proposals/finding.ts';
import { nameOf } from '../../repo/tree.ts';
import { uncheckedClaims } from '../manifest-text.ts';
import { replaceSpan } from '../references/reference.ts';
import type { Rule } from '../rule.ts';
import { isInstall, type ManagerClaim, managerClaims } from '../toolchain/manager-claims.ts';
import { hasLockAmong, isLockedBy, MANAGER_FILES, type ManagerEvidence, managersFor } from '../toolchain/managers.ts';
import { subjectOf } from '../toolchain/projects.ts';

/** Yarn is missing because its flag depends on its version. */
const CLEAN_INSTALLS: Record<string, string> = {
  npm: 'npm ci',
  pnpm: 'pnpm install --frozen-lockfile',
  bun: 'bun install --frozen-lockfile',
};

/** The same command for another manager, where it has an exact equal. */
function translate(command: string, manager: string): string | undefined {
  if (!['npm', 'pnpm', 'yarn', 'bun'].includes(manager)) return undefined;
  if (Object.values(CLEAN_INSTALLS).includes(command)) return CLEAN_INSTALLS[manager];
  const rest = command.split(' ').slice(1).join(' ');
  if (rest === 'install' || rest === 'i') return `${manager} install`;
  if (rest === 'test' || rest === 'start') return manager === 'bun' ? `bun run ${rest}` : `${manager} ${rest}`;
  return /^run [\w:-]+$/.test(rest) ? `${manager} ${rest}` : undefined;
}

function report(
  { mention, manager, text }: ManagerClaim,
  evidence: ManagerEvidence[],
  dropped: Related[],
  isDoubtful: boolean,
): Finding {
  const managers = [...new Set(evidence.map((found) => found.manager))];
  const paths = [...new Set(evidence.map(({ path }) => path))].slice(0, 3);
  const [only] = managers;
  const command = only && managers.length === 1 ? translate(text, only) : undefined;
  return {
    rule: 'package-manager',
    severity: isDoubtful ? 'info' : 'hard',
    path: mention.document.path,
    line: mention.line,
    text,
    message: `The project uses ${managers.join(' and ')} (${paths.map((path) => `\`${path}\``).join(', ')}), not ${manager}.`,
    related: [...evidence.slice(0, 3).map(({ manager: _, ...place }) => place), ...dropped],
    fix: command && !isDoubtful ? replaceSpan(mention.document, { ...mention, text }, command) : undefined,
  };
}

export const packageManager: Rule = {
  id: 'package-manager',
  description: 'A document prescribes a package manager that the project does not use.',
  async check({ setup, documents, change, history }) {
    const touched = change?.files.some(({ path, from = path }) =>
      [path, from].some((name) => MANAGER_FILES.includes(nameOf(name))),
    );
    const isInUse = (manager: string, scope: string): boolean =>
      setup.tree.folders.has(scope) && isLockedBy(setup.snapshot, manager, scope);
    const stated = documents
      .filter((document) => subjectOf(document) === 'own' || (touched && subjectOf(document) === 'perhaps'))
      .flatMap((document) => managerClaims(document, isInUse));
    const claims = stated
      .filter(({ manager, scope }) => !isInUse(manager, scope))
      .filter(({ scope, portable }) => setup.tree.folders.has(scope) && (touched || !portable));
    if (claims.length === 0) return [];

    const managers = [...(await managersFor(setup.snapshot, claims))];
    const contradicted = managers.filter(
      ([claim, { nearest }]) => nearest.length > 0 && !nearest.some(({ manager }) => claim.offered.has(manager)),
    );
    const earlier =
      change && touched
        ? await managersFor(
            change.before,
            contradicted.map(([claim]) => claim),
          )
        : undefined;

    const removed = !change && contradicted.length > 0 ? await history.removedFiles() : [];
    const prescribed = new Set(
      stated.filter(isInstall).map(({ mention, manager }) => `${manager} ${mention.document.path}`),
    );
    // Whoever installs with the right manager too may mean the other, unless it is left from a time when it was in use.
    const mayBeMeant = ({ mention, manager, scope }: ManagerClaim, nearest: ManagerEvidence[]): boolean =>
      !change &&
      nearest.some((right) => prescribed.has(`${right.manager} ${mention.document.path}`)) &&
      !hasLockAmong(removed, manager, scope);

    const findings = contradicted.flatMap(([claim, { nearest, below }]) => {
      const isClaimed = ({ manager }: ManagerEvidence): boolean => manager === claim.manager;
      const dropped = earlier?.get(claim)?.nearest.filter(isClaimed) ?? [];
      const doubtful = claim.portable || subjectOf(claim.mention.document) !== 'own' || below.some(isClaimed);
      if (doubtful && dropped.length === 0) return [];
      const gone = dropped.filter(({ path }) => !setup.snapshot.entries.has(path));
      const causes = gone.map(({ path }) => ({ path, line: 1, gone: true }));
      return report(
        claim,
        nearest,
        causes,
        claim.mention.document.kind.startsWith('skill') || mayBeMeant(claim, nearest),
      );
    });
    const needs = managers.map(([{ mention }, { consulted }]) => ({ ...mention, paths: consulted }));
    return [...findings, ...(await uncheckedClaims('package managers', setup.snapshot, needs))];
  },
};
