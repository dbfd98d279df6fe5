// Code also uses other projects' names, and a document stays true when the last use of one goes. So only what the
// project itself defines can go stale.
import { nameOf } from '../../repo/tree.ts';
import { isTest, MAX_LINE_CHARS } from './code.ts';

/**
 * `symbol`: a function, type or constant. `key`: a field, setting, environment variable or name in a string.
 * `variable`: an environment variable that a library derives from a prefix and a setting. `prompt`: an agent, skill or slash command.
 */
export type Kind = 'symbol' | 'key' | 'variable' | 'flag' | 'command' | 'program' | 'route' | 'prompt';

export interface Definition {
  kind: Kind;
  /** A flag without its dashes. */
  name: string;
  path: string;
  line: number;
}

interface Form {
  kind: Kind;
  /** Its first group is the name. */
  pattern: RegExp;
  /** What this line, or one of the few above it, must also say. */
  near?: RegExp;
  files?: RegExp;
}

const NEAR_LINES = 3;
const ENV_PREFIX = /env_?prefix ?[(=] ?["']([a-z\d]+)_?["']/i;
/** Runtimes and tools read these, whether or not the project's code does. */
const PLATFORM_VARIABLE =
  /^(?:NODE_(?:ENV|OPTIONS)|(?:RAILS|RACK|MIX)_ENV|RUST_(?:LOG|BACKTRACE)|(?:HTTPS?|NO)_PROXY|(?:NO|FORCE)_COLOR|(?:GH|GITHUB)_TOKEN|(?:JAVA|ANDROID)_HOME)$/;
/** Code sets a variable for whoever reads it, which is mostly a library. */
const SETS_VARIABLE = /^\s*(?:(?:os\.environ\[[^\]]+\]|process\.env\.\w+) = |os\.Setenv\()/;
const DECLARATIONS: Form[] = [
  /^\s*(?:[\w()@]+ ){0,5}(?:function\*?|class|interface|enum|struct|trait|protocol|record|object|def|defp|fn|fun|func|typealias) (?:\([^)]*\) |<[^>]*> |[\w.]+\.)?(\w+)(?!\w|;)/g,
  /^\s*(?:export |pub |declare )*type (\w+)(?: ?[=<[]| \w)/g,
  // Indented variables are local.
  /^(?:(?:export|pub|declare|private|internal) )*(?:const|let|var|val|static|#define) (?:val )?(\w+)\b(?!.*\b(?:require|import)\()/g,
].map((pattern) => ({ kind: 'symbol', pattern }));

const FIELD: Form = {
  kind: 'key',
  pattern: /^\s*(?:(?:pub|readonly|public|private|protected|val|var) )*(\w[\w-]*)\??:(?: |$)/g,
};

const FORMS: Form[] = [
  ...DECLARATIONS,
  { kind: 'symbol', pattern: /^\s*(?:public|private|protected|internal|static|async|virtual) [^=(]*?\b(\w+) ?[({]/g },
  { kind: 'symbol', pattern: /^\s+(\w+)(?:<[^>]*>)?\([^()]*\)(?:: .+| ?\{)$/g, files: /\.[cm]?[jt]sx?$/ },
  { kind: 'symbol', pattern: /^\w[\w:<>*& ]*[ *&:](\w+)\([^;]*$/g, files: /\.(?:[ch](?:pp)?|cc)$/ },
  { kind: 'symbol', pattern: /^(\w+)(?:\(\) ?\{|(?:: [^=]+)? = )/g },
  FIELD,
  { kind: 'key', pattern: /^\s*(\w[\w-]*) ?=/g, files: /\.(?:toml|ini|cfg|properties|pkl)$/ },
  { kind: 'key', pattern: /^\t([A-Z]\w+) +[\w*[=]/g, files: /\.go$/ },
  { kind: 'key', pattern: /(?<!(?:from|import|require\(|import\() ?)["'`]([A-Za-z]\w+)["'`]/g },
  // Most hyphenated strings are values that another program takes.
  {
    kind: 'key',
    pattern: /(?:^\s*(?=\S+:)|\b(?:name|id)["']? ?[:=] ?|(?<!require|import)\()["']([a-z]\w*-[\w-]+)["']/g,
  },
  { kind: 'key', pattern: /(?:\benv\.|\$\{?|^\s*(?:[a-z]+ )*|^ENV )([A-Z][A-Z\d]*_\w+)\b(?!,?$)/g },
  { kind: 'flag', pattern: /["'](?:-\w[, |]+)?--([a-z][\w-]+)/g, near: /(?:option|flag|add_?argument)\w*\(/i },
  { kind: 'flag', pattern: /(?:\bcase |== ?)["']--([a-z][\w-]+)/g },
  { kind: 'flag', pattern: /^\s*(?:-\w ?\| ?)?--([a-z][\w-]+)(?:=\*)?(?: ?\| ?-\w)?\)/g },
  { kind: 'flag', pattern: /(?:\b(?:\w*Flags\(\)|flag)\.\w+\((?:&[\w.]+, )?|\blong(?: = |\())"([a-z][\w-]+)"/g },
  { kind: 'flag', pattern: /^\s*(?:pub )?([a-z]\w+): /g, near: /#\[(?:arg|clap)\(.*\blong\b(?! =)|typer\.Option\(/ },
  {
    kind: 'command',
    pattern: /(?:(?:\.|\bnew |add_?(?:sub)?)command\(|add_parser\(|\bUse: +)(?:name=)?["']([a-z][\w-]+)/gi,
  },
  {
    kind: 'route',
    pattern:
      /(?:\.(?:get|post|put|patch|delete|all|route|handle\w*)|Mapping)(?:<.*>)?\(\s*["'](?:[A-Z]+ )?(\/[\w/:{}<>.-]+)["']/gi,
  },
  { kind: 'program', pattern: /\badd_executable\(([\w-]+)/g },
  { kind: 'program', pattern: /^name = "([\w-]+)"/g, near: /^\[(?:\[bin\]|package)\]/, files: /Cargo\.toml$/ },
  { kind: 'program', pattern: /^"?([\w-]+)"? = "[\w.]+:[\w.]+"/g, files: /pyproject\.toml$/ },
  { kind: 'program', pattern: /"([\w-]+)": "[^" ]+\.[cm]?[jt]s"/g, near: /"bin": \{/, files: /package\.json$/ },
];

/** Their other names are dependencies, scripts and tasks, which have rules of their own. */
export const MANIFEST = /(?:^|\/)(?:package\.json|pyproject\.toml|Cargo\.toml|CMakeLists\.txt)$/;
const TOOLING =
  /(?:^|\/)(?:go\.mod|deno\.jsonc?|composer\.json|Gemfile|Makefile|justfile|Taskfile\.\w+|\.?mise\.toml|requirements[\w-]*\.txt|pnpm-workspace\.yaml)$|\.versions\.toml$|\.gradle(?:\.kts)?$/i;

function formsFor(path: string): Form[] {
  if (TOOLING.test(path)) return [];
  // A workflow's strings name things that live on GitHub, such as labels and secrets.
  if (path.startsWith('.github/workflows/')) return [FIELD];
  if (isTest(path)) return DECLARATIONS;
  return FORMS.filter(({ kind, files }) => (files?.test(path) ?? true) && (kind === 'program') === MANIFEST.test(path));
}

/** What the chosen lines of a file define. A test defines only its helpers. */
export function definitionsIn(
  path: string,
  lines: readonly string[],
  isChosen: (text: string) => boolean,
): Definition[] {
  const forms = formsFor(path);
  const definitions = lines.flatMap((text, index) => {
    if (text.length > MAX_LINE_CHARS || !isChosen(text) || SETS_VARIABLE.test(text)) return [];
    const around = (): string[] => lines.slice(Math.max(0, index - NEAR_LINES), index + 1);
    return forms.flatMap(({ kind, pattern, near }) => {
      if (text.search(pattern) < 0 || (near && !around().some((line) => near.test(line.slice(0, MAX_LINE_CHARS)))))
        return [];
      return [...text.matchAll(pattern)].map(([, name = '']) => ({ kind, name, path, line: index + 1 }));
    });
  });
  const prefix = definitions.length > 0 && ENV_PREFIX.exec(lines.join('\n'))?.[1];
  // No document can be told to mean a key that is an ordinary word.
  const telling = definitions
    .filter(({ kind, name }) => kind !== 'key' || !/^[A-Za-z][a-z\d]*$/.test(name))
    .filter(({ name }) => !PLATFORM_VARIABLE.test(name));
  if (!prefix) return telling;
  const variableFor = (setting: Definition): Definition => {
    const name = `${prefix}_${setting.name}`.replaceAll('-', '_').toUpperCase();
    return { ...setting, kind: 'variable', name };
  };
  return [...telling, ...definitions.filter(({ kind }) => kind === 'key').map(variableFor)];
}

const PROMPT =
  /(?:^|\/)(?:skills\/([\w-]+)\/SKILL|(?:\.\w+\/(?:agents|commands|prompts)|plugins\/[\w-]+\/agents)\/(?:[\w-]+\/)*([\w-]+)(?:\.\w+)?)\.md$/;
const PROGRAM = /(?:^|\/)(?:cmd\/([\w-]+)\/main\.go|bin\/([\w-]+)(?:\.rs)?)$/;

/** What a file defines by its name alone. */
export function definedByPath(path: string): Definition[] {
  const [prompt, program] = [PROMPT.exec(path), PROGRAM.exec(path)];
  const name = (prompt ?? program)?.slice(1).find(Boolean);
  return name && nameOf(path) !== 'README.md' ? [{ kind: prompt ? 'prompt' : 'program', name, path, line: 1 }] : [];
}
