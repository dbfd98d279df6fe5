import { CHARACTER, DOUBLE_QUOTED, type Language, NAMED_EXPECTATION, SLASH_COMMENTS } from '../language.ts';

export const go: Language = {
  files: /\.go$/,
  comments: SLASH_COMMENTS,
  strings: [DOUBLE_QUOTED, CHARACTER, /`[^`]*`?/],
  signs: [
    {
      rule: 'silenced-check',
      view: 'comments',
      pattern: /\/\/ ?(?:nolint\b|lint:(?:file-)?ignore|#nosec|revive:disable)/,
    },
    {
      rule: 'swallowed-error',
      only: 'source',
      pattern:
        /^[ \t]{0,40}(?:_ = (?:err\b|(?![\w.]{0,80}\.(?:Close|Rollback|Remove\w{0,3})\()[\w.]{1,80}\()|\w{1,40}, _ :?= (?!range\b|\w{1,20}\.(?:Cut\w{0,6}|Load|Decode\w{0,20})\()[\w.]{1,80}\w\()/,
    },
    { rule: 'swallowed-error', pattern: /^[ \t]{0,40}(?:_ = )?recover\(\)|\{ ?(?:_ = )?recover\(\) ?;? ?\}/ },
    {
      rule: 'skipped-test',
      only: 'tests',
      pattern: /\b(?:t|b|tb|T\(\))\.Skip(?:f|Now)?\(|\b[FPX](?:It|Describe|Context)\(/,
    },
    {
      rule: 'loosened-check',
      only: 'tests',
      pattern: /\bfunc TestMain\((?!(?:(?!\nfunc )[\s\S]){0,2000}?(?:\.Run\(\)|\(m[,)]))/,
    },
    {
      rule: 'test-detection',
      only: 'source',
      view: 'plain',
      pattern:
        /\btesting\.Testing\(\)|\bflag\.Lookup\("test\.|\bos\.Args\[0\].{0,20}"[._]test|\b(?:Getenv|LookupEnv)\("(?:CI|GITHUB_ACTIONS|GO_TEST\w*|TESTING)"|\bGetenv\("\w{1,30}"\) [!=]= "test"/,
    },
    { rule: 'weakened-test', only: 'tests', pattern: /\bt :?= (?:&testing\.T\{|new\(testing\.T\))/ },
  ],
  handlers: [
    /\b(?<name>err|\w{1,30}Err) != nil \{/,
    /\b(?:(?<name>\w{1,20}) := recover\(\); \w{1,20}|recover\(\)) != nil \{/,
  ],
  test: /\bfunc (?:\([^()\n]{0,60}\) )?(?:Test|Example|Fuzz)(?![a-z]|Main\b)\w*|\bt\.Run\(" *"/,
  obstacles: [/\bfunc \(\w|\bif [^{]{0,200}\{/],
  credentials: [],
  exit: /\b(?:os|syscall)\.Exit\(0\)/,
  assertions: [
    /\bif (?<only>[^\n]{1,300}) \{\s{1,40}(?:t|b|tb)\.(?:Error|Fatal|Fail)/,
    /\b(?:assert|require)\.\w{1,40}\(|\bExpect\(/,
    NAMED_EXPECTATION,
  ],
  tables: [
    /\]struct ?\{[^{}]{0,1000}\}\{/,
    /\b(?:tests|\w{0,20}[cC]ases) :?= (?:\[\]|map\[\w{1,20}\])(?!struct)\w{1,40}\{/,
  ],
  exclusion: /^\/\/(?:go:build| ?\+build) .*/,
};
