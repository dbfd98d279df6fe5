import {
  DOUBLE_QUOTED,
  type Language,
  NAMED_EXPECTATION,
  NAMED_TABLE,
  SINGLE_QUOTED,
  SLASH_COMMENTS,
} from '../language.ts';

export const javascript: Language = {
  files: /\.(?:[cm]?[jt]sx?|vue|svelte)$/,
  comments: SLASH_COMMENTS,
  strings: [
    DOUBLE_QUOTED,
    // An apostrophe in JSX text opens no string.
    new RegExp(`(?<!\\w)${SINGLE_QUOTED.source}`),
    /`(?:\\[\s\S]|\$\{[^{}\n]{0,200}\}|[^`\\])*`?/,
    /\/(?<=(?:[(,=:[!&|?;{]|=>|return|^)[ \t]{0,40}\/)(?:\\.|\[(?:\\.|[^\]\\\n]){0,100}\]|[^/\\[\n]){1,300}\//,
  ],
  signs: [
    { rule: 'silenced-check', view: 'comments', pattern: /(?:\/\/|\*) {0,9}@ts-(?:ignore|nocheck)/ },
    { rule: 'silenced-check', view: 'comments', pattern: /(?:\/\/|\*) {0,9}@ts-expect-error/ },
    {
      rule: 'silenced-check',
      view: 'comments',
      pattern:
        /\/[/*]\s{0,9}(?:(?:es|ox|style)lint-disable|eslint [\w@/-]{1,80}: ?["']?(?:off|0)|(?:biome|prettier|deno-lint|deno-fmt)-ignore|tslint:disable|jshint ignore|(?:istanbul|c8|v8|node:coverage) (?:ignore|disable)|\$Flow(?:FixMe|Ignore|ExpectedError)|@noflow|NOSONAR|nosemgrep)/,
    },
    {
      rule: 'silenced-check',
      only: 'source',
      files: /\.(?:[cm]?tsx?|vue|svelte)$/,
      pattern: /\bas (?:any|never|unknown as)\b|[=(,] ?<any>|: ?any\b(?![.(])/,
    },
    {
      rule: 'swallowed-error',
      pattern:
        /\.catch\(\s{0,40}(?:(?:_\.)?noop|console\.\w+|(?:async )?(?:\([^()\n]{0,40}\)|\w{1,40}) ?=>\s{0,40}(?:null|undefined|void 0|true|false|\d+|" *"|\[\]|\(\{\}\)|console\.\w+\([^()\n]{0,200}\)))\s{0,40}\)/,
    },
    {
      rule: 'swallowed-error',
      view: 'plain',
      pattern:
        /\.(?:on|once)\(["'](?:uncaughtException|unhandledRejection)["'], ?(?:\(\w{0,20}\)|\w{1,20}) ?=> ?(?:\{\s{0,40}\}|console\.)/,
    },
    {
      rule: 'skipped-test',
      only: 'tests',
      pattern:
        /\b(?:it|test|describe|context|suite|specify|t|this|ctx)(?:\.\w{1,20}){0,2}(?:\.(?:skip|only|todo|failing|fails|fixme|skipIf|runIf)\b|\[" {4}"\])|(?<![.\w])(?:x(?:it|test|describe|context|specify)|f(?:it|describe))(?:\.each\b|\(\s{0,40}")|^[ \t]{0,40}pending\(|", ?\{[^{}\n]{0,80}\b(?:skip|only|todo): ?(?!false)\S/,
    },
    {
      rule: 'loosened-check',
      only: 'tests',
      pattern: /\b(?:jest\.retryTimes|this\.retries)\(|(?:", ?|\.configure\()\{[^{}\n]{0,80}\bretr(?:y|ies): ?[1-9]/,
    },
    {
      rule: 'test-detection',
      only: 'source',
      view: 'plain',
      pattern:
        /\benv(?:\.|\[["'])(?:JEST_WORKER_ID|VITEST\w*|NODE_TEST_CONTEXT|CI|GITHUB_ACTIONS|TESTING|IS_TEST)\b|\b(?:env\[["']NODE_ENV["']\]|NODE_ENV|env\.MODE|npm_lifecycle_event) ?[!=]==? ?["'`]test|[!=]==? ?process\.env\.NODE_ENV(?<=test["'].{22,25})|\btypeof (?:jest|vi|describe|it|expect|jasmine)\b ?[!=]=|\b(?:global(?:This)?|window)\.(?:jest|Cypress|describe|__vitest\w*)\b|\b(?:argv|stack)\b.{0,60}["'/.](?:jest|mocha|vitest|test|spec)[."'/]/,
    },
    {
      rule: 'weakened-test',
      view: 'plain',
      pattern:
        /\b(?:assert(?:\.strict)?\.\w{1,30}|(?:global(?:This)?|window)\.(?:expect|assert|it|test|describe)|require\(["'](?:node:)?assert[\w/]*["']\)\.\w{1,30}) ?=(?![=>])(?! ?(?:require\(|chai\.|expect\b))|\b(?:mock|spyOn|stub|method)\((?:assert\b|["'](?:node:)?(?:assert|chai)\b)|\bexpect\.extend\(\{\s{0,40}to(?:Be|Equal|StrictEqual|Throw|Contain|Match)\b/,
    },
    {
      rule: 'weakened-test',
      only: 'tests',
      pattern:
        /\bfunction (?:expect|assert|it|test|describe)\(|(?<![.\w])(?:expect|assert|it|test|describe) = (?:(?:async )?(?:\([^()]{0,80}\)|\w{1,20}) ?=>|function\b|\{|new Proxy|(?:jest|vi)\.fn)/,
    },
    { rule: 'skipped-test', only: 'tests', pattern: /^(?:if ?\(.{0,200}\) ?)?return\b/ },
  ],
  handlers: [
    /(?<![.\w])catch\s{0,40}(?:\((?<name>\w{0,40})[^()\n]{0,80}\)\s{0,40})?\{/,
    /\.catch\(\s{0,40}(?:async )?(?:function ?)?\(?(?<name>\w{0,40})(?:: \w{1,20})?\)? ?(?:=> ?)?\{/,
  ],
  test: /(?<![.\w])(?:Deno\.|t\.)?[xf]?(?:it|test|specify)(?:\.(?!describe|step)\w{1,20}){0,2}(?:\(\s{0,40}" *"|(?<=each)[("])/,
  obstacles: [
    /(?:\b(?:if|while) ?\((?:[^()]|\([^()]{0,80}\)){0,200}\)|\belse|&&|\|\||\?) (?:\{|(?:it|test|describe)\b)/,
    /\bfunction \w+ ?\([^()]{0,80}\) \{|\w = (?:async )?\(\) => |\bset(?:Timeout|Immediate)\( ?(?:\(|function)|\[\]\.forEach/,
  ],
  credentials: [],
  exit: /\bprocess\.(?:(?:exit|reallyExit)\( ?0? ?\)|exitCode ?= ?0|exit ?=(?!=))|\b(?:Deno|Bun)\.exit\(0?\)/,
  assertions: [
    /(?<![.\w])(?:expect(?:\.soft|TypeOf)?|assert\w{0,30}(?:\.\w{1,30}){0,2}|t\.(?!end|plan|test|log|comment|teardown|mock|skip|diagnostic|timeout)\w{1,30}(?:\.\w{1,30})?)\(/,
    /^[ \t]{0,40}\w[^\n]{0,200}\.should[.(]/,
    NAMED_EXPECTATION,
  ],
  tables: [/\.(?:each|for)\(\s{0,40}\[/, NAMED_TABLE],
};
