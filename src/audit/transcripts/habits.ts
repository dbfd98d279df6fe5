import { oneLine } from '../../text/markdown.ts';
import type { Habits } from '../result.ts';
import { opening } from '../wording.ts';
import type { Reading } from './entry.ts';
import { ownWords } from './frustration.ts';

const MAX_CORRECTIONS = 300;
const MAX_SAMPLES = 10;
const MAX_CHARACTERS = 400;
/** Only chooses what the model is shown, so it may be generous. */
const CORRECTING =
  /^(?:no|nope|wrong|stop|wait)\b|\b(?:don['’]?t|do not|never|always|instead|again|i said|i told)\b|, not \S|違う|ちがう|じゃなく|ではなく|ないで|やめて|必ず/i;

/** Gathers a bounded sample of what people corrected and what Stop hooks said. */
export function gatherHabits(): { habits: Habits; onReading(reading: Reading, isFrustrated: boolean): void } {
  const habits: Habits = { corrections: [], feedback: new Map() };
  const short = (text: string): string => opening(oneLine(text).trim(), MAX_CHARACTERS);

  function onReading({ prompt, mayBePiped, objections, stopHook, feedback }: Reading, isFrustrated: boolean): void {
    const corrects = prompt !== undefined && !mayBePiped && (isFrustrated || CORRECTING.test(ownWords(prompt)));
    habits.corrections.push(...[...objections, ...(corrects ? [prompt] : [])].map(short));
    habits.corrections.splice(0, habits.corrections.length - MAX_CORRECTIONS);
    if (stopHook && feedback)
      habits.feedback.set(stopHook, [...(habits.feedback.get(stopHook) ?? []), short(feedback)].slice(-MAX_SAMPLES));
  }
  return { habits, onReading };
}
