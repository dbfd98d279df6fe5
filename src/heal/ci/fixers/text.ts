import { fenced, inlineCode, paragraphs } from '../../../text/markdown.ts';
import { renderPatch } from '../../report.ts';
import type { HealContext } from '../context.ts';
import type { Incident } from '../incident.ts';
import { PATCH_CHARS } from '../shows-whole.ts';
import { sentence } from '../words.ts';
import { waitingOffer } from './offer.ts';
import type { Offer } from './patch.ts';

const MAX_LOCK_FILES_SHOWN = 10;

export function lockFilesLine({ lockFiles }: Offer): string {
  const locks = lockFiles.slice(0, MAX_LOCK_FILES_SHOWN).map(inlineCode).join(', ');
  return locks && `**Review the lock files,** which the guard does not read: ${locks}.`;
}

export const applyCommand = ({ digest }: Offer): string => fenced('', [`/driftmend apply patch-${digest}`]);

function howToTake({ pull }: Incident, offer: Offer): string {
  const { files, artifact, isSuggested, branch } = offer;
  const suggested = isSuggested && 'Accept the suggested changes to take it.';
  if (!files) return suggested || `To take it, download the run's artifact \`${artifact}\` and use \`git apply\`.`;
  const aim = branch ? 'To have it proposed in a pull request, which CI runs with its secrets' : 'To have it committed';
  const where = pull ? '' : ' on any issue or pull request';
  return paragraphs(suggested, `${aim}, someone with write access comments${where}:`, applyCommand(offer));
}

/** What the status comment says while the fixers' patch waits, and once it is committed. */
export async function fixersText({ startsCi }: HealContext, incident: Incident): Promise<string | undefined> {
  const { fixPull, fixers } = incident;
  const { isCommitted, commit, branch } = fixers?.offer ?? {};
  if (branch && commit && fixPull) {
    return paragraphs(
      `**The project's fixers made a patch:** [#${fixPull.number}](${fixPull.url}).`,
      !startsCi && 'CI runs on it once someone presses "Approve workflows to run" there.',
    );
  }
  if (isCommitted) {
    return paragraphs(
      `**The fixers' patch is committed** as ${commit}.`,
      !startsCi &&
        "The workflow's own token made that commit, so CI runs once someone with write access approves the runs, or pushes again.",
    );
  }
  const offer = waitingOffer(incident);
  if (!offer) return undefined;
  return paragraphs(
    "**The project's fixers made a patch.** The job that failed reports that its check passes with it.",
    lockFilesLine(offer),
    await renderPatch(offer, PATCH_CHARS),
    offer.refused && (await sentence(`GitHub refused the commit: ${offer.refused}`)),
    howToTake(incident, offer),
  );
}
