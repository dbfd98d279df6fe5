import {
  CHARACTER,
  DOUBLE_QUOTED,
  type Language,
  NAMED_EXPECTATION,
  SLASH_COMMENTS,
  TRIPLE_QUOTED,
} from '../language.ts';

export const csharp: Language = {
  files: /\.cs$/,
  comments: SLASH_COMMENTS,
  strings: [TRIPLE_QUOTED, /@\$?"(?:""|[^"])*"?/, DOUBLE_QUOTED, CHARACTER],
  signs: [
    {
      rule: 'silenced-check',
      pattern: /#(?:pragma warning|nullable) disable|\bSuppressMessage(?:Attribute)?\(|\bExcludeFromCodeCoverage\b/,
    },
    { rule: 'silenced-check', view: 'comments', pattern: /\/\/ ?(?:ReSharper disable|NOSONAR)/ },
    {
      rule: 'skipped-test',
      only: 'tests',
      pattern:
        /\[(?:Fact|Theory|InlineData|TestCase)\([^\]]{0,200}\b(?:Skip|Ignore) ?=|[[,] ?(?:Ignore|Explicit)[\](]|\bAssert\.(?:Ignore|Inconclusive|Pass|Skip\w{0,6})\(|\bSkip\.If(?:Not)?\(|#if false/,
    },
    { rule: 'loosened-check', only: 'tests', pattern: /[[,] ?Retry(?:Fact|Theory)?[\](]/ },
    {
      rule: 'test-detection',
      only: 'source',
      view: 'plain',
      pattern:
        /\b(?:Contains|StartsWith)\("(?:[xXnN][uU]nit|testhost|Microsoft\.VisualStudio\.Test)|\bGetEnvironmentVariable\("(?:CI|GITHUB_ACTIONS|TF_BUILD)"|\bIsEnvironment\("Test|#if !?(?:UNIT_?)?TEST/,
    },
    { rule: 'weakened-test', only: 'tests', pattern: /\bclass Assert\b|\busing Assert =/ },
  ],
  handlers: [/\bcatch\s{0,40}(?:\((?<type>[\w.]{1,200})(?: (?<name>\w{1,40}))?\)\s{0,40})?\{/],
  test: /\[(?:Retry)?(?:Fact|Theory|Test|TestCase|(?:Data)?TestMethod)\b[\s\S]{0,1500}?\b(?:void|Task) \w+/,
  obstacles: [/\b(?:abstract|private)\b|\basync void\b|\[Conditional\(/],
  credentials: [/\bpublic\b|\[TestClass\b/],
  exit: /\bEnvironment\.Exit\(0\)/,
  assertions: [
    /\b\w{0,10}Assert\.(?!Ignore|Inconclusive|Pass|Skip)\w{1,40}[(<]|\.Verify\(/,
    /^[ \t]{0,40}\w[^\n]{0,200}\.Should\w{0,30}\(/,
    /(?<=\[)(?:InlineData|TestCase|DataRow)\(/,
    NAMED_EXPECTATION,
  ],
  tables: [],
  exclusion: /\[ExpectedException|^[ \t]{0,40}#if\b.*/,
};
