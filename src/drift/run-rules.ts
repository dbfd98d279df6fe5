import { setImmediate } from 'node:timers/promises';
import type { RuleId } from '../config/rule-ids.ts';
import { groupedBy } from '../grouped.ts';
import type { Document } from '../instructions/document.ts';
import type { Setup } from '../instructions/setup.ts';
import { memoized } from '../memoized.ts';
import { type Finding, fingerprint } from '../proposals/finding.ts';
import type { RuleContext } from './rule.ts';
import { RULES } from './rules/index.ts';
import { silencer } from './silence.ts';

/** What the rules find in one tree. */
export interface RuleResults {
  setup: Setup;
  findings: Finding[];
}

export type RuleInputs = Omit<RuleContext, 'setup' | 'documents'>;

export interface Shortcuts {
  /** Documents that the rules which read one at a time need not look at. */
  settled?: ReadonlySet<string>;
  /** Documents that a change left alone. Parsing them all would be a third of its check. */
  unchanged?: ReadonlySet<string>;
  /** Runs only these. */
  rules?: readonly RuleId[];
}

/** Runs the rules on the documents whose path `wanted` accepts. */
export async function runRules(
  setup: Setup,
  context: RuleInputs,
  wanted: (path: string) => boolean,
  { settled, unchanged, rules }: Shortcuts = {},
): Promise<RuleResults> {
  const documents = [...setup.documents.values()].filter(({ path }) => wanted(path));
  const all = { ...context, setup, documents };
  const unsettled = { ...all, documents: documents.filter(({ path }) => !settled?.has(path)) };
  const running = RULES.filter(({ id }) => rules?.includes(id) ?? true);
  const silenced = silencer(setup, context.config);
  // A rule starts on each turn of the event loop, so that it works while git answers the ones before it.
  let turn = Promise.resolve();
  const checks = running.map((rule) => {
    if (unchanged && rule.readsDocumentOnly) return undefined;
    turn = turn.then(() => setImmediate());
    return turn.then(() => rule.check(rule.spansDocuments ? all : unsettled));
  });
  const results = await Promise.all(checks);
  // Proving a fix needs every fault that its document had.
  const fixed = new Set(results.flat().map((finding) => finding?.fix?.path));
  const edited = {
    ...all,
    documents: unsettled.documents.filter(({ path }) => !unchanged?.has(path) || fixed.has(path)),
  };
  const findings = (await Promise.all(running.map((rule, at) => results[at] ?? rule.check(edited)))).flat();
  return { setup, findings: findings.filter((finding) => wanted(finding.path) && !silenced(finding)) };
}

/** The findings of one document by the text of their line, which is compared once however many stand on it. */
export function byLineText(setup: Setup, findings: readonly Finding[]): Map<string, Finding[]> {
  const textOf = ([{ path, line }]: [Finding, ...Finding[]]): string =>
    setup.documents.get(path)?.markdown.lines[line - 1] ?? '';
  const lines = groupedBy(groupedBy(findings, ({ line }) => line).values(), textOf);
  return new Map([...lines].map(([text, groups]) => [text, groups.flat()]));
}

const linesIn = memoized(({ markdown }: Document) => new Set(markdown.lines));

/**
 * The findings of `after` that `before` does not have. An old fault accounts for one finding:
 * the one on its unchanged line, or, where that line was reworded, any of the same fingerprint.
 */
export function introduced(
  before: RuleResults,
  after: RuleResults,
  renames: ReadonlyMap<string, string> = new Map(),
): Finding[] {
  // By fingerprint, then by the text of their line.
  const old = new Map(
    [...groupedBy(before.findings, fingerprint)].map(([key, findings]) => [key, byLineText(before.setup, findings)]),
  );
  const keyOf = (finding: Finding): string =>
    fingerprint({ ...finding, path: renames.get(finding.path) ?? finding.path });
  const fresh = new Set<Finding>();
  for (const [key, findings] of groupedBy(after.findings, keyOf)) {
    const oldLines = old.get(key) ?? new Map<string, Finding[]>();
    const unmatched = new Set(
      [...byLineText(after.setup, findings)].flatMap(([line, same]) =>
        same.slice(oldLines.get(line)?.splice(0, same.length).length),
      ),
    );
    const [{ path, text }] = findings;
    const document = after.setup.documents.get(path);
    // A finding on a whole document, such as a missing section, quotes no line and is tied to none.
    const stillStands = (line: string): boolean =>
      text !== '' && line.includes(text) && document !== undefined && linesIn(document).has(line);
    const reworded = [...oldLines].flatMap(([line, left]) => (stillStands(line) ? [] : left));
    for (const finding of findings.filter((one) => unmatched.has(one)).slice(reworded.length)) fresh.add(finding);
  }
  return after.findings.filter((finding) => fresh.has(finding));
}
