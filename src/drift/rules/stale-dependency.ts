import { staleAmong } from '../dependencies/stale.ts';
import { suspectsOfChange, suspectsOfPast } from '../dependencies/suspects.ts';
import type { Rule } from '../rule.ts';
import { subjectOf } from '../toolchain/projects.ts';

export const staleDependency: Rule = {
  id: 'stale-dependency',
  description:
    'A document names a dependency that has left the manifests, or states a version that they no longer have.',
  readsChange: true,
  async check({ setup: { snapshot }, documents, change, history: { past } }) {
    // Reading the history of every skill and command would slow each full check, for statements that are rare there.
    const subjects = change ? ['own', 'perhaps'] : ['own'];
    const read = documents.filter((document) => subjects.includes(subjectOf(document)));
    if (read.length === 0) return [];
    if (change) return staleAmong(await suspectsOfChange(read, snapshot, change), snapshot, { followsRenames: true });
    return past ? staleAmong(await suspectsOfPast(read, snapshot, past), snapshot, { followsRenames: false }) : [];
  },
};
