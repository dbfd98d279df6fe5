import { type AuditVisit, auditWeek, type WeeklyAudit } from '../../audit/weekly/examine.ts';
import { AUDIT_BRANCH, type AuditForge } from '../../audit/weekly/forge.ts';
import { UserError } from '../../errors.ts';
import { urlPath } from '../../text/markdown.ts';
import { explained } from '../api.ts';
import { branchHead, descendsFrom } from '../commit.ts';
import { openLedger } from '../ledger.ts';
import { writeMarker } from '../review/marker.ts';
import { commitReader } from '../snapshot.ts';
import { branchTip, pushRepair, readTip, swapBranch } from './branch.ts';
import { auditPosts, type Home } from './posted.ts';
import { recentRemovals } from './removals.ts';

export type Examined = WeeklyAudit & Home;

const onBranch = <T>(doing: 'read' | 'push' | 'delete', requests: Promise<T>): Promise<T> =>
  explained(`${doing} \`${AUDIT_BRANCH}\``, doing === 'read' ? 'contents: read' : 'contents: write', requests);

function auditForge(home: Home): AuditForge {
  const { repository, defaultBranch } = home;
  const openCommit = commitReader(repository);
  return {
    ...auditPosts(home),
    compareUrl: `${repository.webUrl}/compare/${urlPath(defaultBranch)}...${AUDIT_BRANCH}?expand=1`,
    marker: (record) => writeMarker('audit', record),
    async openDefaultBranch() {
      const commit = await explained(
        'read the default branch',
        'contents: read',
        branchHead(repository, defaultBranch),
      );
      if (!commit) throw new UserError(`\`${defaultBranch}\` has no commit to audit. Push one.`);
      return { commit, snapshot: await openCommit(commit), history: recentRemovals(repository, commit, openCommit) };
    },
    openLedger: () => openLedger(repository),
    async agreeOn(paths, one, other) {
      const [first, second] = await Promise.all([openCommit(one), openCommit(other)]);
      return paths.every((path) => first.files.get(path)?.id === second.files.get(path)?.id);
    },
    descendsFrom: (head, commit) => onBranch('read', descendsFrom(repository, head, commit)),
    tip: () => onBranch('read', branchTip(repository)),
    readTip: (commit) => onBranch('read', readTip(repository, commit)),
    push: async (repair, old) => onBranch('push', pushRepair(repository, await openCommit(repair.parent), repair, old)),
    deleteBranch: (old) => onBranch('delete', swapBranch(repository, old.commit)),
  };
}

/** The weekly audit of a repository on GitHub. */
export const examineRepository = async (visit: AuditVisit & Home): Promise<Examined> => ({
  ...visit,
  ...(await auditWeek(auditForge(visit), visit)),
});
