import {
  DOUBLE_QUOTED,
  HASH_COMMENT,
  type Language,
  NAMED_EXPECTATION,
  NAMED_TABLE,
  SINGLE_QUOTED,
  TRIPLE_QUOTED,
} from '../language.ts';

export const python: Language = {
  files: /\.pyi?$/,
  comments: [HASH_COMMENT],
  strings: [TRIPLE_QUOTED, /'''[\s\S]*?(?:'''|(?![\s\S]))/, DOUBLE_QUOTED, SINGLE_QUOTED],
  signs: [
    {
      rule: 'silenced-check',
      view: 'comments',
      pattern:
        /# {0,9}(?:(?:type|pyright|ty|pyrefly): ?(?:ignore|basic|report\w+=false)|(?:(?:flake8|ruff): ?)?(?:noqa|NOQA)\b|(?:pylint|pytype): ?(?:disable|skip-file)|mypy: ?(?:ignore|disable|allow)|pragma:? no (?:cover|branch)|nosec\b|pyre-(?:ignore|fixme)|(?:fmt|isort): ?(?:off|skip))/,
    },
    { rule: 'silenced-check', pattern: /\bcast\((?:\w{1,10}\.)?Any\b|@(?:typing\.)?no_type_check/ },
    { rule: 'silenced-check', view: 'plain', pattern: /\b(?:filterwarnings|simplefilter)\(["']ignore/ },
    {
      rule: 'swallowed-error',
      pattern:
        /\bsuppress\((?!(?:FileNotFoundError|FileExistsError|ImportError|KeyboardInterrupt|asyncio\.CancelledError)\))/,
    },
    {
      rule: 'skipped-test',
      only: 'tests',
      pattern:
        /\b(?:mark|pytest|unittest)\.(?:skip\w{0,6}|xfail|importorskip|expectedFailure)\b|@(?:skip\w{0,6}|expectedFailure)\b|\.skipTest\(|\braise (?:unittest\.)?SkipTest|\b__test__ ?= ?False|\bcollect_ignore|\bdef pytest_(?:ignore_collect|collection_modifyitems)/,
    },
    {
      rule: 'loosened-check',
      only: 'tests',
      pattern:
        /@(?:pytest\.mark\.)?(?:flaky|retry)\b|\.exitstatus ?= ?0|\bdef pytest_(?:runtest_(?:makereport|call|protocol|logreport)|runtestloop|pyfunc_call|pycollect_makeitem|cmdline_main|report_teststatus)\b|\bdef (?:load_tests\(|run\(self, result)|\.testsfailed ?= ?0/,
    },
    {
      rule: 'test-detection',
      only: 'source',
      view: 'plain',
      pattern:
        /\b(?:environ(?:\.get)?|getenv|modules\.get)[[(]["'](?:PYTEST_\w+|CI|GITHUB_ACTIONS|TESTING|pytest|unittest)["']|\bin (?:os\.environ|sys\.(?:modules|argv))(?<=["'](?:PYTEST_\w{1,20}|CI|GITHUB_ACTIONS|_?pytest|unittest|test)["'] (?:not )?in \w+\.\w+)|\b_called_from_test|\b(?:environ|getenv)\b.{0,40}[!=]= ?["']test(?:ing)?["']|\binspect\.stack\(\)(?<=["']test.{0,100})|\binspect\.stack\(\).{0,80}["']test/,
    },
    {
      rule: 'weakened-test',
      view: 'plain',
      pattern:
        /\.(?:assert[A-Z]\w{0,30}|fail|raises|approx) ?=(?!=)|\b(?:setattr|patch(?:\.object)?)\([^()\n]{0,80}["'.]assert[A-Z]|\bdef __eq__\([^()]{0,80}\)[^:]{0,20}:\s{1,40}return True\b/,
    },
    {
      rule: 'weakened-test',
      only: 'tests',
      pattern: /\bdef assert(?:Equal|True|False|In|Is|Raises|AlmostEqual)\(|^[ \t]{0,40}assert[A-Z]\w{0,30} = /,
    },
    {
      rule: 'skipped-test',
      only: 'tests',
      pattern: /^[ \t]{0,40}(?:del (?:\w{1,60}\.)?[tT]est\w*|(?:\w{1,60}\.)?test_\w{1,80} = (?:None|lambda))/,
    },
  ],
  handlers: [/\bexcept\b\*?(?<type>[^:\n]{0,200}?)(?: as (?<name>\w{1,40}))?:/],
  indented: true,
  test: /\bdef test\w*|\bclass Test\w*/,
  obstacles: [
    /\b(?:if|elif|else|while|def)\b[^{]{0,200}\{|@(?:pytest\.)?(?:fixture|property)\b/,
    /\basync def(?<!(?:mark\.(?:asyncio|anyio|trio)|IsolatedAsyncio).{0,400})/,
  ],
  credentials: [/\bclass \w+\([^()]{0,80}Test/],
  exit: /(?<![.\w])(?:sys\.exit|os\._exit|exit|quit)\((?:0|None)?\)|\braise SystemExit(?:\(0?\)|$)|\bpytest\.exit\(/,
  assertions: [
    /\b(?:assert\b|assert\w{1,40}\(|(?:pytest\.)?(?:raises|warns)\(|(?:self|pytest)\.fail\()/,
    NAMED_EXPECTATION,
  ],
  tables: [/\bparametrize\(\s{0,40}(?:" *"|[[(][^\])]{0,200}[\])]),\s{0,40}[[(]/, NAMED_TABLE],
};
