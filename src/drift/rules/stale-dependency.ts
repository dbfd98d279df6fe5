import type { Finding } from '../../proposals/finding.ts';
import { cached } from '../../repo/cache.ts';
import { isManifest } from '../dependencies/manifests.ts';
import { staleAmong } from '../dependencies/stale.ts';
import { suspectsOfChange, suspectsOfPast } from '../dependencies/suspects.ts';
import type { Rule } from '../rule.ts';
import { subjectOf } from '../toolchain/projects.ts';
import { treeDigest } from '../tree-digest.ts';

export const staleDependency: Rule = {
  id: 'stale-dependency',
  description: 'A document names a dependency, or a version of one, that the project no longer has.',
  readsChange: true,
  async check({ setup: { snapshot }, documents, change, history }) {
    const { past, cache, head } = history;
    // Reading the history of every skill and command would slow each full check, for statements that are rare there.
    const subjects = change ? ['own', 'perhaps'] : ['own'];
    const read = documents.filter((document) => subjects.includes(subjectOf(document)));
    if (read.length === 0) return [];
    if (change) return staleAmong(await suspectsOfChange(read, snapshot, change), snapshot);
    if (!past) return [];
    const find = async (): Promise<Finding[]> =>
      staleAmong(await suspectsOfPast(read, snapshot, past), snapshot, history);
    // Most edits touch neither a manifest nor one of these documents.
    const tree = cache && (await treeDigest(snapshot, isManifest));
    const inputs = read.map(({ path, names, kind, scope, text }) => [path, names, kind, scope, text]);
    return tree ? cached(cache, ['stale-dependency', head, tree, inputs], find) : find();
  },
};
