import type { Reference, Span } from './reference.ts';
import { spell } from './words.ts';

const BRANCH = /[├└┣┗]|[|`+\\]--/;
const INDENT = /^(?:[\s│├└─┬┃┣┗━|>]|[`+\\]?-{1,4}(?=[\s-])|[`+\\]--|\p{Extended_Pictographic}\uFE0F?)*/u;
/** A branch that is a title with its folder in brackets. */
const TITLED = /^[^#(]{1,80}\((?<folder>[^\s()]{1,200}\/)\)/d;

/** Whether code lines draw folders: with branches, or by indenting names under a folder. */
export const isDrawing = (lines: readonly Span[]): boolean =>
  lines.some(({ text }, index) => {
    if (BRANCH.test(text)) return true;
    const indent = /^(\s*)\S+\/(?:\s|$)/.exec(text)?.[1];
    return indent !== undefined && (lines[index + 1]?.text.search(/\S/) ?? 0) > indent.length;
  });

/** The names in a directory drawing, each with the folders that it is drawn under, and the text that is no name. */
export function readDrawing(lines: readonly Span[]): { entries: Reference[]; rest: Span[] } {
  const entries: Reference[] = [];
  const rest: Span[] = [];
  const open: { indent: number; name: string }[] = [];
  for (const span of lines) {
    const indent = INDENT.exec(span.text)?.[0].length ?? 0;
    const label = span.text.slice(indent);
    if (label === '') continue;
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    const name = /^[^\s#,:（：，←]*/.exec(label)?.[0] ?? '';
    const isName = /[./]/.test(name) || /^(?:$|←|\s\s|\s[#←—–-])/.test(label.slice(name.length));
    const titled = isName ? undefined : TITLED.exec(label)?.indices?.groups?.folder;
    const [start, end] = titled ?? [0, name.length];
    const text = label.slice(start, end);
    const spelling = isName || titled ? spell({ text, line: span.line, column: indent + start }) : undefined;
    const parents = titled ? [] : open.map((parent) => parent.name);
    if (spelling) entries.push({ ...spelling, form: 'entry', parents });
    else rest.push({ text: label, line: span.line, column: indent });
    // A title's folder is spelled in full, so it hides what lies above it.
    open.push({ indent, name: titled ? `/${text}` : text });
  }
  return { entries, rest };
}
