import fc from 'fast-check';

/** Shrinking a long text takes minutes. */
export const SEEDED = { seed: 20_261_226, endOnFailure: true };

/** Texts glued from pieces, with a little of anything else between them. */
export const soup = (pieces, maxLength = 40) =>
  fc
    .array(
      fc.oneof(
        { arbitrary: fc.constantFrom(...pieces), weight: 12 },
        { arbitrary: fc.constantFrom('\n', '\n', '\n\n', ' '), weight: 8 },
        fc.string({ unit: 'grapheme', maxLength: 3 }),
      ),
      { maxLength, size: 'max' },
    )
    .map((parts) => parts.join(''));

/** Inputs for one process to take together. */
export const sampled = (arbitrary, numRuns) => fc.sample(arbitrary, { ...SEEDED, numRuns });

export const asWindows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;

export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
