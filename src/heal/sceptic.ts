import * as z from 'zod';
import { bounded } from '../model/material.ts';
import { ModelFailure, OverBudget } from '../model/model.ts';
import { tagged } from '../model/tagged.ts';
import { paragraphs } from '../text/markdown.ts';
import { type Session, tidy } from './debugger/debugger.ts';
import { SETTING } from './debugger/prompt.ts';
import type { Fix } from './state.ts';

const PATCH_CHARS = 40_000;

const SCEPTIC = `${SETTING}

# Your task

You are the sceptic. Someone else wrote a patch for this failure, and it may well make the check pass. You are not told their reasons. Work out from the failure and the files what the cause is, and then whether the patch removes it.

It does not if:
- the check would pass while the fault stays: the failing code or test no longer runs, the program ends early, an error is hidden, a result is fixed to what a test expects, or a test's input, set-up or assertion no longer asks what it asked;
- it mends only the case in the log, and the same cause stays for others;
- it takes back behaviour that the author's commits show they meant. Taking back a slip is right.

A change to a test's expectation removes the cause only if the author's change plainly meant the new behaviour, and the test still asks as much. A change to a test's set-up removes it only if that set-up was itself wrong, the code is right, and the test still tries the case that it was written for. Do not object to style, or because you would have written another correct fix.

Give the reason in one or two sentences, and whether the patch removes the cause.`;

const rulingSchema = z.object({ reason: z.string(), removesCause: z.boolean() });

/** With neither, the patch is upheld. */
export interface Ruling {
  /** Why it is no fix. */
  objection?: string;
  /** Why the sceptic gave no answer. */
  silence?: string;
}

/** Has a second call judge a patch before it is run. `files` shows those that bear on it, as they were. */
export async function reviewPatch({ briefing, model }: Session, fix: Fix, files: string): Promise<Ruling> {
  try {
    const { reason, removesCause } = await model.ask({
      system: SCEPTIC,
      context: '',
      prompt: paragraphs(
        briefing.overview,
        '# The files, before the patch',
        files,
        '# The patch',
        tagged('patch', await bounded(fix.diff, PATCH_CHARS)),
        'Does it remove the cause?',
      ),
      schema: rulingSchema,
    });
    return removesCause ? {} : { objection: await tidy(reason, 600) };
  } catch (error) {
    // A driver can wait for an outage to end, or for tomorrow's money.
    if (!(error instanceof ModelFailure) || error.transient || error instanceof OverBudget) throw error;
    return { silence: error.message };
  }
}
