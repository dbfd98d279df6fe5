import { Lexer, Parser } from 'yaml';
import { MAX_YAML_DEPTH } from '../limits.ts';

/**
 * Ask this before parsing YAML from a repository. The library recurses until the stack overflows and catches that,
 * but Node aborts if a pattern happens to be compiled at that moment.
 */
export function isNestedTooDeeply(text: string): boolean {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    // The parser moves on only as its tokens are taken.
    Array.from(parser.next(lexeme));
    if (parser.stack.length > MAX_YAML_DEPTH) return true;
  }
  return false;
}
