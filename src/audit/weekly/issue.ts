import { inlineCode, paragraphs } from '../../text/markdown.ts';
import { digestOf } from './digest.ts';
import type { WeeklyAudit } from './examine.ts';
import { AUDIT_BRANCH } from './forge.ts';
import { markerOf } from './memory.ts';
import type { Offer } from './offer.ts';
import { largestShares, needsList, needsOf, report } from './report.ts';

const TITLE = 'Weekly audit: the agent set-up needs a human';
const FOOTER = '<sub>Driftmend updates this issue weekly, and closes it when nothing is left.</sub>';

export const PULLS_SETTING = 'Allow GitHub Actions to create and approve pull requests';

/** What a person must do for the repair to reach them, as Markdown. */
export function obstacleIn(offer: Offer, { forge }: WeeklyAudit): string | undefined {
  if (offer.kind === 'pushed') {
    return offer.pull
      ? `The repair is in #${offer.pull.number}.`
      : `A repair is ready: **[open its pull request](${forge.compareUrl})**. For Driftmend to open it, switch on "${PULLS_SETTING}" in Settings > Actions > General.`;
  }
  if (offer.kind !== 'kept' || !offer.outdated) return undefined;
  const remedy = offer.pull ? `Merge #${offer.pull.number}, or close it and delete the branch` : 'Merge or delete it';
  return `This week's repair was not pushed, since ${inlineCode(AUDIT_BRANCH)} has someone else's commits. ${remedy}.`;
}

/** Brings the one issue in line with the audit, and gives its address while it is open. */
export async function fileNeeds(week: WeeklyAudit, offer: Offer): Promise<string | undefined> {
  const { forge, audit, memory, issue } = week;
  const obstacle = obstacleIn(offer, week);
  // Whoever closed the pull request has decided, and gets no issue in its place.
  const needsHuman = audit.needsHuman.filter((need) => !audit.decided?.includes(need));
  const needs = [...(obstacle ? [obstacle] : []), ...needsOf({ ...audit, needsHuman })];
  if (needs.length === 0) {
    if (!issue?.open) return undefined;
    const ending =
      offer.kind === 'open' ? `Closed: #${offer.pull.number} repairs the rest.` : 'Closed: nothing needs a human now.';
    const body = paragraphs(markerOf(forge, memory, { about: '', withdrawn: true }), ending);
    await forge.closeIssue(issue.number, body);
    return undefined;
  }

  // Figures change every week, and are no reason to reopen what a person has closed.
  const about = digestOf(needs.map((need) => need.replace(/\d[\d,.]*/g, '')));
  if (issue && !issue.open && issue.record?.about === about) return undefined;
  const isOffered = offer.kind === 'pushed';
  const body = paragraphs(
    markerOf(forge, memory, { about }),
    needsList(needs),
    offer.kind === 'kept' && offer.pull && !offer.outdated && `#${offer.pull.number} was left as it is.`,
    offer.kind === 'open'
      ? `The figures, and what could be repaired, are in #${offer.pull.number}.`
      : paragraphs(
          report(isOffered ? audit : { ...audit, after: undefined }, memory.history, isOffered ? offer.at : undefined),
          !isOffered && largestShares(audit),
        ),
    FOOTER,
  );
  if (issue?.open && issue.body === body) return issue.url;
  return forge.writeIssue(TITLE, body, issue?.number);
}
