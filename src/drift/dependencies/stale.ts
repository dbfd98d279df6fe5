import { groupedBy } from '../../grouped.ts';
import { sectionAt } from '../../instructions/markdown.ts';
import { memoized } from '../../memoized.ts';
import type { Finding } from '../../proposals/finding.ts';
import { splitLines } from '../../repo/edit.ts';
import type { History } from '../../repo/history.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { folderOf } from '../../repo/tree.ts';
import { breakingEdit } from '../breaking-edit.ts';
import { replaceSpan } from '../references/reference.ts';
import { hedgeOf, isInChangelog } from '../references/wording.ts';
import { subjectOf } from '../toolchain/projects.ts';
import { versionClaims } from '../toolchain/version-claims.ts';
import {
  type Dependency,
  declarationOf,
  dependenciesOf,
  isManifest,
  loadManifests,
  type Manifest,
  parseManifest,
} from './manifests.ts';
import { isDistinctive, isRun, keyOf, lastPart, namingsOf, readsAsName, spellingsOf } from './naming.ts';
import type { Suspect } from './suspects.ts';

/** `1.2` is true of 1.2.3. */
const agrees = (stated: string, { version = '' }: Dependency): boolean =>
  version.startsWith(stated) && /^(?:$|[.-])/.test(version.slice(stated.length));

/** What has come into the manifest since it declared `was`. */
function newcomersBeside(was: Dependency, present: Present): Dependency[] {
  const known = new Set(was.manifest.dependencies?.map(({ name }) => name));
  return present.dependencies.filter(({ name, manifest }) => manifest.path === was.manifest.path && !known.has(name));
}

/** Whether a document already set the dependency beside one that came after it, as a guide to that very move does. */
function foresees({ mention: { document }, were: [was] }: Suspect, present: Present): boolean {
  const linesOf = (dependencies: Dependency[]): number[] =>
    namingsOf(document, dependencies.flatMap(spellingsOf).filter(isDistinctive)).map(({ mention }) => mention.line);
  const lines = new Set(linesOf(newcomersBeside(was, present)));
  return lines.size > 0 && linesOf([was]).some((line) => lines.has(line));
}

/** The tree as it is now. */
interface Present {
  dependencies: Dependency[];
  bySpelling: ReadonlyMap<string, { now: Dependency }[]>;
  manifests: Manifest[];
  snapshot: Snapshot;
}

const presentOf = memoized(async (snapshot: Snapshot): Promise<Present> => {
  const manifests = await loadManifests(snapshot, [...snapshot.entries.keys()].filter(isManifest));
  const dependencies = dependenciesOf(manifests);
  const spelled = dependencies.flatMap((now) => spellingsOf(now).map((spelling) => ({ now, spelling })));
  return { dependencies, bySpelling: groupedBy(spelled, ({ spelling }) => keyOf(spelling)), manifests, snapshot };
});

/** The words of its manifests, in which a tool may live on as a script's command or a package's own name. */
const wordsOf = memoized(({ manifests }: Present): Set<string> => {
  // A monorepo's manifests share most of their lines.
  const lines = new Set(manifests.flatMap(({ text }) => splitLines(text)));
  const text = [...lines].filter((line) => !/^\s*(?:#|\/\/)|"@types\//.test(line)).join('\n');
  const words = [...(text.match(/[\w-]+/g) ?? []), ...(text.match(/@?[\w.-]+(?:[/:][\w.-]+)*/g) ?? [])];
  return new Set([...new Set(words)].map(keyOf));
});

const asPath = (text: string): string => `/${text.toLowerCase().replace(/[^a-z\d]+/g, '/')}/`;

/** The names of its files and folders, cut at every sign and joined with `/`. */
const pathsOf = memoized(({ snapshot }: Present): string => asPath([...snapshot.entries.keys()].join('/')));

function report({ mention }: Suspect, text: string, rest: Pick<Finding, 'message' | 'related' | 'fix'>): Finding {
  const { document, line, column } = mention;
  const written = document.markdown.lines[line - 1]?.slice(column, column + text.length) ?? text;
  return { rule: 'stale-dependency', severity: 'hard', path: document.path, line, text: written, ...rest };
}

/** A version, cut to as many numbers as `stated` has, and with its suffix only if that has one. */
function asPreciseAs(stated: string, version: string): string {
  return stated.includes('-') ? version : (version.split('-')[0] ?? '').split('.', stated.split('.').length).join('.');
}

function otherVersion(suspect: Suspect, current: Dependency[]): Finding | undefined {
  const { mention, version: stated, were } = suspect;
  const was = stated && were.find((old) => agrees(stated, old));
  if (!stated || !was || current.some((now) => agrees(stated, now))) return undefined;
  const text = mention.match[0];
  // "2 or later" stays true, unless it quotes the manifest's own lower bound.
  const isMinimum =
    text.includes('>') || /^(?:\.x)?[*`]{0,2}(?:\+| (?:or|and) (?:later|newer|higher|above|up))/.test(mention.after);
  if (isMinimum && !was.range?.includes('>')) return undefined;
  // So does the version in which something began.
  if (/\b(?:since|as of|before|after|until|(?:added|fixed|introduced) in) \W{0,3}$/i.test(mention.before))
    return undefined;
  const pinned = current.filter(({ name, version }) => name === was.name && version !== undefined);
  const now = pinned.find(({ manifest }) => manifest.path === was.manifest.path) ?? pinned[0];
  if (!now) return undefined;
  const answers = new Set(pinned.map(({ version = '' }) => asPreciseAs(stated, version)));
  const [answer] = answers;
  const span = { line: mention.line, column: mention.column + text.length - stated.length, text: stated };
  return report(suspect, text, {
    message: `This states version ${stated} of \`${was.name}\`, but \`${now.manifest.path}\` now has \`${now.range}\`.`,
    related: [declarationOf(now), { ...declarationOf(was), gone: true }],
    fix: answer && answers.size === 1 ? replaceSpan(mention.document, span, answer) : undefined,
  });
}

/** The one newcomer to the same manifest that is the same package under another owner, or the same owner's action. */
function heirOf(was: Dependency, present: Present): string | undefined {
  const last = lastPart(was.name);
  const isKin = ({ name }: Dependency): boolean => {
    if (was.ecosystem === 'action') return name.startsWith(`${folderOf(was.name)}/${last.split('-')[0]}-`);
    // Many owners have a `core` or a `cli`.
    return lastPart(name) === last && (last.includes('-') || name.startsWith(`@${last}`));
  };
  const names = [
    ...new Set(
      newcomersBeside(was, present)
        .filter(isKin)
        .map(({ name }) => name),
    ),
  ];
  return names.length === 1 ? names[0] : undefined;
}

function removal(suspect: Suspect, present: Present, followsRenames: boolean): Finding | undefined {
  const { mention, written, version, were } = suspect;
  const { document } = mention;
  const [was] = were;
  if (wordsOf(present).has(keyOf(written))) return undefined;
  if (!isDistinctive(written) && !isRun(suspect)) {
    // With `openai.ts` in the tree, "OpenAI" is something that the project deals with, whatever it installs.
    if (!readsAsName(suspect) || pathsOf(present).includes(asPath(written))) return undefined;
    if (subjectOf(document) !== 'own' && !written.includes('-')) return undefined;
  }
  if (foresees(suspect, present)) return undefined;
  const heir = followsRenames ? heirOf(was, present) : undefined;
  const where = `\`${was.manifest.path}\``;
  const isReplaceable = heir && written === was.name && version === undefined;
  return report(suspect, written, {
    message: `The dependency \`${was.name}\` is ${heir ? `now \`${heir}\`` : 'no longer'} in ${where}.`,
    related: [{ ...declarationOf(was), gone: true }],
    fix: isReplaceable ? replaceSpan(document, { ...mention, text: written }, heir) : undefined,
  });
}

/** Whether the words around a mention make it a statement about today, and one that `runtime-version` leaves alone. */
function isAsserted({ mention }: Suspect): boolean {
  const { document, line, column } = mention;
  const hedge = hedgeOf(document, { line, column, text: mention.match[0] });
  if (hedge === 'absent' || hedge === 'example' || isInChangelog(document, line)) return false;
  return !versionClaims(document).some(({ mention: runtime }) => runtime.line === line && runtime.column === column);
}

/** Whether its section has already warned against the dependency. What follows gives the reasons, which stay true. */
function warnedOffAmong(suspects: readonly Suspect[]): (suspect: Suspect) => boolean {
  const topicOf = ({ mention: { document, line }, written }: Suspect): string =>
    JSON.stringify([document.path, sectionAt(document.markdown, line)?.line, keyOf(written)]);
  const warnings = suspects.filter(
    ({ mention: { document, line, column }, written }) =>
      hedgeOf(document, { line, column, text: written }) === 'absent',
  );
  const byTopic = groupedBy(warnings, topicOf);
  return (suspect) => (byTopic.get(topicOf(suspect))?.[0].mention.line ?? Infinity) <= suspect.mention.line;
}

/** The commit after which the manifest no longer bore the suspect out. */
async function brokenBy({ were, version }: Suspect, history: History): Promise<string | undefined> {
  const stated = were.find((old) => version && agrees(version, old));
  const was = stated ?? were[0];
  const bearsOut = (now: Dependency): boolean => now.name === was.name && (!stated || agrees(version ?? '', now));
  const holds = async (path: string, text: string): Promise<boolean> =>
    dependenciesOf([await parseManifest(path, text)]).some(bearsOut);
  const word = was.name.split(':').at(-1) ?? was.name;
  return (await breakingEdit(history, [was.manifest.path], word, holds))?.commit;
}

/**
 * The findings for the suspects that no manifest of the tree still bears out. Suspects of one change come without
 * `history`, and only they show a rename.
 */
export async function staleAmong(
  suspects: readonly Suspect[],
  snapshot: Snapshot,
  history?: History,
): Promise<Finding[]> {
  if (suspects.length === 0) return [];
  const present = await presentOf(snapshot);
  const findings: Finding[] = [];
  const isWarnedOff = warnedOffAmong(suspects);
  for (const suspect of suspects) {
    const current = present.bySpelling.get(keyOf(suspect.written))?.map(({ now }) => now);
    const finding = current ? otherVersion(suspect, current) : removal(suspect, present, !history);
    if (!finding || !isAsserted(suspect)) continue;
    const doubt = !current && isWarnedOff(suspect) ? ({ severity: 'info', fix: undefined } as const) : {};
    findings.push({ ...finding, ...doubt, brokenBy: history && (await brokenBy(suspect, history)) });
  }
  return findings;
}
