import { largestShares, needsList, needsOf, report } from '../../audit/weekly/report.ts';
import { inlineCode, paragraphs, urlPath } from '../../text/markdown.ts';
import { explained, permissionAdvice, statusOf } from '../api.ts';
import { issueBoard } from '../boards.ts';
import { postOnce } from '../post-once.ts';
import { markerStart } from '../review/marker.ts';
import { digestOf } from './branch.ts';
import { markerOf } from './memory.ts';
import { AUDIT_BRANCH, type Home, hasNoIssues } from './posted.ts';
import type { AuditDelivery, Offer } from './pull.ts';

const TITLE = 'Weekly audit: the agent set-up needs a human';
const FOOTER = '<sub>Driftmend updates this issue weekly, and closes it when nothing is left.</sub>';

export const PULLS_SETTING = 'Allow GitHub Actions to create and approve pull requests';

export const compareUrl = ({ repository, defaultBranch }: Home): string =>
  `${repository.webUrl}/compare/${urlPath(defaultBranch)}...${AUDIT_BRANCH}?expand=1`;

/** What a person must do for the repair to reach them, as Markdown. */
export function obstacleIn(offer: Offer, home: Home): string | undefined {
  if (offer.kind === 'pushed') {
    return offer.pull
      ? `The repair is in #${offer.pull.number}.`
      : `A repair is ready: **[open its pull request](${compareUrl(home)})**. For Driftmend to open it, switch on "${PULLS_SETTING}" in Settings > Actions > General.`;
  }
  if (offer.kind !== 'kept' || !offer.outdated) return undefined;
  const remedy = offer.pull ? `Merge #${offer.pull.number}, or close it and delete the branch` : 'Merge or delete it';
  return `This week's repair was not pushed, since ${inlineCode(AUDIT_BRANCH)} has someone else's commits. ${remedy}.`;
}

async function write(delivery: AuditDelivery, offer: Offer): Promise<string | undefined> {
  const { audit, memory, issue, repository, authors } = delivery;
  const { api, name } = repository;
  const obstacle = obstacleIn(offer, delivery);
  const needs = [...(obstacle ? [obstacle] : []), ...needsOf(audit)];
  if (needs.length === 0) {
    if (!issue?.open) return undefined;
    const ending =
      offer.kind === 'open' ? `Closed: #${offer.pull.number} repairs the rest.` : 'Closed: nothing needs a human now.';
    const body = paragraphs(markerOf(memory, { about: '', withdrawn: true }), ending);
    await api.rest.issues.update({ ...name, issue_number: issue.number, body, state: 'closed' });
    return undefined;
  }

  // Figures change every week, and are no reason to reopen what a person has closed.
  const about = digestOf(needs.map((need) => need.replace(/\d[\d,.]*/g, '')));
  if (issue && !issue.open && issue.record?.about === about) return undefined;
  const isOffered = offer.kind === 'pushed';
  const body = paragraphs(
    markerOf(memory, { about }),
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
  const post = { marker: markerStart('audit'), authors, body, id: issue?.number };
  return (await postOnce(issueBoard(repository, authors, TITLE), post)).url;
}

/** Brings the one issue in line with the audit, and gives its address while it is open. */
export function fileNeeds(delivery: AuditDelivery, offer: Offer): Promise<string | undefined> {
  const written = write(delivery, offer).catch((error: unknown): undefined => {
    if (!hasNoIssues(error)) throw error;
    const remedy = statusOf(error) === 410 ? 'Switch on Issues in the settings.' : permissionAdvice('issues: write');
    delivery.warn(`The audit's issue could not be written. ${remedy}`);
  });
  return explained("write the audit's issue", 'issues: write', written);
}
