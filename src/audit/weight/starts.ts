// Where the bytes are: what each agent loads at every start, by file and by part, before and after the repairs.
import { groupedBy } from '../../grouped.ts';
import type { Agent, Document } from '../../instructions/document.ts';
import { isGeneratedAt } from '../../instructions/generated.ts';
import { sectionAt } from '../../instructions/markdown.ts';
import type { Setup } from '../../instructions/setup.ts';
import type { Finding } from '../../proposals/finding.ts';
import type { Share } from '../metrics.ts';
import { lineageOf } from '../repair/passages.ts';
import { faultyLines, generatedIn, ownSections, type Waste, wasteIn } from './waste.ts';

/** `after` is absent where there is no repair. */
export interface Size {
  bytes: number;
  after?: number;
}

/** A top-level section with its subsections, or a tool's block. */
export interface PartSize extends Size {
  title: string;
  generated: boolean;
}

export interface FileSize extends Size {
  path: string;
  /** Largest first. Empty for a file that is not parsed. */
  parts: PartSize[];
}

export interface Start extends Size {
  agent: Agent;
  /** Codex reads no more than this. Absent where it reads all. */
  cutAt?: number;
  /** Largest first. */
  files: FileSize[];
  waste: Waste[];
}

/** The places' set-ups, and `injectBytes` by file, which has all that Claude Code loads from beyond them too. */
export interface Loaded {
  setups: { place: 'project' | 'home'; setup: Setup }[];
  injected: readonly Share[];
  codexBytes: number;
}

function partsOf(document: Document): PartSize[] {
  const { markdown } = document;
  const sections = ownSections(document);
  // A tool's block often has a title of its own, which does not make the document's a chapter.
  const tops = new Set(sections.flatMap(({ line }) => lineageOf(sectionAt(markdown, line))[0] ?? []));
  const titles = [...tops].filter(({ level, line }) => level === 1 && !isGeneratedAt(document, line));
  const title = titles.length === 1 ? titles[0] : undefined;
  const chapterAt = (line: number): string =>
    (lineageOf(sectionAt(markdown, line)).find((section) => section !== title) ?? title)?.title ?? '';
  const pieces = [
    ...generatedIn(document).map((one) => ({ ...one, generated: true })),
    ...sections.map(({ line, bytes }) => ({ title: chapterAt(line), bytes, generated: false })),
  ];
  return [...groupedBy(pieces, keyOf).values()]
    .map((same) => ({ title: same[0].title, generated: same[0].generated, bytes: total(same) }))
    .sort(largestFirst);
}

const keyOf = ({ title, generated }: PartSize): string => `${generated} ${title}`;
const total = (sizes: readonly Size[]): number => sizes.reduce((sum, { bytes }) => sum + bytes, 0);
const largestFirst = (a: Size, b: Size): number => b.bytes - a.bytes;

/** The documents that an agent loads at every start in a tree's root, in the order found. */
export const startingDocuments = ({ loads }: Setup, reader: Agent): Document[] => [
  ...new Set(
    loads.flatMap(({ agent, when, scope, document }) =>
      agent === reader && when === 'always' && scope === '' ? document : [],
    ),
  ),
];

function startOf(agent: Agent, { setups, injected, codexBytes }: Loaded, drift: readonly Finding[]): Start {
  const counted = new Set(injected.map(({ name }) => name));
  const documents = new Map<string, Document>();
  const waste: Waste[] = [];
  for (const { place, setup } of setups) {
    if (place === 'home' && agent !== 'claude') continue;
    const shown = (path: string): string => (place === 'home' ? `~/${path}` : path);
    const read = startingDocuments(setup, agent).filter(({ path }) => agent !== 'claude' || counted.has(shown(path)));
    for (const document of read) documents.set(shown(document.path), document);
    for (const one of wasteIn(read, faultyLines(setup, place === 'home' ? [] : drift)))
      waste.push({ ...one, path: shown(one.path), original: one.original && shown(one.original) });
  }
  const shares = agent === 'claude' ? injected : [...documents].map(([name, { bytes }]) => ({ name, value: bytes }));
  const files = shares.map(({ name, value }) => {
    const document = documents.get(name);
    return { path: name, bytes: value, parts: document ? partsOf(document) : [] };
  });
  const bytes = total(files);
  const cutAt = agent === 'codex' && bytes > codexBytes ? codexBytes : undefined;
  return { agent, bytes, cutAt, files: files.sort(largestFirst), waste: waste.sort(largestFirst) };
}

function withAfter(before: Start, after: Start): Start {
  const files = before.files.map((file) => {
    const now = after.files.find(({ path }) => path === file.path);
    const left = new Map(now?.parts.map((part) => [keyOf(part), part.bytes]));
    const parts = file.parts.map((part) => ({ ...part, after: left.get(keyOf(part)) ?? 0 }));
    return { ...file, after: now?.bytes ?? 0, parts };
  });
  const added = after.files
    .filter(({ path }) => !before.files.some((file) => file.path === path))
    .map(({ path, bytes }) => ({ path, bytes: 0, after: bytes, parts: [] }));
  return { ...before, after: after.bytes, files: [...files, ...added] };
}

/** One for each agent that loads anything, Claude Code first. */
export function startsOf(before: Loaded, after: Loaded | undefined, drift: readonly Finding[]): Start[] {
  const agents = new Set<Agent>([
    'claude',
    ...before.setups.flatMap(({ setup }) => setup.loads.map(({ agent }) => agent)),
  ]);
  return [...agents]
    .map((agent) => {
      const start = startOf(agent, before, drift);
      return after ? withAfter(start, startOf(agent, after, [])) : start;
    })
    .filter(({ bytes }) => bytes > 0);
}
