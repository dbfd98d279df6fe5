const MARKUP = /(?<![`\w])@|[<>[\]\\]|:\/\/|\bwww\.|!`/i;
/** A reviewer would not see these, and an agent would. Some scripts need the two joiners. */
const UNSEEN = /(?!\u200C|\u200D)[\p{Cf}\p{Zl}\p{Zp}]/u;

/** Whether a model's words may stand in a document: they hold no import, link, markup, address or hidden text. */
export const isPlain = (words: string): boolean => !MARKUP.test(words) && !UNSEEN.test(words);
