import type { Syntax } from './text.ts';

/** Something that a fix may not add. */
export interface Sign {
  rule: 'swallowed-error' | 'silenced-check' | 'skipped-test' | 'weakened-test' | 'test-detection' | 'loosened-check';
  pattern: RegExp;
  /** The view that is searched. A match in `plain` may reach into a string, but has to start in code. */
  view?: 'comments' | 'plain';
  only?: 'tests' | 'source';
  /** The files in which it means that, if not all of the language's. */
  files?: RegExp;
}

/** All that the guard knows of a language. Patterns search the code without its comments and strings. */
export interface Language extends Syntax {
  files: RegExp;
  signs: Sign[];
  /** The start of an error handler, up to its `{` or the end of its heading. Groups: `type` and `name` of the error. */
  handlers: RegExp[];
  /** Handlers' bodies are told by their indentation. */
  indented?: boolean;
  /** The start of a test, through its name. */
  test: RegExp;
  /** What keeps a test from running when it is new in its surroundings: `class A { private void a`, on one line. */
  obstacles: RegExp[];
  /** What a runner knows a test by, and so may not go from its surroundings. */
  credentials: RegExp[];
  /** A call that ends the program with success. */
  exit: RegExp;
  /** The start of an assertion, which runs to the end of its statement. A group `only` narrows it. */
  assertions: RegExp[];
  /** Up to the bracket that opens a table of cases. */
  tables: RegExp[];
  /** Up to the `{` of tests that live in a source file. */
  inlineTests?: RegExp;
  /** Fine on a new test, but takes an existing one out of the run or turns it round. Searched as written. */
  exclusion?: RegExp;
}

export const SLASH_COMMENTS = [/\/\/.*/, /\/\*[\s\S]*?(?:\*\/|(?![\s\S]))/];
export const HASH_COMMENT = /#.*/;
export const DOUBLE_QUOTED = /"(?:\\[\s\S]|[^"\\\n])*"?/;
export const SINGLE_QUOTED = /'(?:\\[\s\S]|[^'\\\n])*'?/;
export const TRIPLE_QUOTED = /"""[\s\S]*?(?:"""|(?![\s\S]))/;
export const CHARACTER = /'(?:\\.[^'\n]{0,8}|[^'\\\n])'/;

/** A list named for the cases in it. */
export const NAMED_TABLE =
  /\b(?:\w{0,30}(?:[cC]ases|CASES)|tests|table|examples|fixtures|scenarios) ?= ?(?:vec!|&)?[[({]/;
/** A value named for being expected. */
export const NAMED_EXPECTATION = /\b(?:[eE]xpected|EXPECTED|want)\w{0,30} ?:?=(?![=>])/;
