// Finds the values that a label calls secret: in settings, source code, commands, headers and addresses.

import {
  isStandIn,
  looksGenerated,
  looksLikeCallee,
  looksLikeCode,
  looksRandom,
  mayBePassword,
} from './secret-values.ts';

export type Range = readonly [start: number, end: number];

/** A `hint`, such as `key`, often labels something else. */
type Label = 'password' | 'secret' | 'hint';

const NAME = /(?<![\w-])(?=[\w-]{0,60}?(?:secret|token|pass|pw|key|auth|cred|pat\b|session))[\w-]{1,80}/gi;

// These read a name in snake case, less an ending that only says which copy it is.
const ENDING = /(?:_(?:base|value|str|string|hex|b64|base64|prod|production|staging|dev|test|old|new)){0,2}_?\d{0,2}$/;
const PASSWORD =
  /(?:passw(?:or)?d|passphrase|_pwd|(?:db|sql|smtp|mail|ftp|redis|admin|root|user|store|key|ssh)_?pass)$/;
const SECRET =
  /(?:secret|token|(?:api|app|access|account|private|secret|signing|encryption|master|licen[cs]e|auth|subscription)_?key|(?:^|_)(?:pass|pwd?|auth|credentials?|session_?id))$/;
const HINT = /(?:^|_)(?:secrets?|tokens?|passwords?|key|pat)(?:_|$)/;
const NOT_SECRET = /(?:^|_)(?:public|cache|primary|restore|idempotency)_|_(?:id|name|hash|sha\d*|url|path|file)$/;

/** A test runner's verdict, the shell's folder, and the key of a map or a cache. */
const NO_LABEL = /PASS[: ]|(?:OLD)?PWD[=: "]{1,4}\/|[Kk]ey(?![\w-])/y;

function labelOf(name: string): Label | undefined {
  const snake = name
    .replace(/(?<=[a-z\d])(?=[A-Z])|-/g, '_')
    .toLowerCase()
    .replace(ENDING, '');
  if (PASSWORD.test(snake)) return 'password';
  if (SECRET.test(snake)) return 'secret';
  return HINT.test(snake) && !NOT_SECRET.test(snake) ? 'hint' : undefined;
}

/** What closes a name: quotes, also those escaped inside a JSON string, a bracket, or Markdown's bold. */
const CLOSE = /(?:\\{0,3}["'`])?\]?\*{0,2}/.source;
/** As in `: string`, `: &str`, Go's ` string` and C's `[]`. */
const TYPE = /(?:\??: ?[\w&'.<>[\]?| ]{1,30}?(?= =)| string|\[\d{0,4}\])?/.source;
const SIGN = /(?:=>|[:?]?=(?!=)|:(?!:)|：)/.source;
const GAP = /[ \t]{0,80}/.source;
/** A string's prefix, as in `b"…"`, or a line break before a string. */
const TO_STRING = /(?:[bru@]|\r?\n[ \t]{0,80})?(?=\\{0,3}["'`])/.source;

/** What leads from a name to its value. */
const ASSIGNMENT = new RegExp(`${CLOSE}${TYPE}${GAP}${SIGN}(?:\\*\\*(?= ))?${GAP}(?:${TO_STRING})?`, 'y');
const YAML_BLOCK = /: [|>][+-]?\r?\n {1,80}/y;
/** A name and a value as two fields, as in Kubernetes and .NET settings. */
const VALUE_FIELD = new RegExp(`${CLOSE},?\\s{0,80}${CLOSE}value${CLOSE} ?[:=] ?`, 'iy');
const ELEMENT = /(?: [^<>\n]{1,80})?>(?=[^<>\s]{1,4000}<\/)/y;
const ARGUMENT = new RegExp(`\\(${TO_STRING}`, 'y');
const SETTER = /^(?:set|with|password$)/i;
const FALLBACK = new RegExp(`${CLOSE}\\)? (?:\\|\\||\\?\\?|or) ${TO_STRING}`, 'y');
/** The second of a pair, or of a comparison. It is as often another name. */
const OPERAND = new RegExp(`(?:["'], ?|${CLOSE} [!=]==? )${TO_STRING}`, 'y');
const SPACE = /[ \t]{1,80}(?![-=:])/y;
/** The names that a space alone parts from their value: flags, `ENV` and `#define`, and `.netrc`. */
const BEFORE_SPACE = /^(?:-|[A-Z\d]+_[A-Z\d_]+$|password$|requirepass$)/;

const QUOTED = /(?:"{3}|'{3})([^"'\r\n]+)|\\{1,3}["']([^"'\\\r\n]+)|"((?:[^"\\\r\n]|\\.)+)|'([^'\r\n]+)|`([^`\r\n]+)/dy;
const BARE = /[^\s"'`\\,;()<>[\]{}\u0080-\uffff]+/y;
const IN_QUERY = /[^\s"'`\\,;()<>[\]{}&#\u0080-\uffff]+/y;
const IN_VARIABLE = /[^\s"'`\\;\u0080-\uffff]+/y;
/** A value is judged by its start, so that a long line of labels is not read again for each. */
const JUDGED = 200;

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** `isLiteral` says that the value is known to be data, where it could else be code. */
function isSecret(value: string, label: Label, isLiteral: boolean): boolean {
  if (isStandIn(value) || (!isLiteral && looksLikeCode(value))) return false;
  if (label === 'hint') return looksGenerated(value);
  if (value.includes(' ')) return value.split(' ').some((word) => /\d/.test(word) && isSecret(word, 'secret', false));
  return looksRandom(value) || (label === 'password' && isLiteral && mayBePassword(value));
}

function quotedValue(text: string, start: number, label: Label): Range | undefined {
  const range = matchAt(QUOTED, text, start)?.indices?.slice(1).find(Boolean);
  if (!range) return undefined;
  const value = text.slice(...range).slice(0, JUDGED);
  // The quote may have closed a string, as in `"token: " + token + "."`.
  const isBetweenStrings = /^[\s,;)]|^[+.].*[+.]$/.test(value);
  return !isBetweenStrings && isSecret(value, label, true) ? range : undefined;
}

function bareValue(text: string, start: number, label: Label, shape: RegExp, isLiteral: boolean): Range | undefined {
  const ahead = text.slice(start, start + JUDGED);
  const value = matchAt(shape, ahead, 0)?.[0] ?? '';
  const hasBracket = isLiteral ? /^[\w.]+[([].*[)\]],?$/.test(value) : /^[([]|^<\w/.test(ahead.slice(value.length));
  const isCall = hasBracket && looksLikeCallee(value.replace(/[([].*/, ''));
  if (isCall || !isSecret(value, label, isLiteral)) return undefined;
  return [start, start + (matchAt(shape, text, start)?.[0].length ?? 0)];
}

/** The secret that the name at `index` labels. */
function labelledBy(text: string, name: string, index: number, label: Label): Range | undefined {
  const end = index + name.length;
  const before = text.charAt(index - 1);
  const after = (lead: RegExp, kind: Label, shape = BARE, isLiteral = false): Range | undefined => {
    const match = matchAt(lead, text, end);
    if (!match) return undefined;
    const start = end + match[0].length;
    return quotedValue(text, start, kind) ?? bareValue(text, start, kind, shape, isLiteral);
  };
  if (text[end] === '=' && /[?&#]/.test(before)) return after(ASSIGNMENT, label, IN_QUERY, true);
  // A variable, a flag, or a part of a connection string.
  const isSetting = (before !== '.' && /^(?:[A-Z\d_]+$|--)/.test(name)) || (before === ';' && /^[A-Z]/.test(name));
  if (isSetting && /^=\S/.test(text.slice(end, end + 2))) return after(ASSIGNMENT, label, IN_VARIABLE, true);
  // Where the text may be a list or a sentence, a plain word is no password.
  const unsure = label === 'password' ? 'secret' : label;
  return (
    after(ASSIGNMENT, label) ??
    after(YAML_BLOCK, label, BARE, true) ??
    after(VALUE_FIELD, label) ??
    after(OPERAND, 'hint') ??
    after(FALLBACK, unsure) ??
    (SETTER.test(name) ? after(ARGUMENT, unsure) : undefined) ??
    (/[<:]/.test(before) ? after(ELEMENT, label, BARE, true) : undefined) ??
    (BEFORE_SPACE.test(name) ? after(SPACE, unsure) : undefined)
  );
}

function namedValues(text: string): Range[] {
  const ranges: Range[] = [];
  for (const { 0: name, index } of text.matchAll(NAME)) {
    if (index < (ranges.at(-1)?.[1] ?? 0)) continue;
    const label = matchAt(NO_LABEL, text, index) ? undefined : labelOf(name);
    const range = label && labelledBy(text, name, index, label);
    if (range) ranges.push(range);
  }
  return ranges;
}

/** Places that label a value without naming it. Group 1 is the value. */
const PLACES: [RegExp, Label][] = [
  [
    /\b(?:Bearer|Authorization\\?["']?(?::|,| =>?) {0,8}\\?["']?(?:[a-z-]{3,12} )?) {0,8}(?<![\w-])([\w+/=.~-]{12,})/dgi,
    'secret',
  ],
  [/\/api\/webhooks\/\d{1,24}\/([\w-]{30,})/dg, 'secret'],
  [/[?&](?:sig|signature|X-(?:Amz|Goog)-Signature|key)=([\w%+/=-]{16,})/dgi, 'secret'],
  [
    /\bcurl\b[^\n]{0,300}? (?:-[a-zA-Z]{0,4}[uU] ?|--(?:proxy-)?user[ =])["']?[^\s:"']{0,100}:([^\s"'`]{1,500})/dg,
    'password',
  ],
  [
    /\b(?:(?:mysql|mariadb)[a-z]{0,8} [^\n]{0,200}?(?<= )-p|(?:sshpass|login) [^\n]{0,200}?(?<= )-p )["']?([^\s"'`]{1,500})/dg,
    'password',
  ],
];

const COOKIE_HEADER = /\bcookie\\?["']?(?::|,| =>?) {0,8}\\?["']?[\w.-]{1,80}=[^\r\n"'`\\]*/gi;
const COOKIE_VALUE = /(?<!\b(?:domain|path|expires))=([^\s;]+)/dgi;

function valuesAt(text: string, place: RegExp, label: Label): Range[] {
  return [...text.matchAll(place)].flatMap(({ 1: value = '', indices }) =>
    indices?.[1] && isSecret(value, label, true) ? [indices[1]] : [],
  );
}

const cookies = (text: string): Range[] =>
  [...text.matchAll(COOKIE_HEADER)].flatMap(({ 0: header, index }) =>
    valuesAt(header, COOKIE_VALUE, 'secret').map(([start, end]): Range => [index + start, index + end]),
  );

/** Where the labelled secrets stand. None spans lines. */
export const labelledSecrets = (text: string): Range[] => [
  ...namedValues(text),
  ...PLACES.flatMap(([place, label]) => valuesAt(text, place, label)),
  ...cookies(text),
];
