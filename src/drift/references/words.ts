import { hasExtension, type Reference, type Span } from './reference.ts';

type Spelling = Pick<Reference, 'text' | 'line' | 'column' | 'path' | 'anchor' | 'partial'>;

const MAX_PATH = 400;
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const WORD = /(?:[\p{L}\p{M}\p{N}_./@~+*?$%\\{}<>[\]-]|:(?=\/)|(?<=\/)\([\w.-]{1,40}\)(?=\/))+/gu;
/** Scripts that put no space between a path and the words around it. */
const ATTACHED = new RegExp(
  String.raw`(?<=\.[A-Za-z0-9]{1,8})[${UNSPACED}]{1,200}|^[${UNSPACED}]{1,200}(?=[A-Za-z]|\.[\w-]{0,40}/)|(?<=/)[${UNSPACED}]{1,200}$`,
  'gu',
);
/** Every path has one of these, and most sentences have none. */
export const SIGN_OF_PATH = /\/|\.[A-Za-z]|file/;
const NOT_ASCII = /[^ -~]/;
const VARIABLE = /^\$\{?CLAUDE_(?:(?<skill>SKILL_DIR)|(?<plugin>PLUGIN_ROOT)|PROJECT_DIR)\}?\//;
const OPEN_ENDED = /[*?$%{}<>\\…]|\.\.\./;
const OUTSIDE = /^[~@-]|:|\/\//;

/** What `span` says if it is taken as a path; undefined if it cannot be one in this repository. */
export function spell(span: Span): Spelling | undefined {
  if (span.text.length > MAX_PATH) return undefined;
  const variable = VARIABLE.exec(span.text);
  const start = variable?.[0].length ?? 0;
  let path = span.text.slice(start).replaceAll('\\_', '_');
  if (OUTSIDE.test(path)) return undefined;
  const open = path.search(OPEN_ENDED);
  if (open >= 0) path = path.slice(0, path.lastIndexOf('/', open) + 1);
  if (!/[\p{L}\p{N}]/u.test(path)) return undefined;
  const anchor = variable?.groups?.skill ? 'skill' : variable?.groups?.plugin ? 'plugin' : 'project';
  return {
    text: open >= 0 ? span.text.slice(start, start + path.length) : span.text.slice(start),
    line: span.line,
    column: span.column + start,
    path,
    anchor: variable ? anchor : undefined,
    partial: open >= 0,
  };
}

const looksLikePath = (text: string): boolean =>
  text.includes('/') || hasExtension(text) || /^[A-Z][a-z]+file$/.test(text);

/** Takes off emphasis, brackets and the full stop, but leaves `__init__.py`, `*.ts` and `[id]/page.tsx` whole. */
function trim({ text, line, column }: Span, inProse: boolean): Span {
  let body = text.replace(/(?<=[^./]|[^.]\/)[.?]$/, '');
  let start = 0;
  if (inProse) {
    const opening = /^(?:\*{1,3}(?![*./])|\*{2}(?=\.)|_{1,2}(?=.*_$))/.exec(body)?.[0] ?? '';
    start = opening.length;
    body = body.slice(start).replace(opening.includes('_') ? /\.?_{1,2}$/ : /(?<![/*])\.?\*{1,3}$|(?<=\/)\*\*$/, '');
  }
  if (/^\[[^\]]*\]?$/.test(body) || /^@.*\.\w+$/.test(body)) [body, start] = [body.slice(1), start + 1];
  if (!body.includes('[')) body = body.replace(/\]$/, '');
  return { text: body, line, column: column + start };
}

/** The words of `span` that could be paths. */
export function pathWords(span: Span, inProse: boolean): Spelling[] {
  if (!SIGN_OF_PATH.test(span.text)) return [];
  const spellings: Spelling[] = [];
  for (const { 0: word, index } of span.text.matchAll(WORD)) {
    if (word.length > MAX_PATH || !SIGN_OF_PATH.test(word)) continue;
    // After a colon comes a host's path, a git object or a container's mount.
    if (/\w:$/.test(span.text.slice(Math.max(0, index - 2), index))) continue;
    const spaced =
      inProse && NOT_ASCII.test(word) ? word.replace(ATTACHED, (letters) => ' '.repeat(letters.length)) : word;
    for (const part of spaced.matchAll(/\S+/g)) {
      const trimmed = trim({ text: part[0], line: span.line, column: span.column + index + part.index }, inProse);
      const spelling = looksLikePath(trimmed.text) ? spell(trimmed) : undefined;
      if (spelling) spellings.push(spelling);
    }
  }
  return spellings;
}

/** Without percent escapes, where they are well formed. */
export function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The file that a link's destination names, without its fragment or query. */
export function linkTarget(span: Span): Spelling | undefined {
  const scheme = span.text.startsWith('mdc:') ? 'mdc:'.length : 0;
  const text = span.text.slice(scheme).replace(/[#?].*|(?<=\.\w{1,8}):\d[\d:-]{0,20}$/s, '');
  const spelling = spell({ text: decode(text), line: span.line, column: span.column + scheme });
  if (!spelling || spelling.partial) return undefined;
  const written = text.slice(spelling.column - span.column - scheme);
  return { ...spelling, text: written, anchor: scheme > 0 ? 'project' : spelling.anchor };
}
