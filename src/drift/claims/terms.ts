/** A word of prose or a part of a name, a number or version, or a run of another script. */
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+(?:\.\d+)*|\p{L}+/gu;
const STEM_LENGTH = 6;

/** The words of English and of programming that say nothing of a subject. */
const COMMON = new Set(
  `a about after all also an and any are as async at await be been before bool boolean break but by can case catch class
  const continue def default do does each else end err export false final fn for from func function has have if import in
  instead int interface into is it its let may more must nil no none not null of on one only or other our out override
  package private pub public return same self should so static str string such than that the their them then there these
  they this throw to true try type undefined use used uses using val var via void was we what when where which while will
  with you your 0 1 2`.split(/\s+/),
);

const stemOf = (word: string): string => word.replace(/(?<=...)(?:ing|e[ds]|[es])$/, '').slice(0, STEM_LENGTH);

export const isPair = (term: string): boolean => term.includes(' ');

/**
 * What a line is about: its words, and each two that follow one another. Pairs make `maxRetries`, `MAX_RETRIES`,
 * `--max-retries` and "max retries" one rare term, in any programming language.
 */
export function termsIn(line: string): string[] {
  const terms: string[] = [];
  let last: { stem: string; end: number; isCommon: boolean } | undefined;
  for (const { 0: written, index } of line.matchAll(WORD)) {
    const word = written.toLowerCase();
    const [stem, isCommon] = [/^\d/.test(word) ? word : stemOf(word), COMMON.has(word)];
    if (!isCommon && word.length > 1) terms.push(stem);
    const gap = last && line.slice(last.end, index);
    const isOneName = gap !== undefined && /^[-_./:+]?$/.test(gap);
    const isPhrase = gap !== undefined && gap.length <= 3 && !isCommon && !last?.isCommon;
    if (isOneName || isPhrase) terms.push(`${last?.stem} ${stem}`);
    last = { stem, end: index + written.length, isCommon };
  }
  return terms;
}

/** How much each term counts in a text. */
export type Weights = Map<string, number>;

/** Raises each term of the lines to `weight`. */
export function weigh(weights: Weights, lines: readonly string[], weight: number): Weights {
  for (const line of lines) {
    for (const term of termsIn(line)) if ((weights.get(term) ?? 0) < weight) weights.set(term, weight);
  }
  return weights;
}
