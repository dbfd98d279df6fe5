import {
  CHARACTER,
  DOUBLE_QUOTED,
  type Language,
  NAMED_EXPECTATION,
  SLASH_COMMENTS,
  TRIPLE_QUOTED,
} from '../language.ts';

export const java: Language = {
  files: /\.java$/,
  comments: SLASH_COMMENTS,
  strings: [TRIPLE_QUOTED, DOUBLE_QUOTED, CHARACTER],
  signs: [
    { rule: 'silenced-check', pattern: /@(?:[\w.]{1,60}\.)?Suppress(?:Warnings|FBWarnings|Lint)\b/ },
    {
      rule: 'silenced-check',
      view: 'comments',
      pattern: /\/[/*] ?(?:NOSONAR|NOPMD|CHECKSTYLE[:.] ?OFF|noinspection|spotless:off)/,
    },
    {
      rule: 'skipped-test',
      only: 'tests',
      pattern:
        /@(?:[\w.]{1,60}\.)?(?:Disabled\w{0,40}|Enabled(?:If|On|For)\w{0,40}|Ignore)\b|\bassume(?:True|False|That|NotNull)\(|\bAssumptions\.abort\(|@Test\([^()]{0,100}\benabled ?= ?false|\bnew SkipException\b/,
    },
    {
      rule: 'loosened-check',
      only: 'tests',
      pattern: /@(?:RetryingTest|RepeatedIfExceptionsTest)\b|\bretryAnalyzer ?=/,
    },
    {
      rule: 'test-detection',
      only: 'source',
      view: 'plain',
      pattern:
        /\b(?:forName|contains|startsWith)\("(?:org\.)?(?:junit|testng)|\bget(?:env|Property|Boolean)\("(?:CI|GITHUB_ACTIONS|surefire[\w.]*|org\.gradle\.test[\w.]*|test(?:ing|\.mode)?)"/,
    },
    {
      rule: 'weakened-test',
      only: 'tests',
      pattern: /\bvoid (?:assert(?:Equals|True|False|That|Null|NotNull|Same|ArrayEquals)|fail)\(/,
    },
  ],
  handlers: [/\bcatch ?\((?:final )?(?<type>[\w.| ]{1,200}) (?<name>\w{1,40})\)\s{0,40}\{/],
  test: /@(?:Parameterized|Repeated|Retrying)?Test\b[\s\S]{0,600}?\bvoid \w+/,
  obstacles: [/\b(?:private|abstract)\b|\bstatic void\b|@(?:Tag|Category)\(|\bclass \w+(?<!@Nested.{0,100})/],
  credentials: [/@RunWith\b|\bextends \w*Test/],
  exit: /\b(?:System\.exit|getRuntime\(\)\.(?:exit|halt))\(0\)/,
  assertions: [/\b(?:assert\w{0,40}|verify\w{0,30}|fail)\(|\bassert /, NAMED_EXPECTATION],
  tables: [/@(?:Csv|Value)Source\((?:\w{1,20} ?= ?)?\{/],
  exclusion: /@Test\(expected/,
};
