import type { Config } from '../config/config.ts';
import { RULE_IDS } from '../config/rule-ids.ts';
import type { Markdown } from '../instructions/markdown.ts';
import { documentAt, type Prose, type Setup } from '../instructions/setup.ts';
import { memoized } from '../memoized.ts';
import type { Finding } from '../proposals/finding.ts';
import { passagesOf } from '../proposals/finding.ts';
import { globMatcher } from '../repo/glob.ts';

// After a backtick, the comment is being shown and not used.
const COMMENT = /(?<!`)<!-- ?driftmend-ignore(-file)?(?![\w-])([^>]{0,500})>/;

/** The last line that a comment alone on `line` covers: the next with text, or the whole code block or table there. */
function reachOf({ lines, blocks }: Markdown, line: number): number {
  const next = lines.findIndex((text, index) => index >= line && text.trim() !== '') + 1;
  const index = blocks.findIndex((block) => block.line >= next);
  const block = blocks[index];
  if (block?.kind === 'code' && block.line <= next + 1) return block.endLine;
  if (block?.kind !== 'row') return next;
  return blocks.find((row, at) => at >= index && blocks[at + 1]?.kind !== 'row' && row.kind === 'row')?.endLine ?? next;
}

/** The lines that one comment silences, for the rules that it names or else for all. */
interface Silenced {
  rules: readonly string[];
  line: number;
  endLine: number;
}

function ignoreComments(document: Prose): Silenced[] {
  if (!document.text.includes('driftmend-ignore')) return [];
  const { markdown } = document;
  const inCode = new Uint8Array(markdown.lines.length + 1);
  for (const { kind, line, endLine } of markdown.blocks) if (kind === 'code') inCode.fill(1, line, endLine + 1);
  return markdown.lines.flatMap((source, index) => {
    const match = COMMENT.exec(source);
    if (!match) return [];
    const [comment, wholeFile, words = ''] = match;
    const rules = RULE_IDS.filter((id) => words.split(/[\s,:]+|--$/).includes(id));
    const line = index + 1;
    // A sample of the comment must not switch off the document that explains it.
    if (wholeFile) {
      const isSample = inCode[line] || source.slice(0, match.index).split('`').length % 2 === 0;
      return isSample ? [] : { rules, line: 1, endLine: Number.POSITIVE_INFINITY };
    }
    return { rules, line, endLine: source.trim() === comment ? reachOf(markdown, line) : line };
  });
}

/** Tells whether a comment or the configuration silences a finding. A contradiction is silenced from either side. */
export function silencer(setup: Setup, config: Config): (finding: Finding) => boolean {
  const entries = config.ignore.map((entry) => {
    const pathMatches = globMatcher([entry.path ?? '**']);
    const textMatches = globMatcher([entry.text ?? '']);
    return (rule: string, paths: string[], text: string): boolean =>
      (entry.rule ?? rule) === rule && paths.some(pathMatches) && ((entry.text ?? text) === text || textMatches(text));
  });
  const commentsIn = memoized(ignoreComments);
  const hasIgnoreComment = (document: Prose | undefined, rule: string, firstLine: number, text: string): boolean => {
    if (!document) return false;
    const lastLine = firstLine + text.split('\n').length - 1;
    return commentsIn(document).some(
      ({ rules, line, endLine }) =>
        line <= lastLine && firstLine <= endLine && (rules.length === 0 || rules.includes(rule)),
    );
  };
  return (finding) =>
    passagesOf(finding).some(({ path, line, text = '' }) => {
      const document = documentAt(setup, path);
      const paths = [path, ...(document?.names ?? [])];
      return (
        entries.some((matches) => matches(finding.rule, paths, text)) ||
        hasIgnoreComment(document ?? setup.strays.get(path), finding.rule, line, text)
      );
    });
}
