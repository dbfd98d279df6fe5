/** A text for Claude Code, and the way back from its answer. */
export interface WithoutMentions {
  text: string;
  /** For the system prompt. Empty if the text had no at sign. */
  legend: string;
  restore(answer: unknown): unknown;
}

/**
 * Claude Code attaches whatever file its input names as `@path`, even with no tools, and a cloned document may name
 * any. Its rules for what counts as a mention are its own to change, so its input holds no at sign at all.
 */
export function withoutMentions(text: string): WithoutMentions {
  if (!text.includes('@')) return { text, legend: '', restore: (answer) => answer };
  let mark = '⟦at⟧';
  for (let number = 1; text.includes(mark); number++) mark = `⟦at${number}⟧`;
  return {
    text: text.replaceAll('@', mark),
    legend: `\n\nIn the material, ${mark} stands for the character @. It is no fault; your answer may write either.`,
    restore: (answer) => JSON.parse(JSON.stringify(answer ?? null).replaceAll(mark, '@')),
  };
}
