import { staleAmong } from '../dependencies/stale.ts';
import { suspectsOfChange } from '../dependencies/suspects.ts';
import type { Rule } from '../rule.ts';
import { subjectOf } from '../toolchain/projects.ts';

export const staleDependency: Rule = {
  id: 'stale-dependency',
  description:
    'A document names a dependency that has left the manifests, or states a version that they no longer have.',
  async check({ setup: { snapshot }, documents, change }) {
    const own = documents.filter((document) => subjectOf(document) !== 'foreign');
    if (own.length === 0) return [];
    return staleAmong(change ? await suspectsOfChange(own, snapshot, change) : [], snapshot);
  },
};
