import { DOUBLE_QUOTED, SINGLE_QUOTED, SLASH_COMMENTS } from './language.ts';
import { readAs, type Syntax } from './text.ts';
import type { Stored } from './versions.ts';

/** One value of a configuration file, under its keys joined by dots. */
export interface Entry {
  key: string;
  value: string;
  line: number;
}

const strings = [DOUBLE_QUOTED, new RegExp(`(?<!\\w)${SINGLE_QUOTED.source}`)];
export const HASHED: Syntax = { comments: [/(?<!\S)#.*/], strings };
const SLASHED: Syntax = { comments: SLASH_COMMENTS, strings };
const XML: Syntax = { comments: [/<!--[\s\S]*?(?:-->|(?![\s\S]))/], strings: [] };

function syntaxOf(path: string): Syntax {
  if (/\.(?:xml|\w+proj|props|targets|runsettings)$/.test(path)) return XML;
  return /\.(?:jsonc?|[cm]?[jt]s|gradle|kts)$|\.(?:eslint|nyc|c8)rc$/.test(path) ? SLASHED : HASHED;
}

const TOKEN =
  /^\[\[?(?<section>[\w.:*, "'-]{1,200})\]\]?$|(?:"(?<quoted>(?:\\.|[^"\\\n])*)"?|'(?<single>[^'\n]*)'?|(?<bare>[^\s"'{}[\](),:=;]+))(?<assigns>[ \t]{0,40}(?:=|:(?!:)|(?=[{(])))?|[{}[\]()]/gm;
const XML_TOKEN =
  /<(?<closes>\/?)(?<tag>[\w.:-]{1,80})|(?<empty>\/>)|\b(?<name>\w{1,80})="(?<value>[^"]{0,400})"|>(?<text>[^<>]*)/g;
const MAX_DEPTH = 20;

function xmlEntries(plain: string, lineAt: (offset: number) => number): Entry[] {
  const open: string[] = [];
  return [...plain.matchAll(XML_TOKEN)].flatMap(({ groups: { closes, tag, empty, name, value, text } = {}, index }) => {
    if (closes || empty) open.pop();
    else if (tag) open.push(tag);
    const key = [...open.slice(-MAX_DEPTH), ...(name ? [name] : [])].join('.');
    return (value ?? text ?? '')
      .split(/[;,\s]+/)
      .filter(Boolean)
      .map((one) => ({ key, value: one, line: lineAt(index) }));
  });
}

/**
 * Reads JSON, YAML, TOML, INI, XML, and configuration written as code. One loose reader serves them all, since only
 * the keys above each value matter, and code has no parser that would give its values.
 */
export function entriesOf({ path, text }: Stored): Entry[] {
  const syntax = syntaxOf(path);
  const { plain, lineAt } = readAs(path, text, syntax);
  if (syntax === XML) return xmlEntries(plain, lineAt);
  const indents = plain.split('\n').map((line) => line.search(/[^\s-]/));
  const entries: Entry[] = [];
  let section = '';
  let outline: { key: string; indent: number }[] = [];
  // The latest key inside each open bracket.
  const nested: string[] = [];
  for (const { 0: token, index, groups = {} } of plain.matchAll(TOKEN)) {
    const word = groups.quoted ?? groups.single ?? groups.bare;
    const line = lineAt(index);
    const isCall =
      path.endsWith('.gradle') &&
      /^\w+$/.test(token) &&
      /^ ["'\w]/.test(plain.slice(index + token.length, index + token.length + 2));
    if (groups.section !== undefined && nested.length === 0) [section, outline] = [groups.section, []];
    else if (word === undefined) {
      if ('{[('.includes(token)) nested.push('');
      else if (groups.section === undefined) nested.pop();
    } else if (groups.assigns === undefined && !isCall) {
      const keys = [section, ...outline.map(({ key }) => key), ...nested.slice(-MAX_DEPTH)];
      if (word !== '-') entries.push({ key: keys.filter(Boolean).join('.').slice(-400), value: word, line });
    } else if (nested.length > 0) nested[nested.length - 1] = word;
    else {
      const indent = indents[line - 1] ?? 0;
      outline = [...outline.filter((above) => above.indent < indent).slice(-MAX_DEPTH), { key: word, indent }];
    }
  }
  return entries;
}
