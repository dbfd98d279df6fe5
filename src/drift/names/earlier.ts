// Without a change at hand, history must show that a name was there. Reading it is slow, so few names are asked about.
import { groupedBy } from '../../grouped.ts';
import type { History } from '../../repo/history.ts';
import type { RuleContext } from '../rule.ts';
import { escaped, isCode, isTest, liveLines } from './code.ts';
import { definedByPath, definitionsIn, type Kind } from './definitions.ts';
import { keyOf, lastSegment, type Mention, mentionsOf } from './mentions.ts';
import { programsOf } from './programs.ts';
import { notInSchema } from './schema.ts';
import { absentAmong, type Memory } from './search.ts';
import { isAsserted, lineOf, meantBy, type StaleName } from './stale.ts';

/** A mention, taken for one kind of name. */
interface Reading {
  mention: Mention;
  kind: Kind;
  name: string;
}

/** A row such as `"get_addon": "get_app"`, which keeps an old name only to point at a like one. */
const ALIAS_ROW = /^\s*["'](([A-Za-z]+[_-])[\w-]+)["'] ?(?::|=>) ?["'](?!\1["'])\2[\w-]+["'],?\s*$/;

const aliasesOf =
  (name: string) =>
  (_path: string, line: string): boolean =>
    ALIAS_ROW.exec(line)?.[1] === name;

const memoryOf = ({ cache }: History, key: string): Memory | undefined => cache && { cache, key };

/** The kind that is worth a search. Examples in source code, and ordinary words, are mostly not the project's. */
function likelyKind({ kinds, after, name, setting }: Mention, programs: ReadonlySet<string>): Kind | undefined {
  const [kind] = kinds;
  if (setting === 'source' || kind === 'program' || kind === 'prompt') return undefined;
  if (kind === 'command') return programs.has(after.at(-1) ?? '') ? kind : undefined;
  if (kind === 'flag') return after.length === 0 || after.some((word) => programs.has(word)) ? kind : undefined;
  return kind === 'route' && name.lastIndexOf('/') === 0 ? undefined : kind;
}

/** The readings that nothing in the tree bears out, tests aside. */
async function unknownReadings({ setup, documents, history }: RuleContext): Promise<Reading[]> {
  const mentions = documents.flatMap(mentionsOf);
  const programs = await programsOf(setup.snapshot);
  const mayNamePrompt = mentions.some(({ kinds }) => kinds.includes('prompt'));
  const removed = mayNamePrompt ? (await history.removedFiles()).flatMap(definedByPath) : [];
  const prompts = new Set(removed.filter(({ kind }) => kind === 'prompt').map(({ name }) => name));
  const readings = mentions.flatMap((mention): Reading[] => {
    const { kinds, name } = mention;
    const kind = kinds.includes('prompt') && prompts.has(name) ? 'prompt' : likelyKind(mention, programs);
    return kind ? [{ mention, kind, name }] : [];
  });
  const groups = groupedBy(readings, ({ kind, name }) => `${kind} ${name}`);
  const sought = [...groups.values()].map((group) => ({ ...group[0], group, isUnrelated: aliasesOf(group[0].name) }));
  const paths = [...setup.snapshot.entries.keys()].filter((path) => !isTest(path));
  return (await absentAmong(setup, sought, [paths], memoryOf(history, 'without tests'))).flatMap(({ group }) => group);
}

/** What can be an ordinary word must start a string, a flag or a part of a path. */
function startOf(kind: Kind): string {
  if (kind === 'symbol' || kind === 'key') return '\\b';
  return kind === 'route' || kind === 'prompt' ? '/' : `(?:["']|--)`;
}

/** Finds where the names may be defined. */
function signsOf(readings: readonly Reading[]): RegExp {
  const byStart = groupedBy(readings, ({ kind }) => startOf(kind));
  // Each start stands once, since a pattern's outer alternatives are all tried at every character.
  const signs = [...byStart].map(([start, group]) => {
    const words = new Set(group.map(({ kind, name }) => escaped(kind === 'route' ? lastSegment(name) : name)));
    return `${start}(?:${[...words].sort().join('|')})\\b`;
  });
  return new RegExp(signs.join('|'));
}

/** The names that the code defined when their line was written, and lacks now. */
export async function removedEarlier(context: RuleContext): Promise<StaleName[]> {
  const { setup } = context;
  const { past } = context.history;
  if (!past) return [];
  const unknown = (await unknownReadings(context)).filter(({ mention }) => isAsserted(mention));
  if (unknown.length === 0) return [];

  const writers = await past.writersOf([...new Set(unknown.map(({ mention }) => mention.document.path))]);
  const dated = unknown.flatMap((reading) => {
    const { mention } = reading;
    const written = writers.get(mention.document.path) ?? new Map<string, string>();
    // A line that is being reworded is as old as the one that it replaces.
    const commit = written.get(lineOf(mention)) ?? [...written].find(([line]) => line.includes(mention.text))?.[1];
    return commit ? [{ ...reading, commit }] : [];
  });
  if (dated.length === 0) return [];

  const signs = signsOf(dated);
  const isWanted = (path: string): boolean => (isCode(setup, path) && !isTest(path)) || definedByPath(path).length > 0;
  const versions = await past.versionsWith(signs, [...new Set(dated.map(({ commit }) => commit))], isWanted);
  const definitions = versions.flatMap(({ path, text, commits }) => {
    const lines = isCode(setup, path) ? liveLines(path, text) : [];
    const found = [
      ...definedByPath(path),
      ...definitionsIn(path, lines, (line) => signs.test(line) && !ALIAS_ROW.test(line)),
    ];
    return found.map((definition) => ({ ...definition, commits }));
  });
  const byKey = groupedBy(definitions, ({ name }) => keyOf(name));
  const suspects = dated.flatMap(({ mention, commit }) => {
    const then = byKey.get(keyOf(mention.name))?.filter(({ commits }) => commits.has(commit));
    const definition = meantBy(mention, then);
    if (!definition) return [];
    const { kind, name } = definition;
    return [{ mention, definition, kind, name, isUnrelated: aliasesOf(name) }];
  });
  // Only now is it known what each one was.
  const paths = [...setup.snapshot.entries.keys()];
  return notInSchema(
    setup.snapshot,
    await absentAmong(setup, suspects, [paths], memoryOf(context.history, 'with tests')),
  );
}
