import { groupedBy } from '../../grouped.ts';
import type { Document } from '../../instructions/document.ts';
import type { Change } from '../../repo/change.ts';
import { loadCarried } from '../references/carried.ts';
import { hedgeOf, isInChangelog } from '../references/wording.ts';
import type { RuleContext } from '../rule.ts';
import { removedBy } from './changed.ts';
import { anyWord, escaped, isTest } from './code.ts';
import type { Definition } from './definitions.ts';
import { keyOf, type Mention, mentionsOf, refersTo } from './mentions.ts';
import { isOwn, otherSubcommands, programsOf } from './programs.ts';
import { notInSchema } from './schema.ts';
import { absentAmong } from './search.ts';

export interface StaleName {
  mention: Mention;
  /** Where it was. */
  definition: Definition;
  successor?: string;
  /** The file that has the successor, if it has moved since. */
  movedTo?: string;
  /** The commit that removed it. */
  brokenBy?: string;
}

export const lineOf = ({ document, line }: Mention): string => document.markdown.lines[line - 1] ?? '';

/** A line that has both names tells of the rename. */
export const namesSuccessor = (mention: Mention, successor?: string): boolean =>
  !!successor && anyWord([successor]).test(lineOf(mention).replaceAll(mention.text, ''));

/** A shell variable that the document both sets and reads. */
const isLocal = ({ document: { text }, name }: Mention): boolean =>
  text.includes(`${name}=`) && (text.includes(`$${name}`) || text.includes(`\${${name}`));

/** A document may well speak of what is gone, if it says so. */
export const isAsserted = (mention: Mention): boolean =>
  !isLocal(mention) &&
  !isInChangelog(mention.document, mention.line) &&
  hedgeOf(mention.document, mention) !== 'absent';

/** The scripts and samples inside a skill define names only for that skill, and for documents that speak of it. */
function isInReach({ document }: Mention, { path, name }: Definition): boolean {
  const [folder, skill = name] = /^(?:.*\/)?\.\w+\/skills\/([^/]+)\//.exec(path) ?? [];
  return !folder || document.path.startsWith(folder) || document.text.includes(skill);
}

/** Agents and skills go by their bare names. A slash command has its slash, or is called what it is. */
const isCalledAsSuch = (mention: Mention, { kind, path }: Definition): boolean =>
  kind !== 'prompt' ||
  !/(?:^|\/)\.\w+\/commands\//.test(path) ||
  mention.text.startsWith('/') ||
  /command|skill/i.test(lineOf(mention));

/** The most telling definition that a mention could mean. A test's helper comes last. */
export function meantBy(mention: Mention, definitions: readonly Definition[] = []): Definition | undefined {
  const rank = ({ kind, path }: Definition): number => Number(kind === 'key') + 2 * Number(isTest(path));
  return definitions
    .filter((one) => refersTo(mention, one) && isInReach(mention, one) && isCalledAsSuch(mention, one))
    .sort((a, b) => rank(a) - rank(b))[0];
}

const needsProgram = ({ mention, definition }: StaleName): boolean =>
  mention.after.length > 0 && (definition.kind === 'flag' || definition.kind === 'command');

/** A row such as `"old": "new"` keeps the old name only to point at the new one. */
function aliasRow(name: string, successor: string): RegExp {
  const [old, now] = [name, successor].map(escaped);
  return new RegExp(`^\\W*(?:${old}\\W+${now}|${now}\\W+${old})\\W*$`);
}

/** The names whose definition a change removed. Unchanged code is read only if a document has one of them. */
export async function removedByChange({ setup, documents }: RuleContext, change: Change): Promise<StaleName[]> {
  const { definitions, successorOf } = await removedBy(setup, change);
  if (definitions.length === 0) return [];
  const byKey = groupedBy(definitions, ({ name }) => keyOf(name));
  const mayName = ({ text }: Document): boolean =>
    text.match(/\w[\w-]*/g)?.some((word) => byKey.has(keyOf(word))) ?? false;
  const naming = documents.filter(mayName);
  const carried = await loadCarried(naming, change);
  const earlier = await change.before.read(naming.map(({ path }) => path));
  const suspects = naming.flatMap(mentionsOf).flatMap((mention): StaleName[] => {
    const definition = meantBy(mention, byKey.get(keyOf(mention.name)));
    if (!definition || !isAsserted(mention)) return [];
    // Whoever brings the name into a document while removing it speaks of the past.
    const { document, line, text } = mention;
    if (!carried.line(document, line) && earlier.get(document.path)?.text?.includes(text) === false) return [];
    return [{ mention, definition }];
  });
  const programs = suspects.some(needsProgram) ? await programsOf(change.before) : new Set<string>();
  const own = suspects.filter(({ mention, definition }) => isOwn(mention, definition, programs));
  const groups = groupedBy(own, ({ mention, definition: { kind, name } }) =>
    [kind, name, ...(kind === 'flag' ? mention.after : [])].join(' '),
  );
  const sought = [...groups.values()].map((group) => {
    const [{ mention, definition }] = group;
    const { kind, name } = definition;
    const successors = new Set(definitions.filter((one) => one.kind === kind && one.name === name).map(successorOf));
    const [successor, ...others] = [...successors].filter(Boolean);
    const alias = successor ? aliasRow(name, successor) : undefined;
    const isOthers = otherSubcommands(mention, definition, programs);
    const isUnrelated = (path: string, line: string): boolean => Boolean(alias?.test(line) || isOthers?.(path));
    return { kind, name, isUnrelated, group, successor: others.length === 0 ? successor : undefined };
  });
  const changed = change.files.map(({ path }) => path);
  const absent = await absentAmong(setup, sought, [changed, [...setup.snapshot.entries.keys()]]);
  return (await notInSchema(setup.snapshot, absent)).flatMap(({ group, successor }) =>
    group.filter(({ mention }) => !namesSuccessor(mention, successor)).map((stale) => ({ ...stale, successor })),
  );
}
