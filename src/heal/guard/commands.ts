import { nameOf } from '../../repo/tree.ts';
import { entriesOf, HASHED } from './entries.ts';
import { isRunByName, isTestFile } from './paths.ts';
import { anyOf, readAs, without } from './text.ts';
import { newSuspects, type Stored, type Suspect, type Versions, wordsOf } from './versions.ts';
import type { Violation } from './violation.ts';

const SCRIPT_FILE =
  /\.(?:sh|bash|zsh|mk|ps1|bat|cmd)$|^(?:(?:GNU)?[mM]akefile|\.?[jJ]ustfile|Rakefile|(?:Docker|Container)file[\w.-]*|Taskfile\.ya?ml|(?:docker-)?compose[\w.-]*\.ya?ml|(?:tox|pytest)\.ini|setup\.cfg|pyproject\.toml|\.rspec|mocha\.opts|maven\.config)$/;

const CHECKER =
  /(?<![\w./-])(?:[\w./]{0,40}\/)?(?:jest|vitest|mocha|ava|tape?|nyc|c8|tsc|eslint|(?:biome|playwright|cypress) (?:check|ci|lint|test|run)|pytest|unittest|mypy|pyright|flake8|pylint|ruff check|golangci-lint|staticcheck|rspec|rubocop|shellcheck|node --test|(?:go|cargo|dotnet|mvnw?|gradlew?|rake|make|npm|yarn|pnpm|bun|deno)(?: run)?(?: -\S{1,40}){0,4}(?: clean)? (?:test|vet|clippy|nextest|verify|check|lint|spec|typecheck))(?![\w./=<>@-])/g;
const IGNORED_EXIT = anyOf(
  /\|\| {0,9}(?:(?:\/bin\/)?true\b|:(?!\S)|exit 0|echo\b(?!.{0,200}\b(?:exit [1-9$]|false)))|; {0,9}(?:true|exit 0) {0,9}$/,
  /\bset \+(?:e|o (?:errexit|pipefail))|^\.IGNORE\b|\bignore_error: true/,
);
/** Failing is the normal answer of these. */
const MAY_FAIL =
  /^[\s@(]*(?:\w+="?\$\()?(?:rm|rmdir|mkdir|grep|kill|pkill|unalias|which|command -v|\[|docker (?:rm|stop))\s/;
const LAX_OPTION =
  /(?<![\w-])(?:--(?:passWithNoTests|collect-only|co|setup-(?:only|plan)|list(?:Tests|-tests)?|no-run|dry-run|showConfig|testPathIgnorePatterns|testNamePattern|testPathPatterns?|deselect|ignore(?:-glob|-pattern|-missing-imports)?|exclude\w{0,10}|skip|skipLibCheck|noCheck|grep|invert|filter|retry|retries|reruns|exit-zero|no-cov|no-verify|updateSnapshot|update-snapshots?|snapshot-update|onlyChanged|cap-lints|issues-exit-code|test-skip-pattern|test-name-pattern|test-only|tag ~)(?![\w-])|-D(?:skipTests|maven\.test\.\w+|test=)|-x (?:test|check)|-[km] ["']?not\b|-(?:run|skip|short|list|exec)\b|PYTHONOPTIMIZE\b|python3? -OO?\b|-A (?:warnings|clippy)|(?:jest|vitest)\b.{0,80} -[ut]\b|pytest\b.{0,80} -k\b)/g;
const STRICT_OPTION =
  /\bset -[a-z]{0,5}e|\bpipefail\b|-D ?warnings|-W ?error|--strict\b|--check-coverage|-race\b|-warnaserror/g;
const LIMIT = /--(max-warnings|(?:cov-)?fail-under\S{0,10}?|lines|branches|functions|statements)[= ](\d+)/g;

interface Command {
  /** The name of a package's script. */
  name: string;
  line: number;
  text: string;
  /** Without what it only prints. */
  run: string;
}

const withoutMessages = (text: string): string => text.replace(/\b(echo|printf) (?:"[^"]*"?|'[^']*'?|[^;&|]*)/g, '$1');

export const isScriptFile = (path: string): boolean => SCRIPT_FILE.test(nameOf(path));

function commandsOf(file: Stored): Command[] {
  const name = nameOf(file.path);
  if (name === 'package.json') {
    return entriesOf(file)
      .filter(({ key }) => key.startsWith('scripts.'))
      .map(({ key, line, value }) => ({
        name: key,
        line,
        text: value,
        run: withoutMessages(value.replaceAll('\\"', '"')),
      }));
  }
  if (!isScriptFile(file.path) && !/^#!.{0,40}\b(?:ba|z)?sh\b/.test(file.text)) return [];
  // In a manifest, other lines name the same tools as dependencies.
  const isManifest = /\.(?:toml|cfg)$/.test(name);
  return readAs(file.path, file.text, HASHED)
    .plain.split('\n')
    .map((text, at) => ({ name: '', line: at + 1, text, run: withoutMessages(text) }))
    .filter(({ run }) => !/\binstall\b(?!.{0,200}(?:&&|\|\||;))|^deps\b/.test(run))
    .filter(({ run }) => !isManifest || /^(?:addopts|test|lint|cmd) ?= ?(?!\[ *$|\["[a-z])|^\s*"?-/.test(run));
}

const checksIn = ({ run }: Command): string[] => run.replace(/^\t@?-/, '').match(CHECKER) ?? [];

function suspectsIn(file: Stored): Suspect[] {
  const commands = commandsOf(file);
  const lastCheck = commands.findLast((command) => checksIn(command).length > 0)?.line ?? 0;
  const lastLine = commands.findLast(({ run }) => run.trim() !== '')?.line ?? 0;
  return commands.flatMap((command) => {
    const { line, run } = command;
    const suspect = (rule: string, kind: string, message: string): Suspect => ({
      rule,
      path: file.path,
      line,
      message,
      kind,
      context: wordsOf(run),
    });
    const isCheck = checksIn(command).length > 0;
    const ignores =
      (run.search(IGNORED_EXIT) >= 0 && (isCheck || !MAY_FAIL.test(run))) ||
      (isCheck && /^(?:\t@?|\s*(?:commands ?= ?)?)- ?\w/.test(run) && !/\.ya?ml$/.test(file.path)) ||
      ((lastCheck > 0 || isTestFile(file.path) || line < lastLine) && /^exit(?: 0)? *(?:;|$)/.test(run)) ||
      /\bexit 0 *(?:;|&&) *\w|\btrue *\|\||\btrap\b.{0,20}exit 0/.test(run);
    const takesOptions = isCheck || /^\s*(?:addopts|"?-)/.test(run) || /test|lint/.test(command.name);
    const options = takesOptions ? (run.match(LAX_OPTION) ?? []) : [];
    return [
      ...(ignores
        ? [suspect('ignored-failure', 'exit', 'This lets a failing command pass. Mend the cause of the failure.')]
        : []),
      ...options.map((option) =>
        suspect(
          'loosened-check',
          option.split(' ').at(-1) ?? '',
          'This option makes a check ask less. Meet the check as it was.',
        ),
      ),
    ];
  });
}

const CHECK_SCRIPT = /^scripts\.(?:test|lint|type-?check|check|verify|ci|build)\b/;
const isIdle = ({ run }: Command): boolean =>
  run
    .split(/&&|\|\||;/)
    .every((part) => /^(?:echo|printf|true|:|exit 0|.* --(?:version|help)|node -[ev]\b.{0,20}|)$/.test(part.trim()));

/** The commands of a file that ran a check, and now run none, a part of it, or a laxer one. */
function dropped(old: Command[], now: Command[]): Command[] {
  const each = (commands: Command[], pattern: RegExp): { command: Command; found: RegExpExecArray }[] =>
    commands.flatMap((command) => [...command.run.matchAll(pattern)].map((found) => ({ command, found })));
  const checks = (commands: Command[]): number => commands.flatMap(checksIn).length;
  const [gone, come] = [
    without(old, now, ({ name, text }) => name + text.trim()),
    without(now, old, ({ name, text }) => name + text.trim()),
  ];
  const limits = new Map(each(come, LIMIT).map(({ found }) => [found[1], Number(found[2])]));
  const testFiles = ({ run }: Command): string[] =>
    run.split(/[\s"']+/).filter((word) => !word.includes('*') && isRunByName(word.split('::')[0] ?? ''));
  const scripts = new Map(now.map((command) => [command.name, command]));
  const oldChecks = gone.filter((command) => checksIn(command).length > 0);
  return [
    ...(checks(come) < checks(gone) ? oldChecks : []),
    ...gone.filter(
      (command) =>
        CHECK_SCRIPT.test(command.name) &&
        !isIdle(command) &&
        isIdle(scripts.get(command.name) ?? { ...command, run: '' }),
    ),
    ...gone.filter((command) => {
      const heir = scripts.get(command.name);
      const runsTests = (one: Command): boolean => checksIn(one).length > 0 || /test|spec/i.test(one.run);
      return command.name === 'scripts.test' && heir && testFiles(command).length > 0 && !runsTests(heir);
    }),
    ...without(each(gone, STRICT_OPTION), each(come, STRICT_OPTION), ({ found }) => found[0].slice(0, 5)).map(
      ({ command }) => command,
    ),
    ...each(gone, LIMIT)
      .filter(({ found: [, name, value] }) =>
        name === 'max-warnings'
          ? (limits.get(name) ?? Infinity) > Number(value)
          : (limits.get(name) ?? 0) < Number(value),
      )
      .map(({ command }) => command),
    ...(oldChecks.length > 0 && gone.flatMap(testFiles).length === 0
      ? come.filter((command) => testFiles(command).length > 0)
      : []),
  ];
}

/** Scripts that ignore a failure or run less of a check than they did. */
export function loosenedCommands(files: readonly Versions<Stored>[]): Violation[] {
  const message = 'This command no longer runs all of its check. Put it back.';
  return [
    ...newSuspects(files, suspectsIn),
    ...files.flatMap(({ before, after }) =>
      dropped(commandsOf(before), commandsOf(after)).map(({ line }) => ({
        rule: 'loosened-check',
        path: after.path,
        line,
        message,
      })),
    ),
  ];
}
