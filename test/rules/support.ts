import { brief, check, checkLastCommit } from '../support/cli.ts';
import { repoWith } from '../support/repo.ts';

const REFERENCE_RULES = ['stale-path', 'broken-link', 'broken-import', 'stale-command'];

/** The findings in a new repository: of everything for one state, of the last change for several. */
export async function diagnosed(...states) {
  const dir = repoWith(...states);
  const result = await (states.length > 1 ? checkLastCommit(dir) : check(dir));
  // These repositories are too bare for the scripts and paths in their documents to exist.
  const findings = result.findings.filter(({ rule }) => !REFERENCE_RULES.includes(rule));
  return { dir, findings, lines: brief({ findings }) };
}

export const text = (...lines) => `${lines.join('\n')}\n`;

export const paragraphs = (...blocks) => `${blocks.join('\n\n')}\n`;

export const savedOnWindows = (content) => `\uFEFF${content.replaceAll('\n', '\r\n').trimEnd()}`;

export const causes = ({ related }) => related.map(({ path, line }) => `${path}:${line}`);
