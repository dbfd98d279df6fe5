import { globMatcher } from '../repo/glob.ts';
import type { Tree } from '../repo/tree.ts';
import type { Document } from './document.ts';

const HEADER_CHARS = 1500;

// "Do not edit generated files" is an instruction, so only a notice about the document itself counts.
const NOTICES = [
  /<!--(?![^>]{0,80}\b(?:begin|start|end)\b)[^>]{0,300}(?:\bgenerated\b|do not (?:edit|modify))/i,
  /\bthis (?:file|document) (?:is|was|has been) (?:auto(?:matically)?[- ]?)?generated\b/i,
  /^[\s>#*_]{0,8}(?:@generated\b|(?:auto-?|automatically )generated (?:by|from|file\b))/im,
  /^[\s>#*_]{0,8}(?:code )?generated (?:by|from) .{0,200}do not (?:edit|modify)/im,
];

const REGION_MARK = /<!--(?=[^>]{0,200}(?:generated|managed|do not edit))[^>]{0,200}?\b(begin|start|end)\b/i;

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

/** Whether a tool would overwrite a line: it writes the document, or the marked region that the line lies in. */
export function isGeneratedAt(document: Document, line: number): boolean {
  if (document.generated) return true;
  const mark = document.markdown.lines.slice(0, line).findLast((text) => REGION_MARK.test(text));
  return mark !== undefined && REGION_MARK.exec(mark)?.[1]?.toLowerCase() !== 'end';
}
