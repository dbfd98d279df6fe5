import { setImmediate } from 'node:timers/promises';
import type { RuleId } from '../config/rule-ids.ts';
import type { Setup } from '../instructions/setup.ts';
import { type Finding, fingerprint } from './finding.ts';
import type { RuleContext } from './rule.ts';
import { RULES } from './rules/index.ts';
import { silencer } from './silence.ts';

/** What the rules find in one tree. */
export interface Survey {
  setup: Setup;
  findings: Finding[];
}

export type SurveyContext = Omit<RuleContext, 'setup' | 'documents'>;

export interface Shortcuts {
  /** Documents that the rules which read one at a time need not look at. */
  settled?: ReadonlySet<string>;
  /** Runs only these. */
  rules?: readonly RuleId[];
}

/** Runs the rules on the documents whose path `wanted` accepts. */
export async function survey(
  setup: Setup,
  context: SurveyContext,
  wanted: (path: string) => boolean,
  { settled, rules }: Shortcuts = {},
): Promise<Survey> {
  const documents = [...setup.documents.values()].filter(({ path }) => wanted(path));
  const all = { ...context, setup, documents };
  const unsettled = { ...all, documents: documents.filter(({ path }) => !settled?.has(path)) };
  const running = RULES.filter(({ id }) => rules?.includes(id) ?? true);
  const silenced = silencer(setup, context.config);
  // A rule starts on each turn of the event loop, so that it works while git answers the ones before it.
  let turn = Promise.resolve();
  const checks = running.map((rule) => {
    turn = turn.then(() => setImmediate());
    return turn.then(() => rule.check(rule.spansDocuments ? all : unsettled));
  });
  const findings = (await Promise.all(checks)).flat();
  return { setup, findings: findings.filter((finding) => wanted(finding.path) && !silenced(finding)) };
}

export const lineOf = (setup: Setup, { path, line }: Finding): string | undefined =>
  setup.documents.get(path)?.markdown.lines[line - 1];

/**
 * The findings of `after` that `before` does not have. An old fault accounts for one finding:
 * the one on its unchanged line, or, where that line was reworded, any of the same fingerprint.
 */
export function introduced(before: Survey, after: Survey, renames: ReadonlyMap<string, string> = new Map()): Finding[] {
  const old = new Map<string, (string | undefined)[]>();
  for (const finding of before.findings) {
    const key = fingerprint(finding);
    const lines = old.get(key) ?? [];
    lines.push(lineOf(before.setup, finding));
    old.set(key, lines);
  }
  const takeOld = (finding: Finding, fits: (oldLine: string | undefined) => boolean): boolean => {
    const oldLines = old.get(fingerprint({ ...finding, path: renames.get(finding.path) ?? finding.path })) ?? [];
    const index = oldLines.findIndex(fits);
    return index >= 0 && oldLines.splice(index, 1).length > 0;
  };
  // A finding on a whole document, such as a missing section, quotes no line and is tied to none.
  const isAccountedFor = ({ path, text }: Finding, oldLine = ''): boolean =>
    text !== '' && oldLine.includes(text) && after.setup.documents.get(path)?.markdown.lines.includes(oldLine) === true;
  return after.findings
    .filter((finding) => !takeOld(finding, (oldLine) => oldLine === lineOf(after.setup, finding)))
    .filter((finding) => !takeOld(finding, (oldLine) => !isAccountedFor(finding, oldLine)));
}
