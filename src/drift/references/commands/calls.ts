import type { Command, SyntaxNode } from 'unbash';
import type { Document } from '../../../instructions/document.ts';
import { inlinesOf } from '../../../instructions/inline.ts';
import type { Block } from '../../../instructions/markdown.ts';
import { memoized } from '../../../memoized.ts';
import { isShell, isShellOrPlain, linesOf } from '../extract.ts';
import type { Span } from '../reference.ts';
import { type Invocation, invocationsOf } from './invocation.ts';

export const TOOL = /\b(?:p?npm|yarn|bun|make|just|gradlew?|task|mise) /;
const MAX_LINE = 2000;
/** The shell parser reads a nested command again at each level. */
const MAX_BRACKETS = 40;
/** Outside a shell block, a longer line that starts with "make" or "just" is a sentence. */
const MAX_PLAIN_WORDS = 2;

/** An invocation in a document. Its span runs from the tool to the name. */
export interface Call extends Invocation, Span {
  document: Document;
  block: Block;
  /** The folders that `cd` entered on the same line, in order. */
  cd: string[];
  /** Those entered on earlier lines of the block. Writers differ on whether they still hold. */
  earlier: string[];
}

/** The simple commands of a line. What a condition or a fallback guards is left out, since it may fail. */
function commandsIn(node: SyntaxNode): Command[] {
  if (node.type === 'Command') return [node];
  if (node.type === 'Statement') return commandsIn(node.command);
  if (node.type === 'Subshell' || node.type === 'BraceGroup') return commandsIn(node.body);
  if (node.type === 'AndOr' && node.operators.includes('||')) return [];
  const isList = ['Script', 'CompoundList', 'AndOr', 'Pipeline'].includes(node.type);
  return isList && 'commands' in node ? node.commands.flatMap(commandsIn) : [];
}

/** Blanks prompts and quote marks, and makes a variable of `<name>`, which would be two redirections. Keeps columns. */
const asShell = (text: string): string =>
  text
    .replace(/^[\s>]*(?:[$%❯] )?/, (prompt) => ' '.repeat(prompt.length))
    .replace(/<[^<>\s][^<>]{0,60}>/g, (slot) => '$'.padEnd(slot.length, '_'));

async function findCalls(document: Document): Promise<Call[]> {
  const { markdown } = document;
  const blocks = markdown.blocks.filter(
    (block) => isShellOrPlain(block) && linesOf(markdown, block).some(({ text }) => TOOL.test(text)),
  );
  if (blocks.length === 0) return [];
  const { parse } = await import('unbash');
  const calls: Call[] = [];
  for (const block of blocks) {
    const isCode = block.kind === 'code';
    const spans = isCode ? linesOf(markdown, block) : inlinesOf(markdown, block).filter(({ kind }) => kind === 'code');
    const entered: string[] = [];
    for (const { text, line, column } of spans) {
      if (text.length > MAX_LINE || !(TOOL.test(text) || /\bcd /.test(text))) continue;
      if (text.split(/[({]/).length > MAX_BRACKETS) continue;
      const earlier = entered.slice(-4);
      const cd: string[] = [];
      for (const { name, args } of commandsIn(parse(asShell(text)))) {
        if (!name) continue;
        const words = args.map((arg) => {
          const value = arg.type === 'Word' ? arg.value : arg.text;
          return { text: value, line, column: column + arg.pos + Math.max(0, arg.text.indexOf(value)) };
        });
        if (name.text === 'cd') cd.push(words[0]?.text ?? '~');
        const plainWords = words.filter((word) => /^\p{L}+[,.]?$/u.test(word.text)).length;
        if (isCode && !isShell(block) && /^(?:make|just)$/.test(name.text) && plainWords > MAX_PLAIN_WORDS) continue;
        // The options of a continued line are not all here.
        if (text.endsWith('\\')) continue;
        for (const invocation of invocationsOf(name.text, words)) {
          const written = text.slice(name.pos, invocation.name.column - column + invocation.name.text.length);
          const quote = /^["']/.exec(text.slice(name.pos + written.length))?.[0] ?? '';
          const span = { text: written + quote, line, column: column + name.pos };
          calls.push({ ...invocation, ...span, document, block, cd: [...cd], earlier });
        }
      }
      entered.push(...cd);
    }
  }
  return calls;
}

export const callsOf = memoized(findCalls);
