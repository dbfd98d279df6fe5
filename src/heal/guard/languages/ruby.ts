import {
  DOUBLE_QUOTED,
  HASH_COMMENT,
  type Language,
  NAMED_EXPECTATION,
  NAMED_TABLE,
  SINGLE_QUOTED,
} from '../language.ts';

export const ruby: Language = {
  files: /\.(?:rb|rake)$/,
  comments: [HASH_COMMENT, /^=begin[\s\S]*?(?:^=end|(?![\s\S]))/],
  strings: [
    DOUBLE_QUOTED,
    SINGLE_QUOTED,
    /<<[~-]["']?(?<tag>[A-Z_]{1,30})\b[\s\S]*?(?:^[ \t]*\k<tag>$|(?![\s\S]))/,
    /\/(?<=[(,=~] ?\/)(?:\\.|[^/\\\n]){1,300}\//,
  ],
  signs: [
    {
      rule: 'silenced-check',
      view: 'comments',
      pattern: /# {0,9}(?:(?:rubocop|standard) ?: ?(?:disable|todo)|:nocov:|typed: (?:false|ignore)|steep:ignore)/,
    },
    { rule: 'silenced-check', pattern: /\bT\.unsafe\(/ },
    {
      rule: 'swallowed-error',
      pattern: /[^\s;] rescue (?!raise\b|fail\b|abort\b|retry\b)|\bsuppress\((?:StandardError|Exception)\)/,
    },
    {
      rule: 'skipped-test',
      only: 'tests',
      pattern:
        /(?:^|[{;])[ \t]{0,40}(?:(?:RSpec\.)?[xf](?:it|describe|context|specify|example|scenario)|skip|pending|omit)\b(?! ?[=.:])|, ?(?::(?:skip|focus|pending)\b|(?:skip|focus|pending): ?(?:true|"))(?=.{0,200}\bdo$)|\bfilter_run_excluding\b/,
    },
    {
      rule: 'loosened-check',
      only: 'tests',
      pattern: /, ?retry: ?[1-9](?=.{0,200}\bdo$)|\bMinitest::Retry\.use|\bdefault_retry_count\b/,
    },
    {
      rule: 'test-detection',
      only: 'source',
      view: 'plain',
      pattern:
        /\benv\.test\?|\bdefined\?[( ](?:::)?(?:RSpec|Minitest)|\bENV(?:\[|\.fetch\(|\.key\?\()["'](?:CI|GITHUB_ACTIONS)["']|\b(?:ENV\[["']\w{1,20}["']\]|Rails\.env) ?[!=]= ?["']test["']/,
    },
    { rule: 'weakened-test', only: 'tests', pattern: /\bdef (?:assert(?:_equal|_nil|_raises)?|refute|expect)\b/ },
    {
      rule: 'skipped-test',
      only: 'tests',
      pattern: /^(?:__END__|return\b|(?:if false|unless true)\b|private(?=\s{1,40}def test_))/,
    },
  ],
  handlers: [/^[ \t]{0,80}rescue\b(?<type>[^=\n;]{0,200})(?:=> ?(?<name>\w{1,40}))?/],
  indented: true,
  test: /^[ \t]{0,80}(?:def test_\w*|[xf]?(?:it|specify|test|scenario|example)[ (](?:" *"|\{|do\b))/,
  obstacles: [/\b(?:if|unless|else|while|def)\b[^{]{0,200}\{/],
  credentials: [/\bclass [\w:]+ < [\w:]*Test/],
  exit: /(?<![.\w:])(?:(?:Kernel|Process)\.)?exit!?(?:[( ](?:0|true)\)?)?(?= *$| if | unless | ?[;}])/,
  assertions: [
    /(?<![.\w])(?:expect ?[({]|is_expected\b|(?:assert|refute)\w{0,40}[ (])/,
    /\.(?:must|wont)_\w{1,30}|\.should\b/,
    NAMED_EXPECTATION,
  ],
  tables: [NAMED_TABLE],
};
