import { fenced, inlineCode, paragraphs } from '../../../text/markdown.ts';
import { renderPatch } from '../../report.ts';
import type { HealContext } from '../context.ts';
import type { Incident } from '../incident.ts';
import { PATCH_CHARS } from '../shows-whole.ts';
import { waitingOffer } from './deliver.ts';
import type { Offer } from './offer.ts';

const MAX_LOCK_FILES_SHOWN = 10;

function howToTake({ pull }: Incident, { files, digest, artifact, isSuggested }: Offer): string {
  const suggested = isSuggested && 'Accept the suggested changes to take it.';
  if (!files || !pull)
    return suggested || `To take it, download the run's artifact \`${artifact}\` and use \`git apply\`.`;
  const command = fenced('', [`/driftmend apply patch-${digest}`]);
  return paragraphs(suggested, 'To have it committed, someone with write access comments:', command);
}

/** What the status comment says while the fixers' patch waits, and once it is committed. */
export async function fixersText(
  { startsCi }: HealContext,
  incident: Incident,
  sentence: (text: string) => Promise<string>,
): Promise<string | undefined> {
  const { isCommitted, commit } = incident.fixers?.offer ?? {};
  if (isCommitted) {
    return paragraphs(
      `**The fixers' patch is committed** as ${commit}.`,
      !startsCi &&
        "The workflow's own token made that commit, so CI runs once someone with write access approves the runs, or pushes again.",
    );
  }
  const offer = waitingOffer(incident);
  if (!offer) return undefined;
  const locks = offer.lockFiles.slice(0, MAX_LOCK_FILES_SHOWN).map(inlineCode).join(', ');
  return paragraphs(
    "**The project's fixers made a patch.** The job that failed reports that its check passes with it.",
    locks && `**Review the lock files,** which the guard does not read: ${locks}.`,
    await renderPatch(offer, PATCH_CHARS),
    offer.refused && (await sentence(`GitHub refused the commit: ${offer.refused}`)),
    howToTake(incident, offer),
  );
}
