import type { Document } from '../instructions/document.ts';
import { MAX_IMPORT_HOPS } from '../instructions/loading.ts';
import type { Markdown } from '../instructions/markdown.ts';
import type { Setup } from '../instructions/setup.ts';
import { withoutBom } from '../repo/edit.ts';
import { globMatcher } from '../repo/glob.ts';
import { readText } from '../repo/snapshot.ts';
import { folderOf } from '../repo/tree.ts';
import type { Measurement, Share, TreeMetric } from './metrics.ts';

/** Claude Code skips a larger file. */
export const MAX_LOADED_BYTES = 4 * 1024 * 1024;
export const SETTINGS = ['.claude/settings.json', '.claude/settings.local.json'];

export interface TreeMeasurement extends Measurement {
  metrics: Record<TreeMetric, number>;
  shares: Record<TreeMetric, Share[]>;
  /** The real paths of all that was counted. */
  counted: string[];
}

/** Claude Code strips comments that stand as blocks. */
export function loadedBytes(bytes: number, { blocks, lines }: Markdown): number {
  const html = blocks
    .filter(({ kind }) => kind === 'html')
    .map(({ line, endLine }) =>
      lines
        .slice(line - 1, endLine)
        .join('\n')
        .trim(),
    );
  const comments = html.filter((text) => text.startsWith('<!--') && text.indexOf('-->') === text.length - 3);
  return bytes - Buffer.byteLength(comments.join(''));
}

/** `claudeMdExcludes` holds globs of absolute paths; those that hold on every machine start with `**`. */
async function excludedBySettings({
  snapshot,
}: Setup): Promise<{ isExcluded: (path: string) => boolean; notes: string[] }> {
  const globs: string[] = [];
  const notes: string[] = [];
  for (const path of SETTINGS) {
    try {
      const excludes: unknown = JSON.parse(withoutBom((await readText(snapshot, path)) || '{}'))?.claudeMdExcludes;
      if (Array.isArray(excludes)) globs.push(...excludes.filter((glob) => typeof glob === 'string'));
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      notes.push(`\`${path}\` is not JSON, so its \`claudeMdExcludes\` were not applied.`);
    }
  }
  return { isExcluded: globMatcher(globs), notes };
}

/** What Claude Code reads from a tree at every start: the documents, and the other files that they import. */
function startingFiles(
  setup: Setup,
  isExcluded: (path: string) => boolean,
): { documents: Document[]; others: string[] } {
  const loads = setup.loads.filter(
    ({ agent, when, scope, name, via }) =>
      agent === 'claude' && when === 'always' && scope === '' && !isExcluded(via[0]?.path ?? name),
  );
  const documents = [...new Set(loads.map(({ document }) => document))];
  const imported = loads.flatMap(({ via, document }) =>
    via.length < MAX_IMPORT_HOPS ? document.imports.flatMap(({ target }) => target ?? []) : [],
  );
  const unread = setup.sightings
    .filter(
      ({ path, scope, kind, agents }) =>
        scope === '' &&
        (kind === 'memory' || kind === 'rule') &&
        agents[0] === 'claude' &&
        setup.unread.some((file) => file.path === path),
    )
    .map(({ path }) => path);
  return { documents, others: [...new Set([...imported, ...unread])].filter((path) => !setup.documents.has(path)) };
}

/** `injectBytes` by file, and `agentsLoaded` by folder. */
export async function measureTree(setup: Setup): Promise<TreeMeasurement> {
  const { isExcluded, notes } = await excludedBySettings(setup);
  const { documents, others } = startingFiles(setup, isExcluded);
  const files: Share[] = [
    ...documents.map(({ path, bytes, markdown }) => ({ name: path, value: loadedBytes(bytes, markdown) })),
    ...[...(await setup.snapshot.read(others))].map(([name, { bytes }]) => ({ name, value: bytes })),
  ].filter(({ value }) => value <= MAX_LOADED_BYTES);

  const agents = setup.sightings.filter(
    ({ name, path }) => name.startsWith('.claude/agents/') && setup.snapshot.entries.has(path),
  );
  const folders = new Map<string, number>();
  for (const { name } of agents) folders.set(`${folderOf(name)}/`, (folders.get(`${folderOf(name)}/`) ?? 0) + 1);
  return {
    metrics: { injectBytes: files.reduce((sum, { value }) => sum + value, 0), agentsLoaded: agents.length },
    shares: { injectBytes: files, agentsLoaded: [...folders].map(([name, value]) => ({ name, value })) },
    notes,
    counted: [...files.map(({ name }) => name), ...agents.map(({ path }) => path)],
  };
}
