import { REACH, type Text } from './text.ts';

const TOKEN = /" *"|(?:\d|(?<![\w.)\]])\.\d)[\w.]*|[\p{L}_$][\p{L}\w$]*|&&|\|\||[=!]==?|=>|[^\s;\\]/gu;

export const isLiteral = (token: string): boolean => /^["\d]/.test(token);
export const isName = (token: string): boolean => /^[\p{L}_$]/u.test(token);
export const isValue = (token: string): boolean =>
  isLiteral(token) || /^(?:true|false|null|nil|none|undefined)$/i.test(token);

function stringOf(written: string): string {
  const text = written.replace(/^["'`]|["'`]$|\\(?=["'`])/g, '');
  const unspaced = (code: string): string => code.replace(/[\s()]/g, '').replaceAll("'", '"');
  return `"${written[0] === '`' ? text.replace(/\$\{[^{}]{0,400}\}/g, unspaced) : text}"`;
}

const numberOf = (written: string): string =>
  written
    .toLowerCase()
    .replace(/^\./, '0.')
    .replace(/^(\d+\.(?:\d*[1-9])?)0*(?=e|$)/, '$1')
    .replace(/\.(?=e|$)/, '');

/** Operators, from the loosest to the tightest. */
const BINDING = [
  ['?'],
  ['||', 'or'],
  ['&&', 'and'],
  ['==', '===', '!=', '!=='],
  ['+', '-'],
  ['*', '/', '%'],
  ['!', '.'],
];
const STRENGTH = new Map(BINDING.flatMap((operators, rank) => operators.map((one) => [one, rank + 1] as const)));
const KEYWORD =
  /^(?:return|await|async|yield|throw|typeof|assert|in|of|not|and|or|else|case|default|import|const|let)$/;

/** Leaves out the parentheses that neither call something nor change the order of operators. */
function ungrouped(tokens: string[]): string[] {
  const idle = new Set<number>();
  const open: { at: number; loosest: number }[] = [];
  for (const [at, token] of tokens.entries()) {
    const inner = open.at(-1);
    if ('([{'.includes(token)) open.push({ at, loosest: Infinity });
    else if (inner && ')]}'.includes(token)) {
      open.pop();
      const [left = '', right = ''] = [tokens[inner.at - 1], tokens[at + 1]];
      const calls = (isName(left) && !KEYWORD.test(left)) || left === ')' || left === ']';
      const outer = Math.max(STRENGTH.get(left) ?? 0, STRENGTH.get(right) ?? 0);
      const orders = inner.loosest < outer || (/^[-/%]$/.test(left) && inner.loosest === STRENGTH.get(left));
      const isNeeded = right !== '=>' && (calls || orders);
      const isBareNew = at === inner.at + 1 && tokens[inner.at - 2] === 'new';
      if (token === ')' && (!isNeeded || isBareNew)) idle.add(inner.at).add(at);
    } else if (inner && token !== '.' && token !== '!' && tokens[at + 1] !== '.') {
      inner.loosest = Math.min(inner.loosest, STRENGTH.get(token) ?? Infinity);
    }
  }
  return tokens.filter((_, at) => !idle.has(at));
}

/** The words, signs and strings of a stretch of code, the same however a formatter writes them. */
export function tokensOf({ code, raw }: Text, start: number, end: number, limit = 10 * REACH): string[] {
  const stretch = code.slice(start, Math.min(end, start + limit));
  const tokens = [...stretch.matchAll(TOKEN)].map(({ 0: token, index }) => {
    if (token[0] === '"') return stringOf(raw.slice(start + index, start + index + token.length));
    return /^\.?\d/.test(token) ? numberOf(token) : token;
  });
  const isKey = (at: number): boolean => tokens[at + 1] === ':' && '{,'.includes(tokens[at - 1] ?? '{');
  return ungrouped(
    tokens
      .map((token, at) => (isKey(at) ? token.replace(/^"([\w$]+)"$/, '$1') : token))
      .filter((token, at) => token !== ',' || !')]}>'.includes(tokens[at + 1] ?? ')'))
      .filter((token, at, kept) => token !== '|' || !':=(<['.includes(kept[at - 1] ?? '')),
  );
}
