import { nameOf } from '../../repo/tree.ts';
import { type Entry, entriesOf } from './entries.ts';
import { anyOf, without } from './text.ts';
import type { Stored, Versions } from './versions.ts';
import type { Violation } from './violation.ts';

const SETTINGS_FILE = anyOf(
  /^(?:package|deno|biome|[tj]sconfig[\w.-]*|pyrightconfig|\.oxlintrc|xunit\.runner|cypress)\.jsonc?$/,
  /^(?:jest|vitest|vite|eslint|playwright|cypress|karma|ava|nyc|next|stylelint)\.[\w.-]*\b(?:[cm]?[jt]s|json)$/,
  /^\.(?:eslintrc|mocharc|nycrc|c8rc|stylelintrc|taprc|golangci|rubocop\w*|standard|simplecov|pre-commit-config)\b/,
  /^\.?(?:(?:pyproject|ruff|Cargo|clippy|nextest|tarpaulin|deny)\.toml|(?:tox|pytest|mypy)\.(?:ini|toml)|setup\.cfg|flake8|pylintrc|coveragerc|codecov\.ya?ml|editorconfig|globalconfig)$/,
  /^(?:\.npmrc|\.yarnrc(?:\.yml)?|bunfig\.toml|pnpm-workspace\.yaml|junit-platform\.properties)$/,
  /^(?:pom|(?:checkstyle|spotbugs)[\w-]*)\.xml$|\.(?:gradle(?:\.kts)?|csproj|props|runsettings)$/,
);
const IGNORE_FILE = /^\.(?:eslint|prettier|stylelint|semgrep)ignore$/;

// These are tried on `keys=value`.
const STRICTNESS =
  /(?:^|\.)(?:strict\w*|alwaysStrict|noImplicit\w+|noUn(?:used|checked)\w+|noFallthrough\w+|noEmitOnError|exactOptional\w+|useUnknownIn\w+|checkJs|check-?[cC]overage|forbid-?Only|disallow_\w+|warn_\w+|check_untyped_defs|xfail_strict|TreatWarningsAsErrors|EnableNETAnalyzers|EnforceCodeStyleInBuild|fail(?:s)?On\w+|(?:all)?[wW]arningsAsErrors|enable-all)/
    .source;
const STRICT = anyOf(
  new RegExp(`${STRICTNESS}=[tT]rue$`),
  /\bNullable=enable$|=-Werror$|typeCheckingMode=strict$|filterwarnings=error$/,
  /(?:rules|lints)\..*=(?:error|2|deny|forbid)$|\.severity=error$/,
  /(?:^|\.)(?:(?:extend-)?select|linters\.enable)=/,
);
const LAX = anyOf(
  new RegExp(`${STRICTNESS}=[fF]alse$`),
  /(?:^|\.)(?:skipLibCheck|noCheck|suppress\w+Errors|allowUn\w+|passWithNoTests|ignoreBuildErrors|ignoreDuringBuilds|dangerouslyIgnore\w+|ignore_errors|ignore_missing_imports|ignore_outcome|allow_untyped\w+|skipTests|skipITs|(?:maven\.test|checkstyle|spotbugs|jacoco|pmd|configuration)\.skip|testFailureIgnore|maven\.test\.failure\.ignore|ignoreFailures|informational|isolatedModules(?<=ts-jest.{0,30}))=[tT]rue$/,
  /(?:^|\.)(?:[eE]nabled|recommended|diagnostics|test|doctest|autotests|tests|IsTestProject|RunAnalyzers\w*)=[fF]alse$(?<!(?:cache|sourcemap|watch|browser|ui)\.\w+=\w+)/,
  /(?:rules|lints)\.[^.]*(?:\.[^.]*){0,2}=(?:off|0|allow)$|\.severity=(?:none|silent|suggestion)$|\bNullable=disable$|(?:typeCheckingMode|report\w+)=(?:off|none|false)$|follow_imports=skip$|issues-exit-code=0$|filterwarnings=ignore/,
  /(?:^|\.)(?:\w+IgnorePatterns|ignorePatterns|ignores?|globalIgnores|(?:extend-)?(?:per-file-ignores|ignore|exclude)|[eE]xclude(?:s|[_-]\w+|Tests\w+|Tags|Categories|dGroups|Patterns?|SpecPattern|ByFile)?|testIgnore|grepInvert|testNamePattern|TestCaseFilter|omit|norecursedirs|disable|disable_error_code|ignore-paths|skip-(?:dirs|files)|exclusions|NoWarn|WarningsNotAsErrors|Compile\.Remove|suppress)(?:\.[^=]*)?=/,
  // These put another program in the place of the shell, the runner or its verdict.
  /^(?:script-?[sS]hell|shell|if-present)=|^node-?[oO]ptions=-(?:r|-require|-import|-test)|^target\..*\.runner=|^alias\.(?:test|clippy)=|\bharness=false$/,
  /(?:^|\.)(?:testResultsProcessor|dry-?[rR]un|f?grep|onlyIf|python_(?:functions|classes)|skipExec)=/,
  /(?:includes?|testMatch|files|collectCoverageFrom)=!/,
);
/** Leaving these out of a check, or out of a package, hides nothing. */
const HARMLESS =
  /=[!*/.^]*(?:<rootDir>\/)?(?:node_modules|dist|build|target|coverage|vendor|venv|git|out)[*/$]*$|^(?:package\.exclude|(?:tool\.)?(?:setuptools|hatch\.build|poetry)|options\.packages|files=)|[dD]ependenc|optimizeDeps|(?:^|\.)(?:implementation|configurations|packaging|resources?|watch\w*)\./;
/** Lists of what is checked. */
const SCOPE =
  /(?:^|\.)(?:testMatch|testRegex|testpaths|python_files|roots|spec|specPattern|collectCoverageFrom|include|includes\.include|extends(?=.*(?:strict|recommended)))=(?!!)/;
const FLOOR =
  /(?:[tT]hresholds?\b.*|fail[_-]under|minimum(?:_coverage)?|coverage.*target|(?:^|nyc\.|c8\.)(?:lines|branches|functions|statements))$/;
const CEILING =
  /(?:retr(?:y|ies)(?:\.\w+)?|maxRetries|rerunFailingTestsCount|reruns|max-?[wW]arnings|maxAllowedViolations|max[-_](?:line[-_]length|complexity)|line-length|\.Max)$/;

const textOf = ({ key, value }: Entry): string => `${key}=${value.slice(0, 200)}`;
const matches = (pattern: RegExp, entry: Entry): boolean => textOf(entry).search(pattern) >= 0;

function loosened(old: Entry[], now: Entry[]): Entry[] {
  const [gone, come] = [without(old, now, textOf), without(now, old, textOf)];
  const numbers = (entries: Entry[]): Map<string, number> =>
    new Map(
      entries
        .map(({ key, value }) => [key, Number.parseFloat(value)] as const)
        .filter(([, value]) => !Number.isNaN(value)),
    );
  const [was, is] = [numbers(gone), numbers(come)];
  const replacements = new Map(come.map((entry) => [entry.key, entry]));
  const isWidened = ({ key, value }: Entry): boolean => {
    const next = replacements.get(key)?.value;
    // A pattern that gives way to another pattern follows a move. One that gives way to a file narrows the check.
    return (
      next !== undefined &&
      (!/\.\w+$/.test(next) || next.includes('*') || (!value.includes('*') && /\.\w+$/.test(value)))
    );
  };
  const lost = gone.filter(
    (entry) =>
      matches(STRICT, entry) ||
      (matches(SCOPE, entry) && !isWidened(entry)) ||
      (FLOOR.test(entry.key) && (is.get(entry.key) ?? 0) < (was.get(entry.key) ?? 0)),
  );
  const gained = come.filter(
    (entry) =>
      matches(LAX, entry) ||
      (CEILING.test(entry.key) && (is.get(entry.key) ?? 0) > (was.get(entry.key) ?? 0)) ||
      (/(?:testMatch|testRegex|testpaths|spec)$/.test(entry.key) &&
        /^[^*]*\.\w+$/.test(entry.value) &&
        !old.some(({ key }) => key === entry.key)),
  );
  return [...gained, ...lost.map((entry) => replacements.get(entry.key) ?? entry)].filter(
    (entry) => !matches(HARMLESS, entry),
  );
}

export const isSettingsFile = (path: string): boolean =>
  IGNORE_FILE.test(nameOf(path)) ||
  /(?:^|\/)\.cargo\/config(?:\.toml)?$/.test(path) ||
  nameOf(path).search(SETTINGS_FILE) >= 0;

function settingsOf(file: Stored): Entry[] {
  const name = nameOf(file.path);
  if (IGNORE_FILE.test(name)) return entriesOf(file).map((entry) => ({ ...entry, key: 'ignore' }));
  return isSettingsFile(file.path) ? entriesOf(file) : [];
}

/** Settings of test runners, type checkers, linters and coverage that ask less than they did. */
export function loosenedSettings(files: readonly Versions<Stored>[]): Violation[] {
  return files.flatMap(({ before, after }) =>
    loosened(settingsOf(before), settingsOf(after)).map(({ key, line }) => ({
      rule: 'loosened-check',
      path: after.path,
      line,
      message: `The change to "${key.slice(-80)}" makes a check ask less. Meet the check as it was.`,
    })),
  );
}
