import { excludedBySettings, loadedBytes, MAX_LOADED_BYTES } from '../instructions/claude.ts';
import type { Document } from '../instructions/document.ts';
import { followedImports, type Load } from '../instructions/loading.ts';
import type { Setup } from '../instructions/setup.ts';
import { folderOf } from '../repo/tree.ts';
import type { Measurement, Share, TreeMetric } from './metrics.ts';

export interface TreeMeasurement extends Measurement {
  metrics: Record<TreeMetric, number>;
  shares: Record<TreeMetric, Share[]>;
  /** The real paths of all that was counted. */
  counted: string[];
}

/** What Claude Code reads from a tree at every start: the documents, and the other files that they import. */
function startingFiles(setup: Setup, isExcluded: (load: Load) => boolean): { documents: Document[]; others: string[] } {
  const loads = setup.loads.filter(
    (load) => load.agent === 'claude' && load.when === 'always' && load.scope === '' && !isExcluded(load),
  );
  const documents = [...new Set(loads.map(({ document }) => document))];
  const imported = loads.flatMap(followedImports);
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
  const { isExcluded, notes } = await excludedBySettings(setup.snapshot);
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
