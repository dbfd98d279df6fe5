import { groupedBy } from '../../grouped.ts';
import type { Document } from '../../instructions/document.ts';
import type { Change } from '../../repo/change.ts';
import { loadCarried } from '../references/carried.ts';
import { hedgeOf, isInChangelog } from '../references/wording.ts';
import type { RuleContext } from '../rule.ts';
import { removedBy } from './changed.ts';
import { anyWord, escaped, isCode, isTest, liveLines } from './code.ts';
import { type Definition, definedByPath, definitionsIn } from './definitions.ts';
import { keyOf, type Mention, mentionsOf, refersTo } from './mentions.ts';
import { isOwn, otherSubcommands, programsOf } from './programs.ts';
import { absentAmong, type Sought } from './search.ts';

export interface StaleName {
  mention: Mention;
  /** Where it was. */
  definition: Definition;
  successor?: string;
}

const lineOf = ({ document, line }: Mention): string => document.markdown.lines[line - 1] ?? '';

/** A shell variable that the document both sets and reads. */
const isLocal = ({ document: { text }, name }: Mention): boolean =>
  text.includes(`${name}=`) && (text.includes(`$${name}`) || text.includes(`\${${name}`));

/** A document may well speak of what is gone, if it says so. */
const isAsserted = (mention: Mention): boolean =>
  !isLocal(mention) &&
  !isInChangelog(mention.document, mention.line) &&
  hedgeOf(mention.document, mention) !== 'absent';

/** The most telling definition that a mention could mean. A test's helper comes last. */
function meantBy(mention: Mention, definitions: readonly Definition[] = []): Definition | undefined {
  const rank = ({ kind, path }: Definition): number => Number(kind === 'key') + 2 * Number(isTest(path));
  return definitions.filter((one) => refersTo(mention, one)).sort((a, b) => rank(a) - rank(b))[0];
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
  return (await absentAmong(setup, sought, changed)).flatMap(({ group, successor }) =>
    group
      .filter(({ mention }) => !successor || !anyWord([successor]).test(lineOf(mention).replaceAll(mention.text, '')))
      .map((stale) => ({ ...stale, successor })),
  );
}

/** The mentions that nothing in the tree bears out, whatever they may be. */
async function unknownMentions({ setup, documents }: RuleContext): Promise<Mention[]> {
  const all = documents.flatMap(mentionsOf);
  const programs = await programsOf(setup.snapshot);
  // Without the change at hand, an ordinary word says too little.
  const readings = all.flatMap((mention) => {
    const { kinds, after, name, text } = mention;
    const kind = text.startsWith('/') ? kinds[0] : kinds.find((one) => one !== 'prompt');
    if (kind === 'command' && !programs.has(after.at(-1) ?? '')) return [];
    if (kind === 'flag' && after.length > 0 && !after.some((word) => programs.has(word))) return [];
    return kind === 'program' ? [] : [{ mention, kind: kind ?? 'prompt', name }];
  });
  const groups = groupedBy(readings, ({ kind, name }) => `${kind} ${name}`);
  const sought = [...groups.values()].map((group): Sought & { group: typeof group } => ({ ...group[0], group }));
  return (await absentAmong(setup, sought)).flatMap(({ group }) => group.map(({ mention }) => mention));
}

/** The names that the code defined when their line was written, and lacks now. */
export async function removedEarlier(context: RuleContext): Promise<StaleName[]> {
  const { setup, history } = context;
  if (!history.past) return [];
  const unknown = (await unknownMentions(context)).filter(isAsserted);
  if (unknown.length === 0) return [];
  const writers = await history.past.writersOf([...new Set(unknown.map(({ document }) => document.path))]);
  const dated = unknown.flatMap((mention) => {
    const written = writers.get(mention.document.path) ?? new Map<string, string>();
    // A line that is being reworded is as old as the one that it replaces.
    const commit = written.get(lineOf(mention)) ?? [...written].find(([line]) => line.includes(mention.text))?.[1];
    return commit ? [{ mention, commit }] : [];
  });
  if (dated.length === 0) return [];

  const keys = dated.map(({ mention }) => keyOf(mention.name));
  const words = anyWord(
    new Set([...keys, ...dated.map(({ mention }) => mention.name), ...keys.map((key) => key.replaceAll('-', '_'))]),
  );
  const isWanted = (path: string): boolean => isCode(setup, path) || definedByPath(path).length > 0;
  const versions = await history.past.versionsAt([...new Set(dated.map(({ commit }) => commit))], isWanted);
  const definitions = versions.flatMap(({ path, text, commits }) => {
    const lines = isCode(setup, path) && words.test(text) ? liveLines(path, text) : [];
    const found = [...definedByPath(path), ...definitionsIn(path, lines, (line) => words.test(line))];
    return found.map((definition) => ({ ...definition, commits }));
  });
  const byKey = groupedBy(definitions, ({ name }) => keyOf(name));
  const suspects = dated.flatMap(({ mention, commit }) => {
    const then = byKey.get(keyOf(mention.name))?.filter(({ commits }) => commits.has(commit));
    const definition = meantBy(mention, then);
    return definition ? [{ mention, definition, kind: definition.kind, name: definition.name }] : [];
  });
  // Only now is it known what each one was.
  return absentAmong(setup, suspects);
}
