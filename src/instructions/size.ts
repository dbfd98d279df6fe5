import { memoized } from '../memoized.ts';
import type { FileContent } from '../repo/snapshot.ts';

export interface Size {
  bytes: number;
  lines: number;
  /** Roughly how many paths, links, imports, headings and tools it names. Any of them can become a finding. */
  mentions: number;
}

const MENTION =
  /(?:\]\(|[/@]|\.\w)[\w./-]*|^ {0,3}#|\b(?:p?npm|yarn|bun|make|just|uv|poetry|pdm|pipenv|node|nvm|python|go|rust|ruby)\b/gim;

function countOf(pattern: RegExp, text: string): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}

/** What it costs to check a file, told without parsing it. Paths cost far more than as many bytes of prose. */
export const sizeOf = memoized(
  ({ bytes, text = '' }: FileContent): Size => ({
    bytes,
    lines: countOf(/\n/g, text),
    mentions: countOf(MENTION, text),
  }),
);
