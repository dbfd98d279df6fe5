import { clip } from '../text/markdown.ts';
import type { Attempt, Confidence } from './state.ts';

const WIDTH = 72;

/** One line with nothing that GitHub acts on in a commit: no mention, no issue to close, no order to skip CI. */
const inert = (text: string): string =>
  text
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .replace(/(?<![\w@])@+(?=\w)/g, '(at)')
    .replace(/#(?=\d)/g, 'no. ')
    .replace(/\b(gh|issues|pull)[-/](?=\d)/gi, '$1 ')
    .replace(/\[( ?(?:(?:skip|no)[ _-]\w{2,12}|\w{2,12}[ _-]skip) ?)\]/gi, '($1)')
    .replace(/\b(skip-checks) ?:/gi, '$1')
    .trim();

export const cleanScope = (scope: string): string =>
  inert(
    scope
      .replace(/[^\p{L}\p{N}._/-]+/gu, '-')
      .slice(0, 30)
      .replace(/^-+|(?<!-)-+$/g, ''),
  ).replaceAll(' ', '_') || 'ci';

export const cleanSummary = (summary: string): string =>
  clip(
    inert(summary)
      .replace(/^fix(?:\([^)]{0,40}\))?!?: ?/i, '')
      .replace(/\.$/, ''),
    WIDTH,
  ) || 'make the failing check pass';

/** Breaks only before a plain word that no colon follows, so that no line reads as a trailer or a comment. */
function wrapped(paragraph: string): string {
  const lines: string[] = [];
  for (const word of paragraph.split(/ (?!:)/)) {
    const line = lines.pop();
    if (line === undefined) lines.push(word);
    else if (line.length + word.length >= WIDTH && /^[\p{L}`][^:]*$/u.test(word)) lines.push(line, word);
    else lines.push(`${line} ${word}`);
  }
  return lines.join('\n');
}

/** The message of an attempt's commit. Only a proven fix has a confidence. */
export function commitMessage({ hypothesis, fix, fixer }: Attempt, confidence?: Confidence): string {
  const subject = `fix(${cleanScope(fix?.scope ?? '')}): ${cleanSummary(fix?.summary ?? '')}`;
  const body = hypothesis
    ? [`The cause, at ${hypothesis.path}:${hypothesis.line}: ${hypothesis.cause}`, `The fix: ${hypothesis.remedy}`]
    : [];
  if (fixer) body.unshift(`The project's fixer: ${clip(fixer, 300)}`);
  const trailers = confidence ? [`Confidence: ${confidence}`] : [];
  return `${[subject, ...body.map((text) => wrapped(inert(text))), ...trailers].join('\n\n')}\n`;
}
