// `audit.deliver: app`: the workflow asks, and the App audits.

import type { AuditRequest } from '../src/audit/result.ts';
import { thresholdsOf } from '../src/audit/thresholds.ts';
import { fileNeeds } from '../src/audit/weekly/issue.ts';
import { offerRepair } from '../src/audit/weekly/offer.ts';
import type { Config } from '../src/config/config.ts';
import { needsPerson } from '../src/errors.ts';
import { refusalIn } from '../src/github/api.ts';
import { examineRepository } from '../src/github/audit/examine.ts';
import { branchHead, descendsFrom } from '../src/github/commit.ts';
import { ACTIONS_BOT } from '../src/github/identity.ts';
import { openPurse, type Purse, secondsUntilTomorrow } from '../src/model/allowance.ts';
import { OverBudget } from '../src/model/model.ts';
import type { RepositoryContext } from './context.ts';

async function reasonToIgnore(context: RepositoryContext, commit: string): Promise<string | undefined> {
  const { repository, defaultBranch, permissions } = context;
  if ((await context.config()).audit.deliver !== 'app') return '`audit.deliver` is not `app`';
  const missing = ['contents', 'pull_requests'].find((name) => permissions[name] !== 'write');
  if (missing) return `the App lacks \`${missing}: write\``;
  const head = await branchHead(repository, defaultBranch);
  return head && (await descendsFrom(repository, head, commit)) ? undefined : 'the commit is not on the default branch';
}

/** A model within the day's money, which names that cap when it is the one in the way. */
function modelWithin(
  context: RepositoryContext,
  config: Config,
  { capUsd, leftUsd, spend }: Purse,
): AuditRequest['model'] {
  // Also with no money left, since stored answers cost nothing.
  const model = context.model(config.model, Math.min(config.maxCostUsd, leftUsd), spend);
  if ('unavailable' in model || leftUsd >= config.maxCostUsd) return model;
  const remedy =
    leftUsd < capUsd ? 'the App goes on tomorrow' : "raise `heal.usdPerDay`, or the host's `DRIFTMEND_USD_PER_DAY`";
  return {
    usage: model.usage,
    ask: (question) =>
      model.ask(question).catch((error: unknown) => {
        if (!(error instanceof OverBudget)) throw error;
        throw new OverBudget(`the next model call could pass the daily cap of $${capUsd}; ${remedy}`);
      }),
  };
}

async function audit(context: RepositoryContext, commit: string, env: NodeJS.ProcessEnv): Promise<number | undefined> {
  const reason = await reasonToIgnore(context, commit);
  if (reason) return void context.log(`No audit: ${reason}`, { commit });
  const config = await context.config();
  const purse = await openPurse(context);
  const examined = await examineRepository({
    repository: context.repository,
    defaultBranch: context.defaultBranch,
    authors: [context.login, ACTIONS_BOT],
    config,
    thresholds: thresholdsOf(config, env),
    modelFor: () => modelWithin(context, config, purse),
    warn: (message) => context.log(message),
  });
  const { failure } = examined;
  // Before any post: the next try is seconds away, and would only take back what this one said.
  if (failure?.transient) throw failure;
  const offer = await offerRepair(examined);
  await fileNeeds(examined, offer);
  // Throws if the fault will pass, so that the next try writes the ledger.
  if (examined.unrecorded?.cause) refusalIn(examined.unrecorded);
  context.log('Audited', { commit: examined.base.commit, offer: offer.kind, failure: failure?.message });
  const hasMoreTomorrow = purse.leftUsd < Math.min(purse.capUsd, config.maxCostUsd);
  return failure instanceof OverBudget && hasMoreTomorrow ? secondsUntilTomorrow() : undefined;
}

/** Gives the seconds until the audit is owed again, if today's money cut it short. A passing fault rejects. */
export const auditOnRequest = (
  context: RepositoryContext,
  commit: string,
  env: NodeJS.ProcessEnv,
): Promise<number | undefined> =>
  audit(context, commit, env).catch((error: unknown): undefined => {
    const refusal = needsPerson(error) ? error.message : refusalIn(error);
    context.log('Could not audit', { commit, refusal });
  });
