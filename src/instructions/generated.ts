import { memoized } from '../memoized.ts';
import { globMatcher } from '../repo/glob.ts';
import type { Tree } from '../repo/tree.ts';
import type { Document } from './document.ts';
import type { Markdown } from './markdown.ts';

const HEADER_CHARS = 1500;

// "Do not edit generated files" is an instruction, so only a notice about the document itself counts.
const NOTICES = [
  /<!--(?![^>]{0,80}\b(?:begin|start|end)\b)[^>]{0,300}(?:\bgenerated\b|do not (?:edit|modify))/i,
  /\bthis (?:file|document) (?:is|was|has been) (?:auto(?:matically)?[- ]?)?generated\b/i,
  /^[\s>#*_]{0,8}(?:@generated\b|(?:auto-?|automatically )generated (?:by|from|file\b))/im,
  /^[\s>#*_]{0,8}(?:code )?generated (?:by|from) .{0,200}do not (?:edit|modify)/im,
];

const REGION_MARK = /<!--(?=[^>]{0,200}(?:generated|managed|do not edit))[^>]{0,200}?\b(begin|start|end)\b/i;
const COMMENT = /^\s{0,8}<!--([^>]{1,200})-->\s*$/;
const EDGE = /^(?:(begin|start|end)(?![a-z])(.*)|(.*)(?<![a-z])(begin|start|end))$/i;
/** What follows the name in an opening mark alone: `(do not edit)`, `v:1`. */
const REMARK = /\s[(|—–-].*|(?<!^(?:begin|start|end):?)\s\w+[:=]\S.*/i;
const SECTION_NOTICE =
  /^<!--\s*this section\b.{0,30}?(?:generated|(?:maintained|managed) (?:automatically|by .{0,40}\b(?:agent|tool|bot|script|via)\b))/i;
/** These mark what a tool must leave alone. */
const NO_TOOL = /ignore|disable|manual|custom|\buser\b/i;

/** Tells whether a tool writes a whole document, given the text of the root `.gitattributes`. */
export function generatedTest(attributes: string, tree: Tree): (path: string, text: string) => boolean {
  const patterns = [...attributes.matchAll(/^(\S+)[ \t].{0,200}(?<![-!])linguist-generated(?!=false)/gm)].map(
    ([, pattern = '']) => (pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`),
  );
  const marked = globMatcher(patterns);
  // rulesync writes every agent's files from its own folder, and leaves no notice in them.
  const synced = tree.folders.has('.rulesync/rules');
  return (path, text) =>
    marked(path) ||
    (synced && /^(?:[A-Z]+\.md$|\.(?!rulesync\/))/.test(path)) ||
    NOTICES.some((notice) => notice.test(text.slice(0, HEADER_CHARS)));
}

/** Text that a tool keeps, with the comments that mark it. */
export interface ToolBlock {
  name: string;
  line: number;
  endLine: number;
}

function markIn(text: string): { name: string; opens: boolean; isDeclared: boolean } | undefined {
  const declared = REGION_MARK.exec(text)?.[1];
  const words = COMMENT.exec(text)?.[1]?.trim() ?? '';
  const [, first, after, before, last] = EDGE.exec(words.replace(REMARK, '').trim()) ?? EDGE.exec(words) ?? [];
  const edge = declared ?? first ?? last;
  const name = (after ?? before ?? 'generated').replace(/^[\s:_-]+|(?<![\s:_-])[\s:_-]+$/g, '');
  if (!edge || (!declared && NO_TOOL.test(name))) return undefined;
  return { name: name || 'generated', opens: edge.toLowerCase() !== 'end', isDeclared: declared !== undefined };
}

/** The section, with its subsections, whose heading stands next to a notice that a tool writes it. */
function noticedSection({ lines, sections }: Markdown, notice: number): ToolBlock | undefined {
  const near = (line: number): boolean => Math.abs(line - notice) <= 2;
  const section = sections.findLast(({ level, line }) => level > 0 && near(line));
  if (!section) return undefined;
  const next = sections.find(({ line, level }) => line > section.line && level <= section.level);
  return { name: section.title, line: Math.min(notice, section.line), endLine: next ? next.line - 1 : lines.length };
}

/**
 * The outermost blocks, in order. `<!-- X:START -->` needs its `<!-- X:END -->`. A mark that says "generated" or the
 * like needs none, and then holds to the document's end.
 */
export const toolBlocks = memoized((markdown: Markdown): ToolBlock[] => {
  const { lines, blocks } = markdown;
  const code = new Set<number>();
  for (const { kind, line, endLine } of blocks)
    for (let at = line; kind === 'code' && at <= endLine; at++) code.add(at);
  const found: ToolBlock[] = [];
  const open = new Map<string, number>();
  let declared: ToolBlock | undefined;
  for (const [index, text] of lines.entries()) {
    const at = index + 1;
    if (!text.includes('<!--') || code.has(at)) continue;
    const noticed = SECTION_NOTICE.test(text) && noticedSection(markdown, at);
    if (noticed) found.push(noticed);
    const mark = markIn(text);
    if (!mark) continue;
    const { name, opens, isDeclared } = mark;
    const line = open.get(name.toLowerCase());
    if (opens) {
      open.set(name.toLowerCase(), line ?? at);
      if (isDeclared) declared ??= { name, line: at, endLine: lines.length };
    } else if (line !== undefined) {
      open.delete(name.toLowerCase());
      found.push({ name, line, endLine: at });
      if (declared?.line === line) declared = undefined;
    } else if (declared) {
      found.push({ ...declared, endLine: at });
      declared = undefined;
    }
  }
  let reached = 0;
  return [...found, ...(declared ? [declared] : [])]
    .sort((a, b) => a.line - b.line)
    .flatMap((block) => {
      const line = Math.max(block.line, reached + 1);
      reached = Math.max(reached, block.endLine);
      return line <= block.endLine ? { ...block, line } : [];
    });
});

/** Whether a tool would overwrite any of these lines: it writes the document, or a block that they touch. */
export const isGeneratedAt = ({ generated, markdown }: Document, from: number, to = from): boolean =>
  generated || toolBlocks(markdown).some(({ line, endLine }) => line <= to && endLine >= from);
