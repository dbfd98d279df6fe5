import type { Document } from '../../instructions/document.ts';
import { joinPath } from '../../repo/tree.ts';
import { anyOf, DENIAL, type Mention, mentionsOf, SUPPOSITION } from './mentions.ts';

/** A document's word that the project is managed with a tool. */
export interface ManagerClaim {
  mention: Mention;
  manager: string;
  /** The command, or the manager's name in a sentence. */
  text: string;
  /** The folder that it is about; a `cd` moves it from the document's scope. */
  scope: string;
  /** It works whichever manager installed the packages, like `npm test`. */
  portable: boolean;
  /** The managers that the same passage offers. */
  offered: ReadonlySet<string>;
}

const MANAGER = /(?<![\w./@-])(?:npm|pnpm|yarn|bun|uv|poetry|pdm|pipenv)(?![\w/@-]|\.\w)/gi;
const MAX_ROWS = 30;
const INSTALLS = new Set(['install', 'i', 'ci', 'add', 'remove', 'uninstall', 'update', 'sync', 'lock']);
const RUNS = new Set(['run', 'test', 'start']);
/** Subcommands that have nothing to do with the project's packages. */
const STANDALONE = new Set('dlx create init global config login publish pack view info link setup env self'.split(' '));
const ELSEWHERE = /^(?:-g|-C|--(?:global|location|prefix|cwd|dir|directory|project|script|no-save))(?:=|$)/;
const PLACEHOLDER = /^[<[{]|^(?:package|pkg|package-name)$/;
const LABEL = anyOf(
  'package manage(?:r|ment)|paketmanager|gestionnaire de paquets|gestor de paquetes',
  '包管理|パッケージマネージャ|패키지 매니저',
);
const CHOICE = /(?:^[\s*>-]*|\b(?:always|only|we|project|repo|repository|monorepo) )uses? (?:only )?[*`]{0,3}$/i;
const CHOICE_END =
  /^[*`]{0,3}(?:\s?$|[.,]|\s\(| (?:only|exclusively|workspaces|not|instead|for (?:all|every|package|dependenc|install)|to (?:install|manage|add) (?:all |the )?(?:dependenc|deps|packages)))/i;

export const isInstall = ({ text }: ManagerClaim): boolean => INSTALLS.has(text.split(' ')[1] ?? '');

/** The words after the manager's name, if it begins a command. */
function argumentsOf({ block, before, after }: Mention): string | undefined {
  const isCode = block.kind === 'code';
  const inSpan = before.split('`').length % 2 === 0;
  const opening = isCode ? before : before.slice(before.lastIndexOf('`') + 1);
  if (!(isCode || inSpan) || !/^[\s$>]*$|&& ?$/.test(opening) || opening.includes('#')) return undefined;
  return after.split(/[`#|&]/)[0]?.trimEnd();
}

function weighCommand(manager: string, words: string[]): 'binding' | 'portable' | undefined {
  const [subcommand = 'install', ...rest] = words.filter((word) => !word.startsWith('-'));
  if (words.some((word) => ELSEWHERE.test(word)) || STANDALONE.has(subcommand)) return undefined;
  if (words.length > 0 && words.every((word) => word.startsWith('-'))) return undefined;
  // With a package's name it may be telling users how to install this one.
  if (INSTALLS.has(subcommand)) return rest.every((word) => PLACEHOLDER.test(word)) ? 'binding' : undefined;
  if (manager === 'pnpm' || manager === 'yarn') return /^[a-z]/.test(subcommand) ? 'binding' : undefined;
  // Bun is also a runtime and a test runner.
  if (manager === 'bun' ? subcommand !== 'run' || /\.\w/.test(rest[0] ?? '') : !RUNS.has(subcommand)) return undefined;
  return ['npm', 'bun', 'uv'].includes(manager) ? 'portable' : 'binding';
}

/** The folder that the `cd` commands ahead of a mention lead to; undefined if it is not in the repository. */
function folderAt({ document, block, line, before }: Mention): string | undefined {
  const earlier =
    block.kind === 'code' ? document.markdown.lines.slice(Math.max(block.line - 1, line - 50), line - 1) : [];
  let folder: string | undefined = document.scope;
  for (const [, target = ''] of [...earlier, before].join('\n').matchAll(/\b(?:cd|pushd) ([^\s`;&)]+)/g)) {
    folder = folder === undefined ? undefined : joinPath(folder, target);
  }
  return folder;
}

/** A denial ahead covers the rest of its sentence; one behind counts unless it leads into another manager. */
const isDenied = ({ before, after, introduction }: Mention): boolean =>
  [before, after.split(MANAGER).at(-1) ?? '', introduction].some((text) => DENIAL.test(text.replaceAll('--no-', '')));

function read(mention: Mention): Pick<ManagerClaim, 'text' | 'portable'> | undefined {
  const { block, match, before, after, document, line, column } = mention;
  const [name] = match;
  const rest = argumentsOf(mention);
  const words = rest?.split(/\s+/).filter(Boolean) ?? [];
  if (words.length > 0 || (rest === '' && name === 'yarn' && block.kind === 'code')) {
    const weight = weighCommand(name, words);
    const text = document.markdown.lines[line - 1]?.slice(column, column + name.length + (rest?.length ?? 0));
    return weight && text && /^(?:\s|$)/.test(rest ?? '') ? { text, portable: weight === 'portable' } : undefined;
  }
  const chosen =
    LABEL.test(before.slice(-40)) || LABEL.test(after.slice(0, 40)) || (CHOICE.test(before) && CHOICE_END.test(after));
  return block.kind !== 'code' && chosen ? { text: name, portable: false } : undefined;
}

/** The first line of a mention's block, or of its table, whose rows are often alternatives. */
function passageOf({ block, document }: Mention): number {
  let { line } = block;
  while (block.kind === 'row' && line > block.line - MAX_ROWS && document.markdown.lines[line - 2]?.includes('|'))
    line--;
  return line;
}

/** Most documents name only the manager that is in use, and then their wording need not be weighed. */
export function managerClaims(
  document: Document,
  isInUse: (manager: string, scope: string) => boolean,
): ManagerClaim[] {
  const all = mentionsOf(document, MANAGER);
  const isSuspect = (mention: Mention): boolean =>
    !isInUse(mention.match[0].toLowerCase(), folderAt(mention) ?? '') && read(mention) !== undefined;
  if (!all.some(isSuspect)) return [];
  const mentions = all.filter((mention) => !isDenied(mention));
  const offers = new Map<number, Set<string>>();
  return mentions.flatMap((mention) => {
    const manager = mention.match[0].toLowerCase();
    const offered = (offers.get(passageOf(mention)) ?? new Set()).add(manager);
    offers.set(passageOf(mention), offered);
    const claim = read(mention);
    if (!claim || SUPPOSITION.test(`${mention.introduction}\n${mention.before}\n${mention.after}`)) return [];
    const scope = folderAt(mention);
    return scope === undefined ? [] : [{ ...claim, mention, manager, scope, offered }];
  });
}
