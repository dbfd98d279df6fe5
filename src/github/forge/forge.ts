import { PULLS_SETTING } from '../../audit/weekly/issue.ts';
import { UserError } from '../../errors.ts';
import type { Fault, Forge } from '../../heal/ci/forge.ts';
import { isDenied, isRateLimit, type Repository, refusalIn, statusOf } from '../api.ts';
import type { Healer } from '../commands/healer.ts';
import { openLedger } from '../ledger.ts';
import { mayWrite } from '../people.ts';
import { githubCode } from './code.ts';
import { githubPosts } from './posts.ts';
import { githubPulls } from './pulls.ts';
import { githubRuns } from './runs.ts';

function faultOf(error: unknown): Fault | undefined {
  if (isRateLimit(error)) return 'rate-limited';
  if (isDenied(error)) return 'denied';
  if (statusOf(error) === 401) return 'signed-out';
  const cause = error instanceof UserError ? (error.cause ?? error) : error;
  return statusOf(cause) === 404 ? 'gone' : undefined;
}

const withRemedy = (refusal: string): string =>
  /Actions is not permitted to create/.test(refusal)
    ? `${refusal} Switch on "${PULLS_SETTING}" under Settings, Actions, General, or give \`github-token\` a GitHub App's token.`
    : refusal;

export const githubForge = (repository: Repository, healer: Omit<Healer, 'repository'>): Forge => ({
  runs: githubRuns(repository),
  code: githubCode(repository),
  pulls: githubPulls(repository),
  posts: githubPosts({ ...healer, repository }),
  mayWrite: (login) => mayWrite(repository, login),
  record: async (subject, update) => (await openLedger(repository)).append(subject, update),
  faultOf,
  refusalIn: (error) => withRemedy(refusalIn(error)),
});
