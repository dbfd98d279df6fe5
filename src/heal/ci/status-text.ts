import { CONFIG_PATH } from '../../config/config.ts';
import { fenced, inlineCode, paragraphs } from '../../text/markdown.ts';
import { escalationLine, renderDiagnosis, renderEscalation, renderPatch } from '../report.ts';
import { type Fix, MAX_ATTEMPTS, type Outcome } from '../state.ts';
import type { HealContext } from './context.ts';
import { waitingOffer } from './fixers/offer.ts';
import { fixersText } from './fixers/text.ts';
import { checkOf, type Incident } from './incident.ts';
import { PATCH_CHARS, showsWhole } from './shows-whole.ts';
import { patchDigest } from './verify/consent.ts';
import { NO_CONSENT } from './verify/hold.ts';
import { named, sentence } from './words.ts';

export interface StatusText {
  text: string;
  /** Worth a new comment. Anything else only brings an existing one up to date. */
  isNews: boolean;
  /** The digest of the patch that it offers for approval. */
  digest?: string;
}

export const alsoFailingLine = ({ alsoFailing }: Incident): string | false =>
  alsoFailing.length > 0 && `Also failing because of this: ${alsoFailing.map((number) => `#${number}`).join(', ')}.`;

export const reportOf = ({ forge }: HealContext, incident: Incident): Promise<string> =>
  renderEscalation(incident.heal, {
    check: checkOf(incident),
    isBrief: true,
    branch: incident.proposalBranch,
    commitLink: forge.code.commitUrl,
  });

async function diagnosisOf({ heal }: Incident): Promise<string | undefined> {
  const hypothesis = heal.attempts.at(-1)?.hypothesis;
  return hypothesis && renderDiagnosis(hypothesis);
}

async function held(incident: Incident, why: string, fix: Fix): Promise<StatusText> {
  const { pull, approved } = incident;
  const patch = paragraphs(await diagnosisOf(incident), await renderPatch(fix, PATCH_CHARS));
  const shown = paragraphs(`**This patch is unverified:** ${await sentence(why)}`, patch);
  const digest = patchDigest(fix);
  if (pull?.fork || approved.includes(digest)) return { text: shown, isNews: true };
  if (!(await showsWhole(fix))) {
    return { text: paragraphs(shown, 'Part of the patch cannot be shown, so it cannot be approved.'), isNews: true };
  }
  const where = pull ? 'here' : 'on any issue or pull request';
  const offer = `To let CI run this patch, with the secrets that CI has, someone with write access comments ${where}:`;
  const command = paragraphs(offer, fenced('', [`/driftmend verify ${digest}`]));
  const always = `<sub>To allow every attempt, set \`heal.push: true\` in \`${CONFIG_PATH}\` on the default branch.</sub>`;
  const text =
    why === NO_CONSENT
      ? paragraphs('**This patch is unverified.**', patch, command, always)
      : paragraphs(shown, command);
  return { text, isNews: true, digest };
}

async function ended(context: HealContext, incident: Incident, outcome: Outcome): Promise<StatusText> {
  const { heal, fixPull, issue, refused } = incident;
  const refusal = (what: string): Promise<string> => sentence(`GitHub refused ${what}: ${refused}`);
  switch (outcome.kind) {
    case 'flaky':
      return { text: '**It passed on a re-run.**', isNews: false };
    case 'abandoned': {
      const { fix, setback } = heal.attempts.at(-1) ?? {};
      // The patch was paid for and still applies, so it stays for a person to try.
      const patch = fix && !setback && !incident.superseded && (await renderPatch(fix, PATCH_CHARS));
      const kept = patch && paragraphs('**This patch is unverified.**', await diagnosisOf(incident), patch);
      return { text: paragraphs(`**Stopped:** ${await sentence(outcome.reason)}`, kept), isNews: false };
    }
    case 'healed': {
      const fix = heal.attempts.at(-1)?.fix;
      const verified = `**A fix passed CI**, with ${outcome.confidence} confidence`;
      const text = paragraphs(
        fixPull ? `${verified}: [#${fixPull.number}](${fixPull.url}).` : `${verified}.`,
        refused && (await refusal('its pull request')),
        await diagnosisOf(incident),
        !fixPull && fix && (await renderPatch(fix, PATCH_CHARS)),
      );
      return { text, isNews: true };
    }
    case 'escalated': {
      const text = issue
        ? `**This needs a person:** ${await sentence(escalationLine(heal))} The report is in [#${issue.number}](${issue.url}).`
        : paragraphs(
            '**This needs a person.**',
            refused && (await refusal('the issue')),
            await reportOf(context, incident),
          );
      return { text, isNews: true };
    }
  }
}

async function progressOf(context: HealContext, incident: Incident): Promise<StatusText> {
  const { heal, waiting, pull, id } = incident;
  const ofFixers = await fixersText(context, incident);
  if (ofFixers) return { text: ofFixers, isNews: true, digest: waitingOffer(incident)?.digest };
  if (heal.outcome) return ended(context, incident, heal.outcome);
  const attempt = heal.attempts.at(-1);
  if (heal.hold !== undefined && attempt?.fix) return held(incident, waiting ?? heal.hold, attempt.fix);
  const isTrying = attempt?.fix !== undefined && !attempt.setback;
  const doing = isTrying
    ? `**Verifying a fix** (attempt ${heal.attempts.length} of ${MAX_ATTEMPTS}).`
    : heal.retry === 'due'
      ? '**Running it again.**'
      : '**Looking for the cause.**';
  const text = paragraphs(
    waiting ? `**Waiting:** ${await sentence(waiting)}` : doing,
    !attempt?.setback && (await diagnosisOf(incident)),
    isTrying &&
      `<sub>To end this, comment ${pull ? '`/driftmend stop`' : `\`/driftmend stop ${id}\` on any issue or pull request`}.</sub>`,
  );
  return { text, isNews: isTrying || waiting !== undefined };
}

export async function statusText(context: HealContext, incident: Incident, ending?: string): Promise<StatusText> {
  const { run, sha, heal, fixers } = incident;
  const progress = ending ? { text: ending, isNews: false } : await progressOf(context, incident);
  const failed = `${await named(checkOf(incident))} [failed](${run.url}) at ${inlineCode(sha.slice(0, 7))}`;
  const head = `${failed}: ${await named(heal.failure.headline)}`;
  const unused = fixers?.unusable && `The fixers' patch was not used: ${await sentence(fixers.unusable)}`;
  return { ...progress, text: paragraphs(head, progress.text, unused, alsoFailingLine(incident)) };
}
