import type { Config } from '../config/config.ts';
import type { Document } from '../instructions/document.ts';
import type { Markdown } from '../instructions/markdown.ts';
import { documentAt, type Setup } from '../instructions/setup.ts';
import { globMatcher } from '../repo/glob.ts';
import { type Finding, RULE_IDS } from './finding.ts';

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

function hasIgnoreComment(document: Document | undefined, rule: string, firstLine: number, text: string): boolean {
  if (!document?.text.includes('driftmend-ignore')) return false;
  const { markdown } = document;
  const lastLine = firstLine + text.split('\n').length - 1;
  return markdown.lines.some((source, index) => {
    const [comment, wholeFile, words = ''] = COMMENT.exec(source) ?? [];
    if (comment === undefined) return false;
    const rules: string[] = RULE_IDS.filter((id) => words.split(/[\s,:]+|--$/).includes(id));
    if (rules.length > 0 && !rules.includes(rule)) return false;
    const line = index + 1;
    return (
      Boolean(wholeFile) ||
      (line <= lastLine && firstLine <= (source.trim() === comment ? reachOf(markdown, line) : line))
    );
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
  return (finding) =>
    [finding, ...(finding.rule === 'contradiction' ? finding.related : [])].some(({ path, line, text = '' }) => {
      const document = documentAt(setup, path);
      const paths = [path, ...(document?.names ?? [])];
      return (
        entries.some((matches) => matches(finding.rule, paths, text)) ||
        hasIgnoreComment(document, finding.rule, line, text)
      );
    });
}
