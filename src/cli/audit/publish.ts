import { type Publication, publishCounts } from '../../audit/local/publish.ts';
import type { Audit } from '../../audit/result.ts';
import { UserError } from '../../errors.ts';
import type { Io } from '../../io.ts';
import type { Project } from '../../local/project.ts';
import { LEDGER_BRANCH } from '../../proposals/records.ts';
import { printable } from '../../text/terminal.ts';
import { confirmed } from '../queue/ask.ts';
import { isTerminal } from '../queue/show.ts';

const WARNINGS = {
  public: 'This repository is public, so anyone can read what is published',
  unknown: 'Whether this repository is public could not be told. If it is, anyone can read what is published',
};

const OUTCOMES: Record<Publication, string> = {
  published: `Published this machine's counts to ${LEDGER_BRANCH}.`,
  unchanged: `${LEDGER_BRANCH} has these counts already.`,
  'no-transcripts': 'Nothing was published: there is no transcript from the last seven days.',
};

/** A failure is told and not thrown, since the audit itself is done. */
export async function publish(
  project: Project,
  audit: Audit,
  { yes, format }: { yes?: boolean; format: 'text' | 'json' },
  io: Io,
): Promise<Publication | 'failed'> {
  try {
    const publication = await publishCounts(project, audit, async (visibility) => {
      io.warn(
        `driftmend: ${WARNINGS[visibility]}: the week's counts of your messages, frustrated messages, Stop-hook feedback and tool errors.`,
      );
      return yes || (format === 'text' && isTerminal() && confirmed('Publish them, now and from now on?'));
    });
    if (format === 'text') io.print(OUTCOMES[publication]);
    return publication;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    io.warn(`driftmend: Nothing was published. ${printable(error.message)}`);
    return 'failed';
  }
}
