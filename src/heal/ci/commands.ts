import { paragraphs } from '../../text/markdown.ts';
import { plural } from '../../text/plural.ts';
import { advance } from '../machine.ts';
import type { HealContext } from './context.ts';
import { approveFixersPatch } from './fixers/command.ts';
import { findIncident, openIncidents, saveIncident } from './incident.ts';
import { healOnRequest } from './intake/open.ts';
import type { CommandComment, Order, Verbs } from './posts.ts';
import { whyNoModel } from './reason.ts';
import { approveModelsPatch } from './verify/command.ts';
import { sentence } from './words.ts';

async function heal(context: HealContext, { number, onPull, login }: Order): Promise<string> {
  if (!onPull) return 'Say `/driftmend heal` on a pull request.';
  const lack = await whyNoModel(context);
  const incidents = await healOnRequest(context, number, { askedBy: login, skipsFixers: !lack });
  await context.allowReview?.(number);
  return incidents.length > 0
    ? paragraphs(
        `Working on ${plural(incidents.length, 'failure')}.`,
        lack && (await sentence(`There is no model to ask: ${lack}`)),
      )
    : "There is no failed run to work on at this pull request's head.";
}

async function stop(context: HealContext, { number, login, argument }: Order): Promise<string> {
  // Words after the verb are a failure's id, or else a remark.
  const isNamed = argument !== '' && (await findIncident(context, argument)) !== undefined;
  const reason = `${login} said \`/driftmend stop\``;
  const stoppable = (await openIncidents(context)).filter(
    (one) => (isNamed ? one.id === argument : one.pull?.number === number) && !one.heal.outcome,
  );
  for (const incident of stoppable) {
    await saveIncident(context, { ...incident, heal: advance(incident.heal, { kind: 'abandoned', reason }) });
  }
  return stoppable.length > 0 ? `Stopped work on ${plural(stoppable.length, 'failure')}.` : 'There is nothing to stop.';
}

async function review(context: HealContext, { number, onPull }: Order): Promise<string> {
  if (!onPull) return 'Say `/driftmend review` on a pull request.';
  return (await context.allowReview?.(number))
    ? 'A model may now review this pull request, and its later pushes. Any findings follow here.'
    : 'The App reviews pull requests from forks and Dependabot. The Driftmend Action reviews this one.';
}

/** Carries out and answers this host's commands in a comment on an issue or a pull request, once. */
export async function obeyComment(context: HealContext, comment: CommandComment): Promise<void> {
  const healing: Verbs = {
    heal: (order) => heal(context, order),
    stop: (order) => stop(context, order),
    verify: (order) => approveModelsPatch(context, order),
    'apply-patch': (order) => approveFixersPatch(context, order),
  };
  await context.forge.posts.obey(comment, {
    ...(!(await context.standsBack?.()) && healing),
    ...(context.allowReview && { review: (order) => review(context, order) }),
  });
}
