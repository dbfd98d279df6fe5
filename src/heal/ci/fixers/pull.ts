// Nothing is committed to the default branch, so its patch becomes a pull request, which CI checks like any other.
import { paragraphs } from '../../../text/markdown.ts';
import type { HealContext, StepResult } from '../context.ts';
import { checkOf, type Incident } from '../incident.ts';
import { findPull, type Pushed } from '../verify/pulls.ts';
import { named } from '../words.ts';
import type { Offer } from './patch.ts';
import { lockFilesLine } from './text.ts';

const TITLE = "chore: run the project's fixers";

async function open(context: HealContext, incident: Incident, offer: Offer, pushed: Pushed) {
  const { code, pulls } = context.forge;
  const { run, sha, branch: base } = incident;
  if (!(await code.createBranch(pushed.branch, pushed.commit))) return undefined;
  const body = paragraphs(
    `${await named(checkOf(incident))} [failed](${run.url}) on ${sha.slice(0, 7)}. That job ran the project's fixers, and reports that its check passes with this change.`,
    lockFilesLine(offer),
    '<sub>No model wrote this change. Let CI check it before you merge.</sub>',
  );
  return pulls.open({ head: pushed.branch, base, title: TITLE, body });
}

/** Sets `fixPull`. Where GitHub will not have it, the issue says how to take the patch, and no model is paid. */
export async function openFixersPull(
  context: HealContext,
  incident: Incident,
  offer: Offer,
  pushed: Pushed,
): Promise<StepResult> {
  let refusal = `the branch \`${pushed.branch}\` holds someone else's work`;
  try {
    incident.fixPull = (await findPull(context, pushed)) ?? (await open(context, incident, offer, pushed));
  } catch (error) {
    refusal = context.forge.refusalIn(error);
  }
  if (incident.fixPull) return { kind: 'abandoned', reason: "the fixers' patch is in a pull request" };
  const reason = "the project's fixers made a patch, and GitHub refused its pull request";
  const advice = `Download the run's artifact \`${offer.artifact}\` and use \`git apply\`. The refusal: ${refusal}`;
  return { kind: 'gave-up', attempt: 1, escalation: { kind: 'no-model', reason, advice } };
}
