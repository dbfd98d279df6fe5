import { standingOf } from '../../instructions/kinds.ts';
import { memoized, memoizedByArguments } from '../../memoized.ts';
import { splitLines, withoutBom } from '../../repo/edit.ts';
import type { FileContent, Snapshot } from '../../repo/snapshot.ts';
import { folderOf } from '../../repo/tree.ts';
import { type Ecosystem, type Entry, formatOf } from './formats.ts';

export interface Dependency extends Entry {
  ecosystem: Ecosystem;
  manifest: Manifest;
  /** The one version that `range` starts from, with any suffix: `1.25.3-alpine`. */
  version?: string;
}

export interface Manifest {
  path: string;
  /** Without a BOM, and with LF line ends. */
  text: string;
  /** Undefined if the file cannot be read, so that nothing is known to have left it. */
  dependencies?: Dependency[];
}

/** Those of fixtures and examples say nothing of what the project uses. */
export const isManifest = (path: string): boolean =>
  formatOf(path) !== undefined &&
  standingOf(folderOf(path)) === 'live' &&
  !/(?:^|\/)(?:node_modules|vendor)\//.test(path);

const versionIn = (range = ''): string | undefined =>
  range.includes('||') ? undefined : /^[\s^~=>v]*(\d+(?:\.\d+)*(?:-[\w.-]+)?)(?:\.[x*])?(?:$|[\s,+])/.exec(range)?.[1];

export async function parseManifest(path: string, text: string | undefined): Promise<Manifest> {
  const manifest: Manifest = { path, text: withoutBom(text ?? '').replaceAll('\r\n', '\n') };
  const format = formatOf(path);
  if (!format || text === undefined) return manifest;
  try {
    const entries = await format.read(manifest.text);
    manifest.dependencies = entries
      .filter(({ name }) => /^@?\w[\w./:-]{1,200}$/.test(name))
      .map(({ name, range }) => ({ name, range, ecosystem: format.ecosystem, manifest, version: versionIn(range) }));
  } catch {
    // Its own tool reports a malformed manifest.
  }
  return manifest;
}

/** By path. A snapshot gives the same content again, and an overlay passes it on. */
const manifestIn = memoized((content: FileContent) =>
  memoizedByArguments((path: string) => parseManifest(path, content.text)),
);

/** The manifests that the tree has among `paths`, read in one batch. */
export async function loadManifests(snapshot: Snapshot, paths: readonly string[]): Promise<Manifest[]> {
  const files = paths.filter((path) => snapshot.entries.get(path) === 'file');
  const contents = await snapshot.read(files);
  return Promise.all(files.map((path) => manifestIn(contents.get(path) ?? { bytes: 0 })(path)));
}

export const dependenciesOf = (manifests: readonly Manifest[]): Dependency[] =>
  manifests.flatMap(({ dependencies }) => dependencies ?? []);

/** The line that declares a dependency. Parsers give no positions, so it is the likeliest that names it. */
export function declarationOf({ name, range = '', manifest }: Dependency): {
  path: string;
  line: number;
  text?: string;
} {
  const { path } = manifest;
  const lines = splitLines(manifest.text);
  const word = name.split(':').at(-1) ?? name;
  const naming = lines.filter((line) => line.split(/[^\w./-]+|\/v\d+/).includes(word.replace('@', '')));
  const text = naming.find((line) => line.includes(range)) ?? naming[0] ?? lines.find((line) => line.includes(word));
  return text === undefined ? { path, line: 1 } : { path, line: lines.indexOf(text) + 1, text };
}
