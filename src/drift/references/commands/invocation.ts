import type { Span } from '../reference.ts';
import type { TaskRunner } from './tasks.ts';

export type Runner = 'package' | 'make' | 'just' | TaskRunner;

/** A command's request for a script, target or recipe. */
export interface Invocation {
  runner: Runner;
  name: Span;
  /** Folders given by options, in order. */
  folders: string[];
  /** Workspace packages, by name or path. */
  filters: string[];
  /** It runs in every package of a workspace. */
  recursive: boolean;
  /** The tool would also run an installed program of that name. */
  mayBeProgram: boolean;
}

interface Tool {
  runner: Runner;
  folder: string[];
  filter?: string[];
  recursive?: string[];
  /** Options without a value. Any other could swallow the next word, so the command is then left alone. */
  switches: string[];
  /** Subcommands that are no script. */
  builtins?: string[];
}

const words = (text: string): string[] => text.trim().split(/\s+/);

const SHARED_BUILTINS = words(`
  add audit bin cache completion config create dedupe dlx exec help i info init install link list login logout ls outdated
  owner pack patch patch-commit prune publish rebuild remove rm search uninstall unlink up update upgrade version view
  whoami why`);

const TOOLS = new Map<string, Tool>(
  Object.entries({
    npm: {
      runner: 'package',
      folder: ['--prefix', '-C'],
      filter: ['--workspace', '-w'],
      recursive: ['--workspaces', '-ws'],
      switches: ['-s', '--silent'],
    },
    pnpm: {
      runner: 'package',
      folder: ['--dir', '-C', '--prefix'],
      filter: ['--filter', '-F'],
      recursive: ['--recursive', '-r'],
      switches: words('-s --silent --parallel --stream -w --workspace-root'),
      builtins: words(`
        approve-builds ci clean deploy doctor env fetch ignored-builds import install-test licenses patch-remove pkg
        recursive root self-update server setup store un`),
    },
    yarn: {
      runner: 'package',
      folder: ['--cwd'],
      filter: ['workspace'],
      switches: ['-s', '--silent'],
      builtins: words(`
        autoclean check constraints explain global import licenses node npm plugin policies set stage tag team unplug
        upgrade-interactive versions workspaces`),
    },
    bun: {
      runner: 'package',
      folder: ['--cwd'],
      filter: ['--filter', '-F'],
      switches: words('--silent --bun -b --watch --hot'),
      builtins: words('build pm repl test x'),
    },
    make: {
      runner: 'make',
      folder: ['-C', '--directory'],
      switches: words('-s --silent -B -k -n -j --no-print-directory'),
    },
    just: { runner: 'just', folder: [], switches: words('-q --quiet -n --dry-run --yes') },
    task: { runner: 'task', folder: ['-d', '--dir'], switches: words('-s --silent -v --verbose -w --watch') },
    mise: { runner: 'mise', folder: ['-C', '--cd'], switches: words('-q --quiet') },
  } satisfies Record<string, Tool>),
);

const NAME = /^[\p{L}\d_][\p{L}\d_:./-]*(?<![:.])$/u;
/** Options after which the script need not be declared in the usual manifest. */
const UNCHECKABLE = /^(?:--if-present|-f|--file|--makefile|--justfile)(?:=|$)/;

/** Each task that a Gradle command names, and the module that `:core:data:test` runs it in. */
function gradleInvocations(args: readonly Span[]): Invocation[] {
  return args
    .filter(({ text }, index) => /^[\w:][\w:-]*$/.test(text) && args[index - 1]?.text !== '--tests')
    .flatMap((word) => {
      const cut = word.text.lastIndexOf(':');
      const task = { ...word, text: word.text.slice(cut + 1), column: word.column + cut + 1 };
      return cut > 0 ? [{ ...word, text: word.text.slice(0, cut) }, task] : [task];
    })
    .map((name) => ({ runner: 'gradle', name, folders: [], filters: [], recursive: false, mayBeProgram: false }));
}

/** What a command line asks its tool to run; nothing if that is not clear. */
export function invocationsOf(program: string, args: readonly Span[]): Invocation[] {
  if (/(?:^|\/)gradlew?$/.test(program)) return gradleInvocations(args);
  const tool = TOOLS.get(program);
  if (!tool) return [];
  const { runner } = tool;
  const where = { runner, folders: [] as string[], filters: [] as string[], recursive: false };
  const names: Span[] = [];
  let run = false;
  // npm and make take options anywhere; the others hand what follows the name to the script.
  const readsOn = program === 'npm' || program === 'make';
  for (let index = 0; index < args.length && (readsOn || names.length === 0); index++) {
    const word = args[index];
    // A sign, as in `make up / make down`, ends the command.
    if (!word || word.text === '--' || (names.length > 0 && !/\w/.test(word.text))) break;
    const [option = '', value] = word.text.split(/=(.*)/s);
    const list = tool.folder.includes(option) ? where.folders : tool.filter?.includes(option) && where.filters;
    if (list) list.push(value ?? args[++index]?.text ?? '');
    else if (tool.recursive?.includes(option)) where.recursive = true;
    else if (UNCHECKABLE.test(option)) return [];
    else if (option.startsWith('-')) {
      const isHarmless = tool.switches.includes(option) || value !== undefined || /^-j\d/.test(option);
      if (isHarmless) continue;
      if (names.length === 0) return [];
      break;
    } else if (
      (runner === 'package' || runner === 'mise') &&
      !run &&
      names.length === 0 &&
      /^run(?:-script)?$/.test(option)
    )
      run = true;
    else if (value === undefined && !/^\d+$/.test(option)) names.push(word);
  }

  return (runner === 'make' ? names : names.slice(0, 1)).flatMap((name): Invocation[] => {
    if (!NAME.test(name.text) || name.text.includes('::')) return [];
    if (runner === 'mise' && !run) return [];
    if (runner !== 'package') return [{ ...where, name, mayBeProgram: false }];
    const isBuiltin =
      program === 'npm'
        ? name.text !== 'test' && name.text !== 'start'
        : SHARED_BUILTINS.includes(name.text) || tool.builtins?.includes(name.text);
    const isFile = program === 'bun' && /\/|\.[cm]?[jt]sx?$/.test(name.text);
    if ((isBuiltin && !run) || isFile) return [];
    return [{ ...where, name, mayBeProgram: program === 'yarn' || program === 'bun' || (program === 'pnpm' && !run) }];
  });
}
