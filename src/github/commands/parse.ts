import MarkdownIt from 'markdown-it';

/** The commands that the review never answers. They are for the App, or the workflow that heals. */
export const APP_VERBS = ['heal', 'stop', 'verify', 'apply-patch', 'review'];

export interface Command {
  /** In lower case; empty if there is none. */
  verb: string;
  /** The id of the finding that the command names. */
  id?: string;
  rest: string;
}

/** The lines of a comment that its author says: none from a quote, a list, code or HTML. */
function spokenLines(body: string): string[] {
  const tokens = new MarkdownIt({ html: true }).parse(body, {});
  let quotes = 0;
  return tokens.flatMap((token, index) => {
    if (token.type === 'html_block') {
      quotes += token.content.split(/<blockquote/i).length - token.content.split(/<\/blockquote/i).length;
    }
    const opening = tokens[index - 1];
    if (opening?.type !== 'paragraph_open' || opening.level > 0 || quotes > 0) return [];
    const parts = (token.children ?? []).map(({ type, content, markup }) => {
      if (type === 'softbreak' || type === 'hardbreak') return '\n';
      return type === 'text' ? content : markup + content.replaceAll('\n', ' ') + (content && markup);
    });
    return parts.join('').split('\n');
  });
}

export const isBareApply = ({ verb, id, rest }: Command): boolean => verb === 'apply' && !id && !rest;

/** The commands in a comment: lines that start with `/driftmend`. */
export function parseCommands(body: string): Command[] {
  if (!/\/driftmend/i.test(body)) return [];
  return spokenLines(body).flatMap((line) => {
    const [name, verb = '', ...words] = line.trim().split(/\s+/);
    if (name?.toLowerCase() !== '/driftmend') return [];
    // `apply` with a finding's id is the review's, and with a patch's it is healing's.
    if (/^apply `?patch-/i.test(`${verb} ${words[0]}`)) return [{ verb: 'apply-patch', rest: words.join(' ') }];
    const id = /^`?([0-9a-f]{8}(?:-\d+)?)`?[:,.]?$/i.exec(words[0] ?? '')?.[1]?.toLowerCase();
    return [{ verb: verb.toLowerCase().replace(/[:.]$/, ''), id, rest: words.slice(id ? 1 : 0).join(' ') }];
  });
}
