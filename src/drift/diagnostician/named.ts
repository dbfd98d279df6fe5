import { BASELINE_PATH, type Config } from '../../config/config.ts';
import { isLanguage } from '../../instructions/copies.ts';
import type { Document } from '../../instructions/document.ts';
import { isProse, standingOf } from '../../instructions/kinds.ts';
import { parseMarkdown } from '../../instructions/markdown.ts';
import { documentAt, type Setup } from '../../instructions/setup.ts';
import { globMatcher } from '../../repo/glob.ts';
import { folderOf, isWithin, joinPath, nameOf } from '../../repo/tree.ts';
import type { OutsideReference } from '../diagnosis.ts';
import { decode } from '../references/words.ts';
import { exampleOf, peersOf } from './neighbours.ts';
import type { Source } from './source.ts';

/** Of the files that a document names, and of the configured references. */
const MAX_FILES = 20;

/** Hidden files and these `.txt` files hold settings, code or secrets, whatever their ending says. */
const NOT_PROSE =
  /^\.|^(?=.*\.txt$).*(?:requirements|constraints|cmakelists|secret|credential|passw|token|key|cookie|env)/i;

/** Whether a file that is no instruction document may be shown to the model because one names it. */
export const isNameable = (path: string, config: Config): boolean =>
  isProse(path) &&
  path !== BASELINE_PATH &&
  !NOT_PROSE.test(nameOf(path)) &&
  standingOf(folderOf(path)) !== 'fixture' &&
  !globMatcher(config.documents.exclude)(path);

/** Reads files in one batch. Those that are too large or not text are left out. */
export async function readSources(setup: Setup, paths: readonly string[]): Promise<Source[]> {
  const contents = await setup.snapshot.read(paths.filter((path) => !documentAt(setup, path)));
  return paths.flatMap((path): Source[] => {
    const document = documentAt(setup, path);
    if (document) return [document];
    const text = contents.get(path)?.text;
    return text === undefined || text.includes('\0') ? [] : [{ path, markdown: parseMarkdown(text) }];
  });
}

/** The outside references that could be read. One may turn out to be a document of the set-up. */
export const outsideSources = (setup: Setup, outside: readonly OutsideReference[]): Source[] =>
  outside.flatMap((file) =>
    'text' in file ? (documentAt(setup, file.path) ?? { path: file.path, markdown: parseMarkdown(file.text) }) : [],
  );

/** The real files that the configuration names. A link among them must lead to a reference or to prose. */
export function referencePaths(setup: Setup, config: Config): string[] {
  if (config.references.length === 0) return [];
  const matches = globMatcher(config.references);
  const isInExample = (path: string): boolean => {
    const document = documentAt(setup, path);
    return document !== undefined && exampleOf(setup, document) !== undefined;
  };
  const paths = [...setup.snapshot.entries.keys()].filter(matches).flatMap((name) => setup.tree.real(name) ?? []);
  return [...new Set(paths)]
    .filter((path) => !isInExample(path) && (matches(path) || isNameable(path, config)))
    .sort()
    .slice(0, MAX_FILES);
}

/** The name by which a skill, command or agent is invoked. */
function invokedAs({ kind, path }: Document): string | undefined {
  if (kind === 'skill') return nameOf(folderOf(path));
  return kind === 'command' || kind === 'agent' ? nameOf(path).split('.')[0] : undefined;
}

/** A name that is also a plain word counts only where it is marked: `review`, /review, "the review skill". */
function invokes(text: string, words: ReadonlySet<string>, name: string): boolean {
  if (!words.has(name)) return false;
  const marked = [`\`${name}\``, ` /${name}`, `\`/${name}`, `:${name}`, `$${name}`, `${name} skill`, `${name} agent`];
  return /[-_]/.test(name) || marked.some((form) => text.includes(form));
}

/** Runs that could be paths. Text in a script without spaces runs up against them, so ASCII runs are tried too. */
const pathsIn = (text: string): string[] =>
  [/[\p{L}\p{M}\p{N}_./%-]+/gu, /[\w./-]+/g, /(?<=[`<])[^`<>\n]{1,200}(?=[`>])/g]
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .sort((a, b) => a.index - b.index)
    .map(([run]) => run)
    .filter((run) => run.length <= 300 && /[./]/.test(run.slice(0, -1)))
    .map((run) => decode(run).replace(/\.$/, '').replace(/^\//, ''));

/** The files that `text`, a part of `document`, points to by a link, a path or a name. */
export function namedPaths(setup: Setup, config: Config, document: Document, text: string): string[] {
  const peers = peersOf(setup, document);
  const peerPaths = new Set(peers.map(({ path }) => path));
  const example = exampleOf(setup, document);
  const isAllowed = (path: string): boolean => {
    if (peerPaths.has(path)) return true;
    const other = documentAt(setup, path);
    // A document that points to `AGENTS.backend.md` sends its reader there; one that points to a translation does not.
    if (other && (other.copy === undefined || isLanguage(other.copy) || document.copy !== undefined)) return false;
    if (setup.snapshot.entries.get(path) !== 'file' || !isNameable(path, config)) return false;
    return example === undefined ? standingOf(folderOf(path)) === 'live' : isWithin(path, example);
  };
  const bases = [...new Set([folderOf(document.path), document.scope, ''])];
  const byPath = [...new Set(pathsIn(text))].flatMap((name) => {
    const candidates = bases
      .flatMap((base) => joinPath(base, name) ?? [])
      .flatMap((path) => [path, `${path}/SKILL.md`]);
    return candidates.flatMap((path) => setup.tree.real(path) ?? []).find(isAllowed) ?? [];
  });
  const words = new Set(text.match(/[\w-]+/g));
  const byName = peers.filter((peer) => invokes(text, words, invokedAs(peer) ?? '')).map(({ path }) => path);
  return [...new Set([...byPath, ...byName])].filter((path) => path !== document.path).slice(0, MAX_FILES);
}
