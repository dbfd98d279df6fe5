import { needsPerson } from '../../errors.ts';
import { attemptCapReached, countAttempt, openPurse, type Purse, secondsUntilTomorrow } from '../../model/allowance.ts';
import { type Model, ModelFailure, OverBudget } from '../../model/model.ts';
import { plural } from '../../text/plural.ts';
import { isFarFromChange } from '../distance.ts';
import type { Step } from '../state.ts';
import { think } from '../think.ts';
import { type HealContext, PERSON_SECONDS, type StepResult } from './context.ts';
import { type Incident, isStrangers, saveIncident } from './incident.ts';
import { isRerun } from './is-rerun.ts';
import { lackOf, missingPermissions } from './permissions.ts';
import { openWorkspace } from './reason-workspace.ts';

const KIND = 'model-pause';
const KEEP_DAYS = 3;
const MAX_OUTAGES = 10;
const LONGEST_PAUSE_SECONDS = 900;

type Thought = Extract<Step, { kind: 'diagnose' | 'implement' }>;

/** Why a step's last try got no answer from the model. It saves requests when a signal wakes the step too early. */
interface Pause {
  outages: number;
  until: number;
  /** What was left of the day's money, when that was too little. */
  tooLittleUsd: number;
}

/** An incident that is opened again starts its attempts afresh. */
const nameOf = ({ id, openedAt }: Incident, { attempt }: Thought): string => `${id}/${openedAt}/${attempt}`;

const gaveUp = ({ attempt }: Thought, reason: string): StepResult => ({
  kind: 'gave-up',
  attempt,
  escalation: { kind: 'no-model', reason },
});

function wait(incident: Incident, why: string, seconds: number): StepResult {
  incident.waiting = why;
  return { kind: 'later', seconds };
}

const waitForCap = (incident: Incident, cap: string): StepResult =>
  wait(
    incident,
    `This repository has reached its cap of ${cap} a day. Work goes on after 00:00 UTC.`,
    secondsUntilTomorrow(),
  );

async function obstacle(context: HealContext, incident: Incident, step: Thought): Promise<StepResult | undefined> {
  if (isStrangers(incident)) {
    const why = 'No model is asked about this pull request until someone with write access comments `/driftmend heal`.';
    return wait(incident, why, PERSON_SECONDS);
  }
  const cap = step.kind === 'diagnose' ? await attemptCapReached(context, nameOf(incident, step)) : undefined;
  return cap === undefined ? undefined : waitForCap(incident, plural(cap, 'attempt'));
}

async function connect(
  context: HealContext,
  budgetUsd: number,
  spend: Purse['spend'],
): Promise<Model | { unavailable: string }> {
  try {
    return context.model((await context.config()).model, budgetUsd, spend);
  } catch (error) {
    if (needsPerson(error)) return { unavailable: error.message };
    throw error;
  }
}

/** Such as a missing key. Nothing is sent to find out. */
export async function whyNoModel(context: HealContext): Promise<string | undefined> {
  const model = await connect(context, 0, async () => {});
  return 'unavailable' in model ? model.unavailable : undefined;
}

/** Asked only now, since it reads the change. The re-run itself minds deployments and earlier re-runs. */
async function deservesRerun(context: HealContext, incident: Incident): Promise<boolean> {
  const { heal, run } = incident;
  if (heal.retry !== 'unwanted' || heal.attempts.length > 0 || (await isRerun(context, run))) return false;
  return isFarFromChange(heal.failure, async () => (await openWorkspace(context, incident)).authorsChange());
}

/** Does a step that needs a model, once the permissions and the daily caps allow it. */
export async function reason(context: HealContext, incident: Incident, step: Thought): Promise<StepResult> {
  const { store, limits } = context;
  const missing = missingPermissions(context, incident);
  if (missing.length > 0) return wait(incident, lackOf(context, missing), PERSON_SECONDS);
  const { maxCostUsd } = (await context.config()).heal;
  const purse = await openPurse(context);
  const isDayTighter = purse.leftUsd < maxCostUsd - incident.costUsd;
  const model = await connect(context, Math.min(maxCostUsd - incident.costUsd, purse.leftUsd), async (usd) => {
    incident.costUsd += usd;
    await purse.spend(usd);
    await saveIncident(context, incident);
  });
  // Nobody is to wait for leave to ask a model that is not there.
  const blocked = 'unavailable' in model ? undefined : await obstacle(context, incident, step);
  if (blocked) return blocked;
  if (await deservesRerun(context, incident)) {
    incident.heal.retry = 'due';
    return { kind: 'later', seconds: 0 };
  }
  if ('unavailable' in model) return gaveUp(step, `there is no model to ask: ${model.unavailable}`);

  const key = `${nameOf(incident, step)}/${step.kind}`;
  const pause = (await store.get<Pause>(KIND, key)) ?? { outages: 0, until: 0, tooLittleUsd: 0 };
  if (purse.leftUsd <= pause.tooLittleUsd) return waitForCap(incident, `$${purse.capUsd}`);
  if (pause.until > Date.now()) return { kind: 'later', seconds: (pause.until - Date.now()) / 1000 };
  try {
    const event = await think(step, incident.heal, await openWorkspace(context, incident), model);
    if (step.kind === 'diagnose') await countAttempt(context, nameOf(incident, step));
    return event;
  } catch (error) {
    if (error instanceof OverBudget) {
      if (!isDayTighter) {
        return gaveUp(step, `the next model call could pass \`heal.maxCostUsd\`, $${maxCostUsd} for one failure`);
      }
      await store.put(KIND, key, { ...pause, tooLittleUsd: (await openPurse(context)).leftUsd }, KEEP_DAYS);
      return waitForCap(incident, `$${purse.capUsd}`);
    }
    if (!(error instanceof ModelFailure)) throw error;
    const outages = pause.outages + 1;
    if (!error.transient || outages === MAX_OUTAGES) return gaveUp(step, `the model gave no answer: ${error.message}`);
    const seconds = Math.min(limits.pollSeconds * 2 ** pause.outages, LONGEST_PAUSE_SECONDS);
    await store.put(KIND, key, { ...pause, outages, until: Date.now() + seconds * 1000 }, KEEP_DAYS);
    context.log('The model is out of reach', { incident: incident.id, seconds });
    return { kind: 'later', seconds };
  }
}
