// A flag or subcommand belongs to its program: `git push --force` stays true when the project's own `--force` goes.
import { splitLines } from '../../repo/edit.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { nameOf } from '../../repo/tree.ts';
import { isTest } from './code.ts';
import { type Definition, definedByPath, definitionsIn, MANIFEST } from './definitions.ts';
import { type Mention, mentionsOf } from './mentions.ts';

/** The names of the programs that a tree builds. */
export async function programsOf(snapshot: Snapshot): Promise<Set<string>> {
  const paths = [...snapshot.entries.keys()].filter((path) => !isTest(path));
  const manifests = await snapshot.read(paths.filter((path) => MANIFEST.test(path)));
  const definitions = [
    ...paths.flatMap(definedByPath),
    ...[...manifests].flatMap(([path, { text = '' }]) => definitionsIn(path, splitLines(text), () => true)),
  ];
  return new Set(definitions.filter(({ kind }) => kind === 'program').map(({ name }) => name));
}

/** Whether a mention of a flag or subcommand stands by itself, or after the program that could define it. */
export function isOwn({ after }: Mention, { kind, path }: Definition, programs: ReadonlySet<string>): boolean {
  if ((kind !== 'flag' && kind !== 'command') || after.length === 0) return true;
  const at = after.findLastIndex((word) => programs.has(nameOf(word)) || nameOf(word) === nameOf(path));
  if (at < 0) return false;
  // Later words are arguments, unless the file is that of the subcommand before them.
  return kind === 'flag' || after.slice(at + 1).every((word) => path.includes(word));
}

const partsOf = (path: string): string[] => path.replaceAll('_', '-').split(/[/.]/);

/** Where a flag was defined in its subcommand's file: tells the files of the other subcommands that the document shows. */
export function otherSubcommands(
  { after, document }: Mention,
  { kind, path }: Definition,
  programs: ReadonlySet<string>,
): ((path: string) => boolean) | undefined {
  const at = after.findIndex((word) => programs.has(word));
  const own = after[at + 1];
  if (kind !== 'flag' || at < 0 || !own || !partsOf(path).includes(own)) return undefined;
  const place = partsOf(path).indexOf(own);
  const shown = mentionsOf(document).filter((other) => other.after.at(-1) === after[at] && other.name !== own);
  const others = new Set(shown.map(({ name }) => name));
  return (other) => others.has(partsOf(other)[place] ?? '');
}
