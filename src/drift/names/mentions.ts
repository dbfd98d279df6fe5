import type { Document } from '../../instructions/document.ts';
import { inlinesOf } from '../../instructions/inline.ts';
import { memoized } from '../../memoized.ts';
import { isShellOrPlain, linesOf } from '../references/extract.ts';
import type { Span } from '../references/reference.ts';
import type { Definition, Kind } from './definitions.ts';

/** Words of a document that may name something in the code. */
export interface Mention extends Span {
  document: Document;
  /** As a definition would have it. */
  name: string;
  /** What it could be, going by how it is written. */
  kinds: Kind[];
  /** The words before it in a command line. */
  after: string[];
  setting: Setting;
}

/** `span` is a code span, `shell` a block of commands or plain text, `source` any other block. */
type Setting = 'prose' | 'span' | 'shell' | 'source';

const TOKEN = /(?<![\w/@~\\-])(?:--|\/)?[A-Za-z_](?:[\w-]|[/:.](?=[\w{<:])|(?<=\/)[{<:]\w+[}>]?)*/g;
const FILE_NAME =
  /\.(?:\w{1,2}|[cm]?[jt]sx?|json\w?|ya?ml|toml|md\w|html|s?css|[ch]pp|java|kts|swift|php|sql|txt|log|csv|xml|vue|svelte|astro|proto|png|svg|lock|ini|env)$/;
/** No ordinary word is written like this. */
const COMPOUND = /^(?=.*[a-z\d][A-Z]|.*[A-Z]{2}[a-z]{2}|.*[A-Za-z\d]_[A-Za-z\d])\w+$/;
const CONSTANT = /^[A-Z\d]+(?:_[A-Z\d]+)+$/;
/** `PascalCase` and `snake_case` say how names are written, whichever file once spelled them too. */
const LETTER_CASE = /^(?:upper|lower|screaming)?[_-]?(?:camel|pascal|snake|kebab|title)[_-]?case$/i;
const ASSIGNMENT = /^\s*(?:export )?[A-Z][A-Z\d_]*=["']?$/;
const PROMPT_NOUN = /^\W{0,4}(?:sub-?)?(?:agent|skill|command)\b|\b(?:agent|skill|subagent_type)s?\W{1,5}$/i;
const SCRIPT_RUNNER = /^(?:npm|pnpm|yarn|bun|make|just|task|mise)$/;

function kindsOfWord(word: string, setting: Setting, before: string, rest: string): Kind[] {
  const isWhole = setting === 'span' && before === '' && /^(?:$|\()/.test(rest);
  if (LETTER_CASE.test(word) && !rest.startsWith('(')) return [];
  // What a sample gives a variable is the reader's to fill in.
  if (setting === 'shell' && ASSIGNMENT.test(before)) return [];
  if (CONSTANT.test(word)) return ['symbol', 'key', 'variable'];
  if (!COMPOUND.test(word)) {
    if (!isWhole) return [];
    if (word.includes('-')) return ['key', 'command', 'program'];
    return rest !== '' || /^[A-Z][a-z]/.test(word) ? ['symbol'] : ['command', 'program'];
  }
  // An example makes up its own variables and fields, so only what it calls or takes as a type counts.
  if (setting === 'source') return /^[(<]/.test(rest) || /^[A-Z]/.test(word) ? ['symbol'] : [];
  // Products are written like types.
  return setting === 'prose' && !word.includes('_') && !rest.startsWith('(') ? [] : ['symbol', 'key'];
}

function mentionsIn(document: Document, span: Span, setting: Setting): Mention[] {
  const source = document.markdown.lines[span.line - 1] ?? '';
  const isCommandLine = setting === 'span' || setting === 'shell';
  const mentions: Mention[] = [];
  for (const { 0: token, index } of span.text.matchAll(TOKEN)) {
    if (setting === 'prose' && !/[_/-]/.test(token) && span.text[index + token.length] !== '(') continue;
    const before = span.text.slice(Math.max(0, index - 200), index);
    const command = isCommandLine ? (before.split(/[|;&#(]|\$ /).at(-1) ?? '') : '';
    const after = command.split(/\s+/).filter((word) => /^[\w./][\w./@-]*$/.test(word));
    const add = (text: string, offset: number, kinds: Kind[], name = text): void => {
      const column = span.column + index + offset;
      if (kinds.length > 0) mentions.push({ document, text, name, kinds, after, setting, line: span.line, column });
    };
    if (token.startsWith('--')) {
      if (setting !== 'source') add(token, 0, ['flag'], token.slice(2));
    } else if (token.startsWith('/')) {
      if (setting === 'source' || FILE_NAME.test(token) || /[.<*})\]]$/.test(before)) continue;
      if (setting !== 'prose' || /[A-Z]{3} $/.test(before)) add(token, 0, ['route']);
      if (/^\/[\w-]+$/.test(token)) add(token, 0, ['prompt'], token.slice(1));
    } else if (!token.includes('/') && !SCRIPT_RUNNER.test(after[0] ?? '')) {
      const rest = span.text.slice(index + token.length, index + token.length + 2);
      if (rest.startsWith('/') && after.length === 0) continue;
      if (FILE_NAME.test(token) && !rest.startsWith('(')) continue;
      for (const { 0: word, index: offset } of token.matchAll(/[\w-]+/g)) {
        const end = index + offset + word.length;
        const next = span.text.slice(end, end + 2);
        // `ha_get_*` and `name_{id}` stand for many.
        if (
          /[_-]$/.test(word) ||
          (setting !== 'prose' && /^[*{]/.test(next)) ||
          (/[*}>]$/.test(before) && word.startsWith('_'))
        )
          continue;
        const kinds = kindsOfWord(word, setting, before + token.slice(0, offset), next);
        if (isCommandLine && word === token && /^[a-z][a-z\d-]+$/.test(word) && !before.includes('#')) {
          if (command.trim() === '' && next.startsWith(' ')) kinds.push('program');
          else if (after.length > 0 && /(?:^|\s)[^\s-]\S* $/.test(before)) kinds.push('command');
        }
        if (setting === 'prose' ? word.includes('-') : setting === 'span' && word === span.text) {
          const [start, stop] = [span.column + index, span.column + end];
          const beside = [source.slice(Math.max(0, start - 20), start), source.slice(stop, stop + 20)];
          if (beside.some((words) => PROMPT_NOUN.test(words)) || (setting === 'span' && word.includes('-')))
            kinds.push('prompt');
          if (setting === 'prose' && beside[0]?.endsWith('**') && beside[1]?.startsWith('**'))
            kinds.push('program', 'prompt');
        }
        add(word, offset, kinds);
      }
    }
  }
  return mentions;
}

export const mentionsOf = memoized((document: Document): Mention[] => {
  const { markdown } = document;
  return markdown.blocks.flatMap((block) => {
    if (block.kind === 'code') {
      const setting = isShellOrPlain(block) ? 'shell' : 'source';
      return linesOf(markdown, block).flatMap((span) => mentionsIn(document, span, setting));
    }
    return inlinesOf(markdown, block).flatMap((inline) =>
      inline.kind === 'link' ? [] : mentionsIn(document, inline, inline.kind === 'code' ? 'span' : 'prose'),
    );
  });
});

/** The last part of a route that is no parameter. */
export const lastSegment = (route: string): string => route.split('/').findLast((part) => /^\w/.test(part)) ?? '';

/** The word by which a definition and a mention of it find each other. */
export const keyOf = (name: string): string => (name.startsWith('/') ? lastSegment(name) : name).replaceAll('_', '-');

const routeShape = (route: string): string => route.replace(/[:{<][^/]*/g, ':').replace(/\/$/, '');

export function refersTo({ name, kinds }: Mention, definition: Definition): boolean {
  if (!kinds.includes(definition.kind)) return false;
  // A router is often mounted under a prefix.
  if (definition.kind === 'route') return routeShape(name).endsWith(routeShape(definition.name));
  return definition.kind === 'flag' ? keyOf(name) === keyOf(definition.name) : name === definition.name;
}
