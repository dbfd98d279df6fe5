const PHRASES = [
  "why isn't this fixed",
  'i already told you',
  'i just told you',
  'i told you not to',
  'i told you to',
  'i keep telling you',
  'for the last time',
  'you keep ignoring',
  'you did it again',
  'you broke it again',
  'still not fixed',
  'still broken',
  'stop doing that',
  "you're not listening",
  "that's not what i asked",
  'are you kidding',
  '何回も言',
  '何度も言',
  '何回言',
  '何度言',
  'なんで治らん',
  'なんで直らん',
  'なんで直らない',
  'まだ直ってない',
  'さっきも言',
  '言ったよね',
  'いい加減にし',
  '嘘つ',
  '舐めんな',
  '最悪やろ',
  '頭悪い',
];

/**
 * Openings that also start plain questions, such as "how many times does the loop run?". They count where they stand
 * alone, or go on about the conversation or a failure. They read folded text, which has no apostrophes.
 */
const OPENINGS = [
  /how many (?:more )?times(?= ?(?:[?!.,]|$))/,
  /how many (?:more )?times (?:(?:do|must|should|will) (?:i|we) (?:have to |need to )?|(?:have|did) (?:i|we) |i )(?:say|said|tell|told|ask|repeat|explain|remind|(?:correct|warn|show|stop) you|go (?:over|through))/,
  /how many (?:more )?times (?:now|already|are you|will you|have you (?:been told|done|broken|failed|ignored)|do you (?:need|have) to)\b/,
  /why is (?:this|it) still(?= ?(?:[?!.,]|$))/,
  /why is (?:this|it) still (?:not|fail|happening|wrong|red\b|crashing|erroring|an issue|a problem)/,
  /why is (?:this|it) still (?:doing (?:this|that|it)|there|here)(?= ?(?:[?!.,]|$))/,
  // "Keep" also means to retain. Before a verb, it is a complaint.
  /why do you keep(?: on)?(?: (?!(?:some|any|every|no)?thing|string|existing)\w+ing\b| ?(?:[?!.,]|$))/,
  // An exclamation mark makes a complaint of any of them.
  /(?:why is (?:this|it) still|why do you keep|how many (?:more )?times)\b[^?!.]{0,80}(?:\?[?!]|!(?![\w=]))/,
];

const folded = (text: string): string => text.normalize('NFKC').toLowerCase().replace(/['’]/g, '').replace(/\s+/g, ' ');

const FENCE = /^ {0,3}(?:```|~~~)/;
const SET_OFF = /^(?: {4}|\t| {0,3}>)/;
const QUOTED =
  /`[^`\n]{0,500}`|"[^"\n]{0,500}"|“[^“”\n]{0,500}”|「[^「」\n]{0,500}」|『[^『』\n]{0,500}』|(?<!\w)'(?:[^'\n]|'(?=\w)){0,200}'(?!\w)/g;

/** The person's own words: no pasted code and no quotation. */
export function ownWords(text: string): string {
  let inFence = false;
  const lines = text.split('\n').filter((line) => {
    const isFence = FENCE.test(line) && line.indexOf('```', 6) < 0;
    if (isFence) inFence = !inFence;
    return !isFence && !inFence && !SET_OFF.test(line);
  });
  return lines.join('\n').replace(QUOTED, '\0');
}

/** Tells whether a typed message shows frustration, by our phrases and the team's. */
export function frustrationTest(extraPhrases: readonly string[]): (text: string) => boolean {
  const phrases = [...PHRASES, ...extraPhrases].map((phrase) => folded(phrase).trim()).filter(Boolean);
  return (text) => {
    const words = folded(ownWords(text));
    return phrases.some((phrase) => words.includes(phrase)) || OPENINGS.some((opening) => opening.test(words));
  };
}
