import { CHARACTER, type Language, NAMED_EXPECTATION, NAMED_TABLE, SLASH_COMMENTS } from '../language.ts';

export const rust: Language = {
  files: /\.rs$/,
  comments: SLASH_COMMENTS,
  strings: [/\br(?<fence>#{0,9})"[\s\S]*?(?:"\k<fence>|(?![\s\S]))/, /"(?:\\[\s\S]|[^"\\])*"?/, CHARACTER],
  signs: [
    {
      rule: 'silenced-check',
      pattern: /#!?\[(?:cfg_attr\([^\]\n]{0,80}, ?)?(?:allow|expect)\(|#\[rustfmt::skip|#\[coverage\(off/,
    },
    {
      rule: 'swallowed-error',
      only: 'source',
      pattern:
        /\blet _ = [\w.:!]{1,80}\((?![^;]{0,200}\?;)|^[ \t]{0,40}(?!let\b|return\b)[^=\s][^=\n]{0,200}\.ok\(\);|\bErr\(_\w{0,20}\) => (?:\(\)|Ok\(\(\)\)|Default::default\(\)|\d+|return Ok\(\(\)\))|\.unwrap_or_else\(\|_\w{0,20}\| (?:Default::default\(\)|\d+)\)|\b(?:parse(?:::<\w{1,20}>)?|from_str|read_to_string)\([^()\n]{0,80}\)\s{0,40}\.unwrap_or(?:_default\(|\(0)/,
    },
    {
      rule: 'skipped-test',
      pattern:
        /#\[(?:cfg_attr\([^\]\n]{0,80}, ?)?ignore\b|#!?\[cfg\((?:any\(\)|false|FALSE|all\(test, ?(?:any\(\)|false)\))\)\]/,
    },
    {
      rule: 'test-detection',
      only: 'source',
      view: 'plain',
      pattern:
        /\bcfg!\((?:not\()?test\)|#\[cfg\(not\(test\)\)\]|\b(?:var|var_os|option_env!)\("(?:CI|GITHUB_ACTIONS|RUST_TEST\w*|NEXTEST\w*)"/,
    },
    { rule: 'weakened-test', pattern: /\bmacro_rules! (?:assert(?:_eq|_ne)?|panic)\b/ },
  ],
  handlers: [/\bErr\((?<name>\w{1,20})\) (?:=>|= [^{\n]{1,200}) \{/],
  test: /#\[(?:\w{1,20}::)?(?:test|rstest)\b[^\]\n]{0,80}\][^{;]{0,300}?\bfn \w+|#\[cfg\(test\)\]\s{0,40}mod \w+(?=;)/,
  obstacles: [/#\[cfg\((?!test\))|\bfn \w+[^{]{0,200}\{|\bmacro_rules!/],
  credentials: [],
  exit: /\bexit\(0\)/,
  assertions: [/\b(?:debug_|prop_)?assert\w{0,30}!\(/, /#\[(?:case|test_case)\(|#\[should_panic/, NAMED_EXPECTATION],
  tables: [NAMED_TABLE],
  inlineTests: /#\[(?:cfg\(test\)|(?:\w{1,20}::)?test)\][^{;]{0,300}[{;]/,
  exclusion: /#\[should_panic|#!\[cfg\(.*/,
};
