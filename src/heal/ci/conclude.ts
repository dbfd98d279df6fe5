import { needsPerson } from '../../errors.ts';
import { incidentFiles } from '../incident.ts';
import { isProposal, type Outcome } from '../state.ts';
import type { HealContext, StepResult } from './context.ts';
import { rememberFlake } from './flakes.ts';
import { checkOf, type Incident, isStrangers } from './incident.ts';
import { awaitGreen, escalate } from './issues.ts';
import { whyNoModel } from './reason.ts';
import { cleanUp } from './verify/clean-up.ts';
import { deliver, propose } from './verify/deliver.ts';
import { noteDelivered } from './verify/fixes.ts';

/** Where nothing was tried for want of a model. Each failing update of Dependabot's would otherwise get an issue. */
const isCommentEnough = async (context: HealContext, incident: Incident): Promise<boolean> =>
  isStrangers(incident) || Boolean(context.sparesIssues && incident.pull && (await whyNoModel(context)));

async function publish(context: HealContext, incident: Incident, outcome: Outcome): Promise<void> {
  if (outcome.kind === 'flaky') await rememberFlake(context, incident);
  else if (outcome.kind === 'healed') await deliver(context, incident, outcome.confidence);
  else if (outcome.kind === 'escalated') {
    if (isProposal(outcome)) await propose(context, incident);
    const isSpared = outcome.escalation.kind === 'no-model' && (await isCommentEnough(context, incident));
    await (isSpared ? awaitGreen : escalate)(context, incident);
  }
}

async function record(context: HealContext, incident: Incident, { kind }: Outcome): Promise<void> {
  if (kind === 'abandoned' || !(await context.config()).ledger) return;
  const facts = { check: checkOf(incident), commit: incident.sha, at: incident.openedAt };
  await context.forge.record(`Record a failure: ${kind}`, (home) => incidentFiles(home, incident.heal, facts));
}

/** Makes an outcome known and clears up. What GitHub refuses for good is left to the status comment. */
export async function conclude(context: HealContext, incident: Incident, outcome: Outcome): Promise<StepResult> {
  const note = (what: string) => (error: unknown) => {
    const refusal = needsPerson(error) ? error.message : context.forge.refusalIn(error);
    context.log(`Could not ${what}`, { incident: incident.id, refusal });
    return refusal;
  };
  // Anyone can make a fork fail in any way, so it leaves no issue, known flake or record behind.
  const isOwn = !incident.pull?.fork;
  if (isOwn) incident.refused = (await publish(context, incident, outcome).catch(note('publish'))) ?? undefined;
  await cleanUp(context, incident).catch(note('clear up'));
  await noteDelivered(context, incident).catch(note('withdraw an earlier fix'));
  if (isOwn) await record(context, incident, outcome).catch(note('write to the ledger'));
  return { kind: 'concluded' };
}
