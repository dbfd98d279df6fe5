/** A formatter or a linter, which mends files when it is called with other flags. */
export interface SourceFixer {
  program: string;
  /** What follows the program in a call of this tool, where it has several jobs. */
  verb?: RegExp;
  /** What its log says when it fails. */
  sign: RegExp;
  /** The arguments with which it prints no sign. */
  silentWith?: RegExp;
  /** What its log says when it does not name every file. */
  cutShort?: RegExp;
  files: RegExp;
  /** The file that marks a folder in which it may run. */
  manifest?: string;
  installedBy?: 'node' | 'python' | 'bundler';
  /** The project's own launcher, used in place of the program. */
  wrapper?: string;
  /** The arguments that mend, from those that check. */
  mend(args: string[]): string[];
  /** The arguments that check, for when the project's own call is not found. */
  usual(files: string[]): string[];
}

/** A package manager, which brings its lock file in line with the manifest. */
export interface LockFixer {
  program: string;
  sign: RegExp;
  /** The only files that it may change. */
  locks: string[];
  args: string;
  /** The check's flags that shape the lock file. */
  keeps?: RegExp;
  /** The flags that keep a lock file's form, whatever the person's own settings are. */
  formOf?(lock: string): string[];
}

/** Drops the flags that only check, and adds those that mend. */
const swap =
  (checking: RegExp, ...mending: string[]) =>
  (args: string[]): string[] => {
    const kept = args.filter((arg) => !checking.test(arg));
    return kept.toSpliced(kept.includes('--') ? kept.indexOf('--') : kept.length, 0, ...mending);
  };

const ANY = /./;
const PYTHON = /\.(?:pyi?|ipynb)$/;
const SPOTLESS = /The following files had format violations/;

export const SOURCE_FIXERS: SourceFixer[] = [
  {
    program: 'prettier',
    sign: /Code style issues (?:were )?found/,
    silentWith: /^(?:-l|--list-different)$/,
    files: ANY,
    manifest: 'package.json',
    installedBy: 'node',
    mend: swap(/^(?:-[cl]|--check|--list-different|--write)$/, '--write'),
    usual: (files) => ['--ignore-unknown', ...files],
  },
  {
    program: 'biome',
    verb: /^(?:ci|check|format|lint)$/,
    sign: /Some (?:errors|warnings) were emitted while/,
    cutShort: /Diagnostics not shown/,
    files: ANY,
    manifest: 'package.json',
    installedBy: 'node',
    mend: ([verb = '', ...args]) => [verb === 'ci' ? 'check' : verb, ...swap(/^--write$/, '--write')(args)],
    usual: (files) => ['check', ...files],
  },
  {
    program: 'eslint',
    sign: /potentially fixable with the `--fix` option/,
    files: ANY,
    manifest: 'package.json',
    installedBy: 'node',
    // `--quiet` leaves warnings alone, which is right unless they fail the check.
    mend: (args) =>
      args.some((arg) => arg.startsWith('--max-warnings'))
        ? swap(/^--fix$/, '--fix')(args)
        : swap(/^--(?:fix|quiet)$/, '--fix', '--quiet')(args),
    usual: (files) => files,
  },
  {
    program: 'ruff',
    verb: /^format$/,
    // Black ends with the same words, and a full stop.
    sign: /\d files? would be reformatted(?:, \d+ files? (?:already formatted|left unchanged))?$/m,
    files: ANY,
    manifest: 'pyproject.toml',
    installedBy: 'python',
    mend: swap(/^--(?:check|diff)$/),
    usual: (files) => ['format', '--force-exclude', ...files.filter((file) => PYTHON.test(file))],
  },
  {
    program: 'ruff',
    verb: /^(?!format$)/,
    sign: /fixable with the `?--fix`? option|Would fix \d+ error|title=[Rr]uff/,
    files: PYTHON,
    manifest: 'pyproject.toml',
    installedBy: 'python',
    mend: swap(/^--(?:diff|no-fix|fix)$/, '--fix'),
    usual: (files) => ['check', '--force-exclude', ...files],
  },
  {
    program: 'black',
    sign: /^would reformat /m,
    silentWith: /^(?:-q|--quiet)$/,
    files: PYTHON,
    manifest: 'pyproject.toml',
    installedBy: 'python',
    mend: swap(/^--(?:check|diff)$/),
    usual: (files) => files,
  },
  {
    program: 'gofmt',
    sign: /^diff .*\.go\.orig |\.go:.{0,200}\(gofmt\)/m,
    silentWith: /^-[ld]$/,
    files: /\.go$/,
    manifest: 'go.mod',
    mend: (args) => ['-w', ...swap(/^-[ld]$/)(args)],
    usual: (files) => files,
  },
  {
    program: 'cargo',
    verb: /^fmt$/,
    sign: /^Diff in .*\.rs\b/m,
    files: /\.rs$/,
    manifest: 'Cargo.toml',
    mend: swap(/^--check$/),
    usual: () => ['fmt', '--all'],
  },
  {
    program: 'rustfmt',
    sign: /^Diff in .*\.rs\b/m,
    silentWith: /^(?:-l|--files-with-diff)$/,
    files: /\.rs$/,
    mend: swap(/^--check$/),
    usual: (files) => files,
  },
  {
    program: 'cargo',
    verb: /^clippy$/,
    sign: /rust-clippy\/|implied by `-D warnings`/,
    files: /\.rs$/,
    manifest: 'Cargo.toml',
    mend: swap(/^--fix$/, '--fix', '--allow-dirty', '--allow-staged'),
    usual: () => ['clippy'],
  },
  {
    program: 'rubocop',
    // With `--format github`, as Rails calls it, only the cops are named.
    sign: /\[Correctable\]|offenses? auto-?correctable|(?:::|##\[error\])(?:Layout|Style|Lint|Rails|RSpec)\/\w+: /,
    files: ANY,
    manifest: 'Gemfile',
    installedBy: 'bundler',
    mend: swap(/^(?:-P|--parallel)$/, '-a'),
    usual: (files) => ['--force-exclusion', ...files],
  },
  {
    program: 'gradle',
    wrapper: 'gradlew',
    sign: new RegExp(`${SPOTLESS.source}[^]*spotlessApply`),
    cutShort: /Violations also present in/,
    files: ANY,
    // A daemon that is already running would mend the files of another folder.
    mend: () => ['--no-daemon', 'spotlessApply'],
    usual: () => [],
  },
  {
    program: 'mvn',
    wrapper: 'mvnw',
    sign: new RegExp(`${SPOTLESS.source}[^]*spotless:apply`),
    cutShort: /Violations also present in/,
    files: ANY,
    mend: () => ['--batch-mode', 'spotless:apply'],
    usual: () => [],
  },
  {
    program: 'dotnet',
    verb: /^format$/,
    sign: /: (?:error|warning) (?:WHITESPACE|ENDOFLINE|FINALNEWLINE|CHARSET|IMPORTS|IDE\d{4}):/,
    files: /\.(?:cs|vb)$/,
    mend: swap(/^--verify-no-changes$/),
    usual: (files) => ['format', '--include', ...files],
  },
];

/** None of these commands runs an install script, or raises a version that the manifest still allows. */
export const LOCK_FIXERS: LockFixer[] = [
  {
    program: 'npm',
    sign: /can only install packages when your package\.json and package-lock\.json/,
    locks: ['package-lock.json', 'npm-shrinkwrap.json'],
    args: 'install --package-lock-only --ignore-scripts --no-audit --no-fund',
    keeps: /^--(?:legacy-peer-deps|force|install-links|offline|registry=.*)$/,
    formOf: (lock) => (lock.includes('"resolved": "http') ? ['--omit-lockfile-registry-resolved=false'] : []),
  },
  {
    program: 'pnpm',
    sign: /ERR_PNPM_(?:OUTDATED_LOCKFILE|LOCKFILE_CONFIG_MISMATCH|LOCKFILE_MISSING_DEPENDENCY)/,
    locks: ['pnpm-lock.yaml'],
    args: 'install --lockfile-only --no-frozen-lockfile --ignore-scripts',
    keeps: /^--offline$/,
  },
  {
    program: 'yarn',
    sign: /Your lockfile needs to be updated/,
    locks: ['yarn.lock'],
    args: 'install --ignore-scripts --non-interactive',
    keeps: /^--(?:offline|ignore-engines)$/,
  },
  {
    program: 'yarn',
    sign: /The lockfile would have been modified by this install/,
    locks: ['yarn.lock'],
    args: 'install --mode=update-lockfile --no-immutable',
  },
  {
    program: 'uv',
    sign: /The lockfile at `uv\.lock` needs to be updated/,
    locks: ['uv.lock'],
    args: 'lock --no-build',
    keeps: /^--offline$/,
  },
  // Poetry 1 upgrades unless it is told not to, and Poetry 2 does not know that flag.
  { program: 'poetry', sign: /Run `poetry lock \[?--no-update/, locks: ['poetry.lock'], args: 'lock --no-update' },
  { program: 'poetry', sign: /Run `poetry lock` to fix the lock file/, locks: ['poetry.lock'], args: 'lock' },
  {
    program: 'cargo',
    sign: /lock file .{1,500} --locked was passed/,
    locks: ['Cargo.lock'],
    args: 'update --workspace',
    keeps: /^--offline$/,
  },
  {
    program: 'go',
    sign: /updates to go\.mod needed|missing go\.sum entry|^(?:diff|---) .*\bgo\.(?:mod|sum)\b/m,
    locks: ['go.mod', 'go.sum'],
    args: 'mod tidy',
  },
];
