import type { Document } from '../../instructions/document.ts';
import { sectionAt } from '../../instructions/markdown.ts';
import { memoized } from '../../memoized.ts';
import { type Span, textOf } from '../diagnostician/source.ts';
import { type Weights, weigh } from './terms.ts';

/** A paragraph, list item, table row or a few lines of a code block: the least that can be judged true or false. */
export interface Statement extends Span {
  source: Document;
  chars: number;
}

const MAX_LINES = 6;
const MAX_CHARS = 700;
/** A longer line is data, such as an embedded picture. */
const MAX_LINE_CHARS = 8000;

const WEIGHT = { heading: 0.4, prose: 1, name: 1.6 };

export const statementsOf = memoized((source: Document): Statement[] => {
  const { blocks, frontmatter, lines } = source.markdown;
  const statements: Statement[] = [];
  for (const block of [...(frontmatter ? [{ line: 2, endLine: frontmatter.endLine - 1 }] : []), ...blocks]) {
    let last: Statement | undefined;
    for (let line = block.line; line <= block.endLine; line++) {
      const chars = (lines[line - 1]?.length ?? 0) + 1;
      if (chars === 1 || chars > MAX_LINE_CHARS) last = undefined;
      else if (last && line - last.line < MAX_LINES && last.chars + chars <= MAX_CHARS) {
        last.endLine = line;
        last.chars += chars;
      } else {
        last = { source, line, endLine: line, chars };
        statements.push(last);
      }
    }
  }
  return statements;
});

/** What a statement is about. A name in a code span says more than a word, and its headings a little. */
export const weightsOf = memoized((statement: Span): Weights => {
  const section = sectionAt(statement.source.markdown, statement.line);
  const text = textOf(statement);
  const weights = weigh(new Map(), [section?.title ?? '', section?.parent?.title ?? ''], WEIGHT.heading);
  weigh(weights, text.split('\n'), WEIGHT.prose);
  return weigh(weights, text.match(/`[^`\n]+`/g) ?? [], WEIGHT.name);
});

/** Equal for a statement and its copies in documents that are kept once for each agent. */
export function copyKey(statement: Statement): string {
  const { kind, scope, markdown } = statement.source;
  const section = sectionAt(markdown, statement.line);
  // Another folder's instructions may say the same of other code. A skill speaks of no folder.
  const about = kind.startsWith('skill') ? '' : scope;
  return JSON.stringify([about, section?.parent?.title, section?.title, textOf(statement)]);
}
