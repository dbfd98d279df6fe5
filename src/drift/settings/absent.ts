import type { Node } from 'jsonc-parser';
import type { RuleId } from '../../config/rule-ids.ts';
import type { Finding } from '../../proposals/finding.ts';
import { globMatcher } from '../../repo/glob.ts';
import { isWithin } from '../../repo/tree.ts';
import { loadIgnored } from '../references/ignored.ts';
import type { RuleContext } from '../rule.ts';
import type { JsonFile } from './files.ts';

/** A path that settings or a manifest rely on. */
export interface Needed {
  file: JsonFile;
  node: Node;
  /** As written. */
  text: string;
  /** From the root. */
  path: string;
  /** What an agent fails to do without it, as the start of a sentence. */
  loss: string;
}

const BUILT = /(?:^|\/)(?:dist|build|out|target|node_modules|vendor|\.?venv)(?:\/|$)/;

/** A finding for each path that is missing, and that no build or install would bring. */
export async function absentAmong(rule: RuleId, needed: readonly Needed[], context: RuleContext): Promise<Finding[]> {
  const { setup, change, config } = context;
  const missing = needed.filter(({ path }) => setup.tree.kindOf(path) === 'missing');
  if (missing.length === 0) return [];
  const excluded = globMatcher(config.documents.exclude);
  const realOf = ({ path }: Needed): string => setup.tree.real(path) ?? path;
  const isIgnored = await loadIgnored(setup.snapshot, missing.map(realOf));
  const findings = new Map<Node, Finding>();
  for (const one of missing) {
    const { file, node, text, loss } = one;
    const path = realOf(one);
    const cause = change?.files.find((changed) => isWithin(changed.from ?? changed.path, path));
    if (excluded(file.path) || isIgnored(path) || (BUILT.test(path) && !cause)) continue;
    const remedy =
      cause?.from === path
        ? `This change moved it to \`${cause.path}\`.`
        : 'Restore it, correct the path, or remove the entry.';
    findings.set(node, {
      rule,
      severity: 'hard',
      path: file.path,
      line: file.lineOf(node),
      text,
      message: `${loss}: \`${path}\` does not exist. ${remedy}`,
      related: cause ? [{ path: cause.path, line: 1, gone: cause.status === 'deleted' }] : [],
    });
  }
  return [...findings.values()];
}
