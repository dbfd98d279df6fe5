import type { Finding } from '../../proposals/finding.ts';
import { nameOf } from '../../repo/tree.ts';
import { uncheckedClaims } from '../manifest-text.ts';
import { replaceSpan } from '../references/reference.ts';
import type { Rule } from '../rule.ts';
import { type Declaration, VERSION_FILES } from '../toolchain/manifests.ts';
import { subjectOf } from '../toolchain/projects.ts';
import { type VersionClaim, versionClaims } from '../toolchain/version-claims.ts';

function report({ mention, version }: VersionClaim, against: Declaration[], successor?: string): Finding {
  const written = mention.document.markdown.lines[mention.line - 1] ?? '';
  const text = written.slice(mention.column, mention.column + mention.match[0].length);
  const shown = against.slice(0, 3);
  const facts = shown.map(
    ({ path, kind, range }) => `\`${path}\` ${kind === 'pin' ? 'pins' : 'requires'} \`${range}\``,
  );
  const isSkill = mention.document.kind.startsWith('skill');
  const column = mention.column + text.lastIndexOf(version);
  return {
    rule: 'runtime-version',
    severity: isSkill ? 'info' : 'hard',
    path: mention.document.path,
    line: mention.line,
    text,
    message: `This states version ${version}, but ${facts.join(' and ')}.`,
    related: shown.map(({ path, line, text }) => ({ path, line, text })),
    fix:
      successor && !isSkill
        ? replaceSpan(mention.document, { line: mention.line, column, text: version }, successor)
        : undefined,
  };
}

export const runtimeVersion: Rule = {
  id: 'runtime-version',
  description: 'A document states a version of a language or tool that the project does not allow.',
  async check({ setup, documents, change }) {
    const manifests = Object.values(VERSION_FILES).flat();
    const touched = change?.files.some(({ path }) => manifests.includes(nameOf(path)));
    const claims = documents
      .filter((document) => subjectOf(document) === 'own' || (touched && subjectOf(document) === 'perhaps'))
      .flatMap(versionClaims);
    if (claims.length === 0) return [];

    const { contradicting, locate, lowestVersion, versionsFor } = await import('../toolchain/versions.ts');
    const [now, earlier] = await Promise.all([
      versionsFor(setup.snapshot, claims),
      change && touched ? versionsFor(change.before, claims) : undefined,
    ]);

    const findings = [...now].flatMap(([claim, projects]) => {
      const declarations = projects.flat();
      const isQuoted = (declaration: Declaration): boolean => lowestVersion(declaration, claim) === claim.version;
      // The document repeated these manifests' number, and they now give another.
      const quoted = earlier?.get(claim)?.flat().filter(isQuoted) ?? [];
      const moved = declarations.filter((found) => !isQuoted(found) && quoted.some(({ kind }) => kind === found.kind));
      if (moved.length === 0 && subjectOf(claim.mention.document) !== 'own') return [];

      const objections = projects.map((project) => contradicting(claim, project));
      const repinned =
        claim.kind === 'exact' && !declarations.some(isQuoted) ? moved.filter(({ kind }) => kind === 'pin') : [];
      const against = objections.every((found) => found.length > 0)
        ? objections.flat()
        : contradicting(claim, repinned);
      if (against.length === 0) return [];
      const successors = new Set(moved.map((declaration) => lowestVersion(declaration, claim)));
      return report(claim, against, successors.size === 1 && !claim.listed ? [...successors][0] : undefined);
    });
    const needs = locate(setup.snapshot, claims).map(({ claim, paths }) => ({ ...claim.mention, paths }));
    return [...findings, ...(await uncheckedClaims('versions', setup.snapshot, needs))];
  },
};
