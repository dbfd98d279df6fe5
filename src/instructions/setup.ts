import type { Config } from '../config/config.ts';
import { groupedBy } from '../grouped.ts';
import { MAX_IMPORT_DEPTH } from '../limits.ts';
import { globMatcher } from '../repo/glob.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { nameOf, type Tree } from '../repo/tree.ts';
import type { Sighting } from './discover.ts';
import type { Document, Import } from './document.ts';
import { generatedTest } from './generated.ts';
import { findImports, findResolvedImports } from './imports.ts';
import { isProse } from './kinds.ts';
import { type Layout, layoutOf } from './layout.ts';
import { type Load, loadsOf } from './loading.ts';
import { type Markdown, parseMarkdown } from './markdown.ts';
import { documentReader, type Unread, usableText } from './reading.ts';

export type Prose = Pick<Document, 'text' | 'markdown'>;

/** What coding agents read in one tree. */
export interface Setup {
  snapshot: Snapshot;
  tree: Tree;
  /** Shared by set-ups that differ only in the text of files. */
  layout: Layout;
  /** The live documents, by real path. */
  documents: ReadonlyMap<string, Document>;
  /** Documents under `examples/` and the like, and copies such as `CLAUDE.de.md`. No agent of this repository runs on them. */
  examples: ReadonlyMap<string, Document>;
  /** The layout's misplaced skills and misnamed documents, by real path. */
  strays: ReadonlyMap<string, Prose>;
  /** The live documents that could not be read. */
  unread: Unread[];
  /** Every path under which a document was found, imports included. */
  sightings: readonly Sighting[];
  /** Who loads what and when, for live documents and examples. */
  loads: readonly Load[];
}

/** The files that become documents because `document` sends its reader there. */
function reachedFrom(document: Document, example: boolean, skillFolder: readonly string[]): Sighting[] {
  const sighting = (kind: Sighting['kind'], path: string): Sighting => ({
    kind,
    path,
    name: path,
    scope: document.scope,
    agents: [],
    example,
    copy: document.copy,
  });
  return [
    ...skillFolder
      .filter((path) => document.text.includes(nameOf(path)))
      .map((path) => sighting('skill-resource', path)),
    ...document.resolvedImports.flatMap(({ target }) =>
      target && isProse(target) ? [sighting('import', target)] : [],
    ),
  ];
}

function proseOf(text: string): Prose {
  let markdown: Markdown | undefined;
  return {
    text,
    get markdown() {
      markdown ??= parseMarkdown(text);
      return markdown;
    },
  };
}

/** Finds and reads the instruction documents of a tree. Those that `earlier` has unchanged are not parsed again. */
export async function loadSetup(snapshot: Snapshot, config: Config, earlier?: Setup): Promise<Setup> {
  const layout = earlier?.snapshot.entries === snapshot.entries ? earlier.layout : await layoutOf(snapshot, config);
  const { tree, resources } = layout;
  let sightings: Sighting[] = [];
  const excluded = globMatcher(config.documents.exclude);
  const read = documentReader(snapshot);
  const strayPaths = [...layout.misplacedSkills, ...layout.misnamedDocuments].map(({ path }) => path);
  const first = await read(['.gitattributes', ...layout.sightings.map(({ path }) => path), ...strayPaths]);
  const isGenerated = generatedTest(first.get('.gitattributes')?.text ?? '', tree);
  const strays = new Map<string, Prose>();
  for (const path of strayPaths) {
    const text = usableText(first.get(path));
    if (typeof text === 'string') strays.set(path, proseOf(text));
  }

  const documents = new Map<string, Document>();
  const examples = new Map<string, Document>();
  const unread: Setup['unread'] = [];
  const seen = new Set<string>();

  /** Reads one level of imports in one batch, and then the next. */
  async function readLevel(candidates: readonly Sighting[], depth = 0): Promise<void> {
    const level = candidates.filter(({ path }) => !seen.has(path));
    if (level.length === 0) return;
    sightings = sightings.concat(level);
    const contents = await read(level.map(({ path }) => path));
    const reached: Sighting[][] = [];
    for (const [path, found] of groupedBy(level, (sighting) => sighting.path)) {
      if (!snapshot.entries.has(path) || snapshot.entries.get(path) === 'submodule') continue;
      seen.add(path);
      const [{ kind, scope, copy }] = found;
      const example = found.every((sighting) => sighting.example);
      const content = contents.get(path);
      const bytes = content?.bytes ?? 0;
      const text = depth > MAX_IMPORT_DEPTH ? ({ reason: 'too-deep' } as const) : usableText(content);
      if (typeof text !== 'string') {
        if (!example) unread.push({ path, bytes, ...text });
        continue;
      }
      const twin = earlier?.documents.get(path);
      let markdown: Markdown | undefined;
      let imports: Import[] | undefined;
      const document: Document = {
        path,
        names: [...new Set(found.map(({ name }) => name))],
        kind,
        scope,
        copy: found.every((sighting) => sighting.copy === copy) ? copy : undefined,
        text,
        bytes,
        get markdown() {
          markdown ??= twin?.text === text ? twin.markdown : parseMarkdown(text);
          return markdown;
        },
        get imports() {
          imports ??= findImports(document, tree);
          return imports;
        },
        resolvedImports: [],
        generated: isGenerated(path, text),
      };
      document.resolvedImports = findResolvedImports(document, tree);
      (example ? examples : documents).set(path, document);
      reached.push(reachedFrom(document, example, resources.get(path) ?? []));
    }
    await readLevel(
      reached.flat().filter(({ path }) => !excluded(path)),
      depth + 1,
    );
  }

  // Copies come last: one that a live document imports or is a link to is live itself.
  const isSpare = ({ example, copy }: Sighting): boolean => example && copy !== undefined;
  await readLevel(layout.sightings.filter((sighting) => !isSpare(sighting)));
  await readLevel(layout.sightings.filter(isSpare));
  return {
    snapshot,
    tree,
    layout,
    documents,
    examples,
    strays,
    unread,
    sightings,
    loads: await loadsOf(
      sightings.filter(({ path }) => snapshot.entries.has(path)),
      new Map([...documents, ...examples]),
    ),
  };
}

/** The live document or example at a real path. */
export const documentAt = (setup: Setup, path: string): Document | undefined =>
  setup.documents.get(path) ?? setup.examples.get(path);
