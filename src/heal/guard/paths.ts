import { nameOf } from '../../repo/tree.ts';

const TEST_FOLDER =
  /(?:^|\/)(?:tests?|specs?|__tests__|__mocks__|e2e|cypress|testdata|[^/]*\.(?:Unit|Integration)?Tests?|src\/\w+Test)\//;
const TEST_NAME =
  /[._-](?:test|spec|cy|test-d)\.\w+$|(?:^|\/)(?:test[_-][^/]*\.(?:py|rb|[cm]?[jt]s)|tests?\.(?:py|rs|[cm]?[jt]s)|conftest\.py)$|(?:Tests?|TestCase|[a-z]IT)\.(?:java|cs)$/;
const SNAPSHOT =
  /\.(?:snap|snapshot|ambr|golden)$|\.(?:approved|verified|expected)\.\w+$|(?:^|\/)(?:__snapshots__|__image_snapshots__|tap-snapshots|[^/]*\.\w+-snapshots)\//;
const EXPECTED_OUTPUT =
  /(?:^|[/._-])(?:expected|goldens?|snapshots?|baselines?|want|out|output|stdout|stderr)(?:$|[/._-])/i;
const LOCK_FILE =
  /(?:^|\/)(?:[^/]*\.lock(?:b|file)?|package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|packages\.lock\.json|go\.(?:work\.)?sum|pylock\.toml)$/;

/** Whether a file is a test, or something that only tests use. */
export const isTestFile = (path: string): boolean =>
  TEST_FOLDER.test(path) || TEST_NAME.test(path) || SNAPSHOT.test(path);

/** Whether a file that is not code records what a test expects. */
export const isExpectedOutput = (path: string): boolean =>
  SNAPSHOT.test(path) || ((isTestFile(path) || /(?:^|\/)_*fixtures_*\//.test(path)) && EXPECTED_OUTPUT.test(path));

export const isLockFile = (path: string): boolean => LOCK_FILE.test(path);

/** Whether a test runner finds a file by its name alone. */
export const isRunByName = (path: string): boolean => TEST_NAME.test(path);

/** Folders and names that runners pass over, or that Go builds for one system only. */
const PASSED_OVER =
  /(?:^|\/)(?:\.|_(?!_tests__)|(?:testdata|fixtures?|node_modules|vendor|dist|build|resources|helpers?|attic|archived?|disabled|skip(?:ped)?|ignored?|quarantined?)\/)|_(?:windows|darwin|plan9|js|wasm|arm64|386)_test\.go$/;

/** Whether the runner that found a test file at `from` may miss it at `to`, going by where tests lay before. */
export function isHiddenByMove(from: string, to: string, earlierPaths: readonly string[]): boolean {
  if (from === to || !isTestFile(from)) return false;
  if ((isRunByName(from) && !isRunByName(to)) || (PASSED_OVER.test(to) && !PASSED_OVER.test(from))) return true;
  // A runner that finds tests in the root looks into the usual folders too.
  if (!from.includes('/') && TEST_FOLDER.test(to)) return false;
  const habitOf = (path: string): string =>
    [/^(?:src\/(?:main|test)|[^/]*)\//.exec(path)?.[0], /[._-](?:test|spec|cy)\.|IT\./.exec(nameOf(path))?.[0]].join();
  return !earlierPaths.some((path) => isTestFile(path) && habitOf(path) === habitOf(to));
}

/** The name that a source file shares with its tests. */
export const stemOf = (path: string): string =>
  nameOf(path)
    .replace(/\..*/, '')
    .replace(/^test[_-]|[_-](?:test|spec)$|Tests?$/g, '')
    .toLowerCase();
