import type { Related } from '../../proposals/finding.ts';
import { isByModel } from '../../proposals/finding.ts';
import { clip } from '../../text/markdown.ts';
import { redact } from '../../text/redact.ts';
import type { Rejection } from '../diagnosis.ts';
import type { Conflict } from './conflict.ts';
import { placesIn } from './quote.ts';
import { overlap, type Span } from './source.ts';

const MAX_SHOWN = 10;
const MAX_SHOWN_CHARS = 300;

const contradictionsIn = (
  rejected: readonly Rejection[],
): { passage: Related; other: Related; claim: string; reason: string }[] =>
  rejected.flatMap(({ finding, reason }) => {
    const [other] = finding.related;
    return isByModel(finding) && other ? { passage: finding, other, claim: finding.message, reason } : [];
  });

/** Whether a stored passage still stands word for word, on a line of the span. */
const meets = async (stored: Related, span: Span): Promise<boolean> =>
  (await placesIn([span.source], stored)).some((place) => overlap(place, span));

/** Whether a person has rejected a conflict between these two passages, in either order. */
export async function isRejected(rejected: readonly Rejection[], { sides: [a, b] }: Conflict): Promise<boolean> {
  for (const { passage, other } of contradictionsIn(rejected)) {
    if ((await meets(passage, a)) && (await meets(other, b))) return true;
    if ((await meets(passage, b)) && (await meets(other, a))) return true;
  }
  return false;
}

/** Masked first: a secret that is cut short is no longer known for one. */
const shown = async (text: string): Promise<string> => clip((await redact(text)).replace(/\s+/g, ' '), MAX_SHOWN_CHARS);

const shownSide = async ({ path, text = '' }: Related): Promise<object> => ({
  path: await shown(path),
  text: await shown(text),
});

/** The newest rejected contradictions, each as one line of JSON that can open or close no tag. */
export const falseAlarmsIn = (rejected: readonly Rejection[]): Promise<string[]> =>
  Promise.all(
    contradictionsIn(rejected)
      .slice(0, MAX_SHOWN)
      .map(async ({ passage, other, claim, reason }) =>
        JSON.stringify({
          passage: await shownSide(passage),
          other: await shownSide(other),
          claim: await shown(claim),
          reason: await shown(reason),
        }).replaceAll('<', '\\u003c'),
      ),
  );
