/** How a test runner reports on its tests. Every pattern is tried on a line without its indentation. */
export interface Runner {
  /** The groups that matched, joined, are the name of a failed test. */
  failed: RegExp;
  /** Names the file, suite or test that encloses later failures. */
  scope?: RegExp;
  /** Scopes nest by indentation. */
  nested?: true;
  /** Names the package of the failures before it. */
  closing?: RegExp;
  /** Must match, or must not match, the line before. */
  after?: RegExp;
  notAfter?: RegExp;
  /** Failures count only from a line like this on. */
  since?: RegExp;
  /** A name runs on over the lines that are indented well beyond its first, and ends with a colon. */
  runsOn?: true;
  /** Shapes the name, in place of the joined groups. */
  name?: string;
  /** The group that matched is the name of a test that passed, or its last part. */
  passed?: RegExp;
  skipped?: RegExp;
  /** A line that counts tests, in words such as `3 passed` or `Skipped: 1`. A log's lines are added up. */
  totals?: RegExp;
  /** Such a line that a run which passes may not print at all. */
  totalsOnFailure?: RegExp;
  /** The runner counts nothing, so each of those lines stands for one test. */
  linePerTest?: true;
}

export const SEPARATOR = ' › ';

export const RUNNERS: Record<string, Runner> = {
  jest: {
    scope: /^(?:FAIL|PASS) {1,2}(\S.*?)(?: \(\d[^()]{0,40}\))?$/,
    failed: /^● (?!Console$|(?:Validation|Deprecation) Warning|Multiple configs|Cannot log after| )(.+)/,
    passed: /^[✓√] (.+?)(?: \(\d+ m?s\))?$/,
    skipped: /^(?:○ skipped|✎ todo) (.+)/,
    totals: /^Tests: +(?:\d+ \w+, )*\d+ total$/,
  },
  vitest: {
    failed: /^FAIL {2}(?:(\S.* > .+)|(\S.{0,300}?) \[ .+ \]$)/,
    passed: /^✓ (?!.*\(\d+ tests?\b)(.+?)(?: \d+ms)?$/,
    skipped: /^↓ (.+?)(?: \[.*\])?$/,
    totals: /^Tests {2}(?:\d.* \(\d+\)|no tests)$/,
  },
  mocha: {
    since: /^\d+ failing$/,
    runsOn: true,
    failed: /^\d+\) (.+)/,
    passed: /^[✔✓] (.+?)(?: \(\d+ms\))?$/,
    skipped: /^- (.+)/,
    totals: /^\d+ (?:passing \(\w+\)|failing|pending)$/,
  },
  nodeSpec: {
    scope: /^▶ (.+)/,
    nested: true,
    notAfter: /^test at /,
    failed: /^✖ (.+) \([\d.]+ms\)$/,
    passed: /^[✔▶] (.+) \([\d.]+ms\)$/,
    skipped: /^[﹣✔] (.+) \([\d.]+ms\) # /,
    totals: /^ℹ (?:pass|fail|skipped|todo) \d+$/,
  },
  tap: {
    scope: /^# Subtest: (.+)/,
    nested: true,
    failed: /^not ok \d+ - (?!.*# (?:TODO|SKIP))(.+?)(?: # time=.*)?$/i,
    passed: /^ok \d+ - (?!.*# (?:TODO|SKIP))(.+?)(?: # time=.*)?$/i,
    skipped: /^(?:not )?ok \d+ - (.+?) # (?:TODO|SKIP)/i,
    totals: /^# (?:pass|fail|skip|skipped|todo) +\d+$/,
  },
  tape: {
    scope: /^# (?!Subtest: |(?:tests|pass|fail) +\d+$)(.+)/,
    failed: /^not ok \d+(?: (?!- |.*# (?:TODO|SKIP))(.+))?$/i,
    skipped: /^(?:not )?ok \d+ (?:- )?(.*?) ?# (?:TODO|SKIP)/i,
    totals: /^ok \d+(?: |$)/,
    totalsOnFailure: /^not ok \d+(?: |$)/,
    linePerTest: true,
  },
  pytest: {
    failed: /^(?:\[gw\d+\] (?:\[[ \d]+%\] )?)?(?:FAILED|ERROR) ([^\s:]+(?:\.py|::[^\s[]+)(?:\[.*?\])?)(?: - |$)/,
    passed: /^(?:\[gw\d+\] (?:\[[ \d]+%\] )?)?PASSED (\S+::.+)/,
    totals: /^(?:=+ )?(?:\d+ [a-z ]+(?:, \d+ [a-z ]+)*|no tests ran) in [\d.]+(?:s| seconds)\b/,
  },
  pytestVerbose: {
    failed: /^([^\s:]+\.py::[^\s[]+(?:\[.*\])?) (?:FAILED|ERROR)\b/,
    passed: /^([^\s:]+\.py::[^\s[]+(?:\[.*\])?) PASSED\b/,
    skipped: /^([^\s:]+\.py::[^\s[]+(?:\[.*\])?) (?:SKIPPED|XFAIL)\b/,
  },
  // Python 3.11 began to repeat the method after its class.
  unittest: {
    failed: /^(?:FAIL|ERROR|UNEXPECTED SUCCESS): (\w+) \(([\w.]+?)(?:\.\1)?\)( [[(].*)?$/,
    name: '$2.$1$3',
    totals: /^(?:Ran \d+ tests? in [\d.]+s|(?:OK|FAILED) \([a-z ]+=\d.*\))$/,
  },
  go: {
    failed: /^--- FAIL: (\S+)/,
    closing: /^FAIL\s+(\S+)\s+[\d.]+s$/,
    passed: /^--- PASS: (\S+)/,
    skipped: /^--- SKIP: (\S+)/,
    totals: /^--- (?:PASS|SKIP): /,
    totalsOnFailure: /^--- FAIL: /,
    linePerTest: true,
  },
  goPackage: { failed: /^FAIL\s+(\S+ \[(?:build|setup) failed\])/ },
  cargo: {
    failed: /^(?:test (.+?)(?: \(line \d+\))?(?: - should panic)? \.\.\. FAILED|(\S+) --- FAILED)$/,
    passed: /^test (.+?)(?: \(line \d+\))?(?: - should panic)? \.\.\. ok$/,
    skipped: /^test (.+?)(?: \(line \d+\))? \.\.\. ignored/,
    totals: /^test result: /,
  },
  cargoDetail: { since: /^failures:$/, failed: /^---- (.+?)(?: \(line \d+\))? stdout ----$/ },
  nextest: {
    failed: /^(?:FAIL|TIMEOUT|SIG[A-Z]+) \[ *[\d.]+s\] (?:\([ \d/]+\) )?(\S+) (\S+)$/,
    passed: /^PASS \[ *[\d.]+s\] (?:\([ \d/]+\) )?\S+ (\S+)$/,
    totals: /^Summary \[ *[\d.]+s\] /,
  },
  maven: {
    failed:
      /^(?:\[ERROR\] )?(?!\[ERROR|Tests run:)(\S.{0,400}?)(?: --)? {1,2}Time elapsed: .{1,30}<<< (?:FAILURE|ERROR)!/,
    totals:
      /^(?:\[(?:INFO|WARNING)\] )?Tests run: \d+(?:, \w+: \d+)+$|^\[INFO\] (?:Tests are skipped|No tests to run)\.$/,
    totalsOnFailure: /^\[ERROR\] Tests run: \d+(?:, \w+: \d+)+$/,
  },
  gradle: {
    failed: /^(?!> Task)([\w.$]+(?: [\w.$]+){0,12} > .+) FAILED$/,
    passed: /^(\S.* > .+) PASSED$/,
    skipped: /^(\S.* > .+) SKIPPED$/,
    totalsOnFailure: /^\d+ tests? completed, \d+ failed/,
  },
  rspec: {
    failed: /^rspec '?(?:\.\/)?([^\s:[]+)[:[]\S+ # (.+)/,
    totals: /^\d+ examples?, \d+ failures?/,
  },
  minitest: {
    after: /^(?:\d+\) )?(?:Failure|Error):$/,
    failed: /^([A-Z][^#]*#test_.*?)(?: \[[^[\]]+\])?:$/,
    passed: /^([A-Z][^#]*#test_.*?) = [\d.]+ s = \.$/,
    skipped: /^([A-Z][^#]*#test_.*?) = [\d.]+ s = S$/,
    totals: /^\d+ (?:runs|tests), \d+ assertions, /,
  },
  dotnet: {
    failed: /^Failed ([\w+]+[.(].*|\w+) \[(?:< )?\d[\w .]{0,20}\]$/,
    passed: /^Passed (.+) \[(?:< )?\d[\w .]{0,20}\]$/,
    skipped: /^Skipped (.+?)(?: \[(?:< )?\d[\w .]{0,20}\])?$/,
    totals: /^(?:Passed|Failed|Skipped)! +- Failed: |^(?:Passed|Failed|Skipped): +\d+$|^Test summary: total: /,
  },
};

/** Reported as a failed test, but a file, a package or a hook: no line says so when it passes. */
export const isStandIn = (name: string): boolean =>
  /Test suite failed to run$|\[(?:build|setup) failed\]$|"(?:before|after) (?:all|each)" hook|^\S+\.(?:[cm]?[jt]sx?|py)$|_FailedTest/.test(
    name,
  );
