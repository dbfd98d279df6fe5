import type { Document } from '../../instructions/document.ts';
import { type Block, sectionAt } from '../../instructions/markdown.ts';

/** A tool named in prose or in a shell block, with the words that decide what is being said about it. */
export interface Mention {
  document: Document;
  block: Block;
  line: number;
  /** Of the match in its line, from 0. */
  column: number;
  match: RegExpExecArray;
  /** The sentence on either side of the match; in a shell block, the line. */
  before: string;
  after: string;
  /** The heading above, and the sentence or comment that leads into the list or the commands. */
  introduction: string;
}

const SHELLS = new Set(['', 'sh', 'bash', 'zsh', 'fish', 'shell', 'console', 'powershell', 'pwsh', 'cmd']);
const SENTENCE_END = /[.!?;][*_]{0,2}\s(?<!\b(?:e\.g|i\.e)\.\s)|[。！？；]/;
/** How far from a match its sentence is read, which keeps the work linear. */
const REACH = 300;

/** Latin and Cyrillic. Beside the `i` flag, `\p{L}` takes ten times as long to compile. */
const LETTER = 'a-zà-öø-ɏḀ-ỿЀ-ԯ';

/** One of the words, or of the fragments from scripts that put no space between words. */
export const anyOf = (words: string, fragments = '(?!)'): RegExp =>
  new RegExp(`(?<![${LETTER}\\d-])(?:${words})(?![${LETTER}\\d-])|${fragments}`, 'iu');

/** Says that something is forbidden, wrong or past. */
export const DENIAL = anyOf(
  [
    "not|no|never|nor|cannot|\\w{2,6}n['’]t|don['’]?ts?|avoid|instead of|rather than|unlike|over|without",
    'forbidden|banned|prohibited|disallowed|blocked|unsupported|wrong|bad|incorrect|anti-?patterns?|mistakes?',
    'breaks?|fails|corrupts?|deprecated|legacy|old|formerly|previously|was|were|used to|dropped|removed|replace[sd]?',
    'migrat(?:ed|ing|ion)|moved|switched|upgraded|eol',
    'nicht|nie|niemals|kein\\w{0,2}|statt|anstatt|verboten|vermeide\\w?|pas|jamais|interdit|[eé]vit[a-zé]{1,3}',
    'nunca|não|prohibido|proibido|en vez de|en lugar de|non|mai|niet|nooit|geen|inte|aldrig|ikke|nigdy|asla|không|jangan',
    'не|нет|никогда|нельзя|вместо|запрещ[а-яё]{1,4}',
  ].join('|'),
  '[不勿禁别別❌🚫⛔✗✘]|避免|而非|弃用|ない|ません|せず|ではなく|非推奨|금지|않|말고|대신|마세요|말 것|~~',
);

/** Says that something is an example, a possibility, or meant for other people's projects. */
export const SUPPOSITION = anyOf(
  [
    'e\\.g\\.?|examples?|use cases|such as|for instance|might|could|whichever|depending|alternatively|equivalent|etc',
    'if [^,]{0,40}(?:uses?|using|prefer|exists?|present)|consumers?|downstream|upstream|users?|their',
    '(?:generated|scaffolded|target|other|another|new) (?:projects?|apps?|repos?|repositor(?:y|ies))',
    'z\\. ?B\\.?|beispiel|exemple|ejemplo|exemplo|например',
  ].join('|'),
  '例|예시',
);

export const lastSentence = (text: string): string => text.slice(-REACH).split(SENTENCE_END).at(-1) ?? '';
const firstSentence = (text: string): string => text.slice(0, REACH).split(SENTENCE_END)[0] ?? '';

/** Text pasted from a page has no-break spaces. Columns stay as they are. */
const plainSpaces = (text: string): string => text.replace(/[\u00a0\u202f]/g, ' ');

/** Every match of `pattern` (global, within one line) in the prose and shell blocks of a document. */
export function mentionsOf(document: Document, pattern: RegExp): Mention[] {
  if (plainSpaces(document.text).search(pattern) < 0) return [];
  const { markdown } = document;
  const mentions: Mention[] = [];
  // The latest paragraph at each depth of list, since the heading.
  let leads: string[] = [];
  let heading = '';

  for (const block of markdown.blocks) {
    const lines = markdown.lines.slice(block.line - 1, block.endLine).map(plainSpaces);
    const source = lines.join(' ');
    const isCode = block.kind === 'code';
    if (block.kind === 'heading') [leads, heading] = [[], source.slice(0, REACH)];
    const lead = leads[isCode ? block.depth : block.depth - 1] ?? '';
    if (block.kind === 'paragraph') leads[block.depth] = lastSentence(source.trimEnd());
    if (block.kind === 'html' || (isCode && !SHELLS.has(block.language ?? ''))) continue;

    let offset = 0;
    let comment = '';
    for (const [index, text] of lines.entries()) {
      for (const match of text.matchAll(pattern)) {
        const [whole, start] = isCode ? [text, match.index] : [source, offset + match.index];
        mentions.push({
          document,
          block,
          line: block.line + index,
          column: match.index,
          match,
          before: lastSentence(whole.slice(0, start)),
          after: firstSentence(whole.slice(start + match[0].length)),
          introduction: [heading, lead, comment].join('\n'),
        });
      }
      if (isCode && text.trimStart().startsWith('#')) comment = text.slice(0, REACH);
      offset += text.length + 1;
    }
  }
  return mentions;
}

/** The section that holds a mention, as far as a reader would look for the folder that it is about. */
export function surroundings({ document: { markdown }, line }: Mention): string {
  const section = sectionAt(markdown, line);
  const lines = markdown.lines.slice(Math.max((section?.line ?? 1) - 1, line - 20), line);
  return [section?.parent?.title, section?.title, ...lines].map((text) => text?.slice(0, REACH)).join('\n');
}
