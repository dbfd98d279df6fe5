import type { Io } from '../../io.ts';
import { captureBacklog } from '../../proposals/queue/captures.ts';
import { startDiagnosis } from '../../proposals/queue/captures-start.ts';
import { plural } from '../../text/plural.ts';
import { printable } from '../../text/terminal.ts';

/** Says that captured edits await diagnosis, so that an empty queue does not pass for a clean one, and starts it. */
export function attendToBacklog(root: string, { insist }: { insist: boolean }, io: Io): void {
  const { waiting, failure } = captureBacklog(root);
  if (waiting === 0) return;
  const edits = `${plural(waiting, 'edit')} ${waiting === 1 ? 'is' : 'are'} not yet diagnosed.`;
  const cause = failure ? ` The last attempt failed: ${printable(failure).replace(/\.$/, '')}.` : '';
  const next = insist ? ' Diagnosing in the background: run `driftmend queue` again shortly.' : '';
  io.warn(`driftmend: ${edits}${cause}${next}`);
  startDiagnosis(root, { insist });
}
