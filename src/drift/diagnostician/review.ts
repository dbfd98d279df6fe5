import type { Config } from '../../config/config.ts';
import type { Document } from '../../instructions/document.ts';
import { sectionAt } from '../../instructions/markdown.ts';
import { documentAt, type Setup } from '../../instructions/setup.ts';
import { ancestry, folderOf, isWithin } from '../../repo/tree.ts';
import type { Excerpt, Role } from './excerpt.ts';
import { editedText, type Marks } from './marks.ts';
import { namedPaths, readSources, referencePaths } from './named.ts';
import { exampleOf, loadedWith, peersOf, setOf } from './neighbours.ts';
import { byRelevance } from './relevance.ts';
import { type Chunk, chunksOf, type Source, sizeOf, textOf } from './source.ts';

/** What one call is asked about: an edit to a document, or without `marks` a group of documents as they stand. */
export interface Review {
  documents: [Document, ...Document[]];
  chunks: Chunk[];
  marks?: Marks;
}

// In characters.
const WHOLE_DOCUMENT = 100_000;
const GROUP = 60_000;
const LOADED = 48_000;
const NAMED = 24_000;
const REFERENCES = 32_000;

/** A document's chunks as one part, or as several when they are too long for one call. */
function partsOf(chunks: Chunk[]): Chunk[][] {
  if (sizeOf(chunks) <= WHOLE_DOCUMENT) return [chunks];
  const parts: Chunk[][] = [];
  let room = 0;
  for (const chunk of chunks) {
    if (chunk.chars > room) {
      parts.push([]);
      room = GROUP;
    }
    parts.at(-1)?.push(chunk);
    room -= chunk.chars;
  }
  return parts;
}

export function editReviews(document: Document, marks: Marks): Review[] {
  const all = chunksOf(document);
  const edited = all.filter((chunk) => editedText(marks, chunk).trim() !== '');
  if (edited.length === 0) return [];
  return partsOf(sizeOf(all) <= WHOLE_DOCUMENT ? all : edited).map((chunks) => ({
    documents: [document],
    chunks,
    marks,
  }));
}

/** Packs documents into few reviews, keeping their order. */
export function standingReviews(setup: Setup, documents: readonly Document[]): Review[] {
  const reviews: Review[] = [];
  for (const document of documents) {
    for (const chunks of partsOf(chunksOf(document)).filter((part) => part.length > 0)) {
      const last = reviews.at(-1);
      const fits = last && sizeOf(last.chunks) + sizeOf(chunks) <= GROUP;
      if (fits && [exampleOf, setOf].every((home) => home(setup, last.documents[0]) === home(setup, document))) {
        last.documents.push(document);
        last.chunks.push(...chunks);
      } else reviews.push({ documents: [document], chunks: [...chunks] });
    }
  }
  return reviews;
}

function audienceOf(setup: Setup, path: string): string {
  const document = documentAt(setup, path);
  if (!document) return 'not an instruction document; read when one points to it';
  const ways = setup.loads
    .filter((load) => load.document === document)
    .map(({ when, scope, globs = [] }) => {
      const place = scope === '' ? '' : ` in ${scope}/`;
      if (when === 'globs') return `for files matching ${globs.join(', ').slice(0, 300)}${place}`;
      return when === 'always' ? `always${place}` : `on demand${place}`;
    });
  return [document.kind, ...new Set(ways)].join('; ');
}

/** One excerpt for each file that the chunks come from. */
export function excerptsOf(setup: Setup, chunks: readonly Chunk[], role: Role, marks?: Marks): Excerpt[] {
  return [...new Set(chunks.map(({ source }) => source))].map((source) => {
    const spans = chunks.filter((chunk) => chunk.source === source);
    return { source, role, audience: audienceOf(setup, source.path), spans, marks };
  });
}

/** What the review is about, in words to search with. */
function queryOf({ chunks, marks }: Review): string {
  const texts = chunks.flatMap((chunk) => {
    const text = marks ? editedText(marks, chunk) : textOf(chunk);
    return text === '' ? [] : [sectionAt(chunk.source.markdown, chunk.line)?.title, text];
  });
  return texts.join('\n');
}

/** Everything that the model reads for a review: the documents under review first, then their background. */
export async function materialFor(
  setup: Setup,
  config: Config,
  review: Review,
  outside: readonly Source[],
): Promise<Excerpt[]> {
  const { documents, marks } = review;
  const [first] = documents;
  const query = queryOf(review);
  const taken = new Map<Chunk, Role>(review.chunks.map((chunk) => [chunk, 'under review']));
  const rest = (source: Source): Chunk[] => chunksOf(source).filter((chunk) => !taken.has(chunk));

  /** Takes whole files in order while they fit, if `whole`, and then the most related sections of the others. */
  function take(role: Role, files: readonly Source[], budget: number, whole = true): void {
    const sources = [...new Set(files)];
    let room = budget;
    const tryTaking = (chunks: Chunk[]): void => {
      if (sizeOf(chunks) > room) return;
      room -= sizeOf(chunks);
      for (const chunk of chunks) taken.set(chunk, role);
    };
    if (whole) for (const source of sources) if (sizeOf(rest(source)) <= room * 0.75) tryTaking(rest(source));
    const left = sources.flatMap(rest);
    for (const chunk of sizeOf(left) <= room ? left : byRelevance(left, query)) tryTaking([chunk]);
  }

  const peers = peersOf(setup, first).filter((peer) => !documents.includes(peer));
  const isPeer = new Set<Source>(peers);
  const isLive = exampleOf(setup, first) === undefined && setOf(setup, first) === undefined;
  const references = isLive ? referencePaths(setup, config) : [];
  const named = documents.flatMap((document) =>
    namedPaths(setup, config, document, [marks ? query : '', ...document.markdown.lines].join('\n')),
  );
  const files = await readSources(setup, [...new Set([...references, ...named])]);
  const filesAt = (paths: string[]): Source[] => paths.flatMap((path) => files.filter((file) => file.path === path));
  const loaded = documents.flatMap((document) => loadedWith(setup, document)).filter((other) => isPeer.has(other));

  take('under review', documents, WHOLE_DOCUMENT - sizeOf(review.chunks), false);
  take('loaded with it', loaded, LOADED);
  const personal = isLive ? outside.map((source) => filesAt([source.path])[0] ?? source) : [];
  take('reference', [...personal, ...filesAt(references)], REFERENCES);
  take('named by it', filesAt(named), NAMED);
  if (config.context === 'related') {
    // A clash of tone shares no words, so what room is left goes to the nearest documents.
    const folders = ancestry(folderOf(first.path));
    const distance = ({ path }: Source): number => folders.findIndex((folder) => isWithin(path, folder));
    const nearest = peers.toSorted((a, b) => distance(a) - distance(b) || (a.path < b.path ? -1 : 1));
    take('related', nearest, config.contextChars, false);
  }

  const roles = new Map<Source, Role>();
  for (const [{ source }, role] of taken) if (!roles.has(source)) roles.set(source, role);
  const chunks = [...taken.keys()];
  return [...roles].flatMap(([source, role]) => {
    const own = chunks.filter((chunk) => chunk.source === source);
    return excerptsOf(setup, own, role, role === 'under review' ? marks : undefined);
  });
}
