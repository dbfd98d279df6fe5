// Puts text that others wrote into Markdown so that it stays text.

const ZERO_WIDTH_SPACE = '\u200B';

/** Line breaks and terminal controls. A tab is harmless. */
const CONTROLS = /[^\P{Cc}\t]/gu;

export const hasControls = (text: string): boolean => text.search(CONTROLS) !== -1;

export const oneLine = (text: string): string => text.replace(CONTROLS, ' ');

/** Without white space, so that wrapping makes no difference, even in Chinese or Japanese text. */
export const compact = (text: string): string => text.replace(/\s+/g, '');

/** At most `limit` characters, ending in an ellipsis where some were cut. */
export const clip = (text: string, limit: number): string =>
  text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;

function backticksOutrunning(text: string, least: number): string {
  let length = least;
  for (const [run] of text.matchAll(/`+/g)) length = Math.max(length, run.length + 1);
  return '`'.repeat(length);
}

export function inlineCode(text: string): string {
  const code = oneLine(text).trim() || ' ';
  const ticks = backticksOutrunning(code, 1);
  const padding = code.includes('`') ? ' ' : '';
  return `${ticks}${padding}${code}${padding}${ticks}`;
}

/** A code block that none of its lines can close. It must start a line, outside any list or quote. */
export function fenced(info: string, lines: readonly string[]): string {
  const fence = backticksOutrunning(lines.join('\n'), 3);
  return [fence + info, ...lines, fence].join('\n');
}

// Mentions, references and bare links are found after Markdown is parsed, so a backslash does not stop them.
const escapeText = (text: string): string =>
  text
    .replace(/[\\`*_[\]<>&|~$#]/g, '\\$&')
    .replace(/@|#(?=\d)|\bgh-(?=\d)|:(?=\/\/)|\bwww(?=\.)/gi, `$&${ZERO_WIDTH_SPACE}`);

/** Sentences as one line of Markdown in which only `names in backticks` keep their meaning. */
export const prose = (text: string): string =>
  oneLine(text)
    .trim()
    .split(/(?<!`)`([^`]+)`(?!`)/)
    .map((part, index) => (index % 2 === 1 ? inlineCode(part) : escapeText(part)))
    .join('')
    .replace(/^[-+=:]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');

/** A passage as written. Code spans wrap where a code block would scroll. */
export const quote = (lines: readonly string[]): string =>
  lines
    .filter((line) => line.trim() !== '')
    .map((line) => `> ${inlineCode(line)}`)
    .join('  \n');

/** A file's path as part of a link's target. */
export const urlPath = (path: string): string =>
  path
    .split('/')
    .map((name) => encodeURIComponent(Buffer.from(name).toString()).replaceAll('(', '%28').replaceAll(')', '%29'))
    .join('/');

/** Joins blocks, leaving out those that are absent. */
export const paragraphs = (...blocks: (string | false | undefined)[]): string => blocks.filter(Boolean).join('\n\n');

const UNFORMATTED = [
  '<!-- prettier-ignore-start -->\n<!-- deno-fmt-ignore-start -->\n<!-- dprint-ignore-start -->\n<!-- markdownlint-disable -->',
  '<!-- dprint-ignore-end -->\n<!-- deno-fmt-ignore-end -->\n<!-- prettier-ignore-end -->',
] as const;

/** For a file that we leave in a project, where it must not fail the project's own formatter. */
export const unformatted = (text: string): string => paragraphs(UNFORMATTED[0], text.trim(), UNFORMATTED[1]);

/** The text as it was before `unformatted`. */
export const withoutFormatterMarks = (text: string): string =>
  UNFORMATTED.reduce((rest, marks) => rest.replace(marks, ''), text).trim();
