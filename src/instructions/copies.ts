/** A path that marks a file as a translation or another variant, such as `CLAUDE.de.md`. */
export interface Copy {
  /** The mark, in lower case: `de`, `zh-cn`. Copies with the same one form a set. */
  suffix: string;
  /** The path without the mark. Nothing need be there. */
  original: string;
}

/** With the countries that people write in a language's place, such as `cn` and `jp`. */
const LANGUAGES =
  'ar|bn|br|cn|cs|da|de|el|en|es|fa|fi|fr|he|hi|hu|id|it|ja|jp|ko|kr|nb|nl|pl|pt|ro|ru|sv|th|tr|tw|ua|uk|vi|zh';
const LANGUAGE = `(?:${LANGUAGES})(?:[-_](?:[a-z]{2}|han[st]))?`;
const IS_LANGUAGE = new RegExp(`^${LANGUAGE}$`, 'i');

/** Each holds what stands before the mark, the mark, and what follows it. */
const FORMS = [
  /^((?:.*\/)?\.[\w-]+\/(?:agents|commands|rules|skills))[-_.]([\w-]+)(\/.+)$/,
  /^((?:.*\/)?(?:CLAUDE|AGENTS|GEMINI|SKILL|copilot-instructions))\.([\w-]+)(\.md)$/,
  // Here any other word is a title or a subject: `CLAUDE_SETUP.md`, `prompts/review/`.
  new RegExp(`^((?:.*/)?(?:CLAUDE|AGENTS|GEMINI|SKILL|copilot-instructions))[-_](${LANGUAGE})(\\.md)$`, 'i'),
  new RegExp(`^(prompts|personas|modes)/(${LANGUAGE})(/.+)$`, 'i'),
];

/** Nobody keeps these true. */
const RETIRED = /(?:^|[-_])(?:bak|backups?|old|orig|original|archived?|deprecated|disabled|legacy)(?:$|[-_\d])/;

export const isLanguage = (suffix: string): boolean => IS_LANGUAGE.test(suffix);

export function copyAt(path: string): Copy | undefined {
  for (const form of FORMS) {
    const [, start, mark, end] = form.exec(path) ?? [];
    if (!mark) continue;
    const suffix = mark.toLowerCase().replaceAll('_', '-');
    return RETIRED.test(suffix) ? undefined : { suffix, original: `${start}${end}` };
  }
  return undefined;
}
