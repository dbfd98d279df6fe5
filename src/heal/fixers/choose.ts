import { posix, sep } from 'node:path';
import { readText, type Snapshot } from '../../repo/snapshot.ts';
import { quoted } from '../../text/shell.ts';
import type { Triage } from '../triage/result.ts';
import { type Call, foldersWith, unquoted, upFrom } from './calls.ts';
import { LOCK_FIXERS, type LockFixer, SOURCE_FIXERS, type SourceFixer } from './table.ts';

/** A command that may mend the failure. */
export interface Job {
  /** A line for the shell. */
  command: string;
  folder: string;
  /** Whether the failure needs its change to this file. */
  needs(path: string): boolean;
}

/** What is known of a failure. */
export interface Evidence {
  snapshot: Snapshot;
  calls: Call[];
  failure: Triage;
  /** The log, without colours. */
  output: string;
  /** Whether a file is on disk, also if git ignores it. */
  exists(path: string): boolean;
}

/** What may stand before a tool's name in a call of it, as in `CI=1 bundle exec` or `python -m`. */
const LAUNCHER =
  /^(?:\w+=.*|-.*|(?:cross-)?env|npx|bunx?|p?npm|yarn|exec|dlx|run|xargs|uvx?|pipx|poetry|pipenv|pdm|hatch|bundle|(?:.*\/)?python[\d.]*)$/;
const DOWNLOADER = /^(?:npx|bunx|dlx|uvx|pipx)$/;
const PROGRAM_FOLDERS = {
  node: ['node_modules/.bin'],
  python: ['.venv/bin', 'venv/bin', '.venv/Scripts', 'venv/Scripts'],
  bundler: ['bin'],
};

/** Whether a log names a file: from the folder in which its tool ran, from the root, or by its absolute path. */
function isNamed(output: string, path: string, folder: string): boolean {
  if (!output.includes(posix.basename(path))) return false;
  const [whole, near] = [path, posix.relative(folder, path)].map((name) =>
    name.replace(/[^\w/]/g, (sign) => (sign < '\x80' ? `\\${sign}` : sign)).replaceAll('/', '[/\\\\]'),
  );
  const before = '(?:^|[\\s\'"`(=])';
  const absolute = '(?:[A-Z]:)?[/\\\\](?:.*[/\\\\])?';
  return new RegExp(`${before}(?:(?:\\./)?${near}|(?:${absolute})?${whole})(?![\\w/-]|\\.(?!orig)\\w)`, 'm').test(
    output,
  );
}

/** How to start the project's own installation of a tool from `folder`. */
function installed(
  { program, installedBy, wrapper }: SourceFixer,
  folder: string,
  { exists }: Evidence,
): string | undefined {
  const places = wrapper
    ? [wrapper]
    : installedBy
      ? PROGRAM_FOLDERS[installedBy].map((bin) => `${bin}/${program}`)
      : [];
  const nearest = (names: string[]): string | undefined =>
    upFrom(folder)
      .flatMap((above) => names.map((name) => posix.join(above, name)))
      .find((path) => exists(path) || exists(`${path}.exe`));
  const path = nearest(places);
  if (path)
    return posix
      .relative(folder, path)
      .replace(/^(?!.*\/)/, './')
      .replaceAll('/', sep);
  if (installedBy === 'node' && nearest(['.pnp.cjs'])) return `yarn ${program}`;
  return installedBy === 'bundler' && nearest(['Gemfile.lock']) ? `bundle exec ${program}` : undefined;
}

interface ToolCall {
  /** Up to the tool's name, and with it. */
  start: string[];
  args: string[];
  folder: string;
}

function callsOfTool({ program, wrapper, verb }: SourceFixer, calls: Call[]): ToolCall[] {
  return calls.flatMap(({ words, folder }) => {
    const at = words.findIndex((word) => [program, wrapper].includes(posix.basename(unquoted(word)).split(/@|==/)[0]));
    if (at < 0 || !words.slice(0, at).every((word) => LAUNCHER.test(word) || words[0] === 'uv')) return [];
    // `cargo +nightly fmt` names its toolchain first.
    const end = words[at + 1]?.startsWith('+') ? at + 2 : at + 1;
    return verb && !verb.test(words[end] ?? '') ? [] : { start: words.slice(0, end), args: words.slice(end), folder };
  });
}

/** The words that start the tool which the check ran. Undefined if that would download whatever is newest. */
function startOf(fixer: SourceFixer, { start, folder }: ToolCall, evidence: Evidence): string[] | undefined {
  const words = start.slice(start.indexOf('xargs') + 1).filter((word) => !/^(?:cross-env|-[0r])$/.test(word));
  const settings = words.filter((word) => /^\w+=[^=][^$]*$/.test(word));
  const [first = '', ...more] = words.filter((word) => !/^\w+=[^=]/.test(word));
  if (words.some((word) => /(?:@|==)\d/.test(word))) return words;
  const own = installed(fixer, folder, evidence);
  if (words.some((word) => DOWNLOADER.test(word))) {
    if (own) return [...settings, own];
    // The check has just put its version in the cache.
    return first === 'npx' || first === 'uvx' ? [...settings, first, '--offline', ...more] : undefined;
  }
  // A package script finds these on a PATH that we do not have.
  const isFromPackage = fixer.installedBy === 'node' && !first.includes('/');
  return [...settings, ...(own && isFromPackage ? [own] : [first, ...more])];
}

function namedFiles({ files }: SourceFixer, folder: string, { snapshot, output }: Evidence): string[] {
  return [...snapshot.entries.keys()]
    .filter((path) => files.test(path) && upFrom(path).includes(folder) && isNamed(output, path, folder))
    .map((path) => quoted(posix.relative(folder, path).replace(/^-/, './-')));
}

const isComputed = (arg: string): boolean => arg.includes('$');

function sourceJobs(fixer: SourceFixer, evidence: Evidence): Job[] {
  const { snapshot, calls, failure, output } = evidence;
  const hasSign = fixer.sign.test(output);
  const job = (words: string[], folder: string, isAllNeeded = false): Job => ({
    command: words.join(' '),
    folder,
    needs: (path) =>
      snapshot.entries.has(path) && fixer.files.test(path) && (isAllNeeded || isNamed(output, path, folder)),
  });

  const known = callsOfTool(fixer, calls);
  if (known.length > 0) {
    return known.flatMap((call) => {
      const { args, folder } = call;
      const isSilent = failure.class !== 'test' && args.some((arg) => fixer.silentWith?.test(arg));
      // As in `cargo fmt && git diff --exit-code`.
      const isDiffed = /^diff --git /m.test(output) && fixer.mend(args).every((arg) => args.includes(arg));
      const start = (hasSign || isSilent || isDiffed) && startOf(fixer, call, evidence);
      if (!start) return [];
      const named = namedFiles(fixer, folder, evidence);
      if (call.start.includes('xargs') || args.some(isComputed)) {
        // Where another command lists the files, the options still hold, such as rustfmt's edition.
        const options = args.filter((arg) => arg !== '$');
        const checking = options.some(isComputed) ? fixer.usual(named) : [...options, ...named];
        return named.length > 0 ? job([...start, ...fixer.mend(checking)], folder) : [];
      }
      const isAllNeeded = (!hasSign && named.length === 0) || fixer.cutShort?.test(output);
      return job([...start, ...fixer.mend(args)], folder, isAllNeeded);
    });
  }

  // Something that we cannot read calls the tool. Tools that print alike must not stand in for each other.
  const isAnothers = SOURCE_FIXERS.some(
    (other) => other.sign.source === fixer.sign.source && callsOfTool(other, calls).length > 0,
  );
  if (!hasSign || isAnothers) return [];
  const folders = [
    ...calls.map(({ folder }) => folder),
    ...(fixer.manifest ? foldersWith(snapshot, fixer.manifest) : []),
  ];
  return [...new Set(folders)].flatMap((folder) => {
    const start = installed(fixer, folder, evidence) ?? (fixer.installedBy ? undefined : fixer.program);
    const named = start ? namedFiles(fixer, folder, evidence) : [];
    return start && named.length > 0 ? job([start, ...fixer.mend(fixer.usual(named))], folder) : [];
  });
}

async function lockJobs(fixer: LockFixer, { snapshot, calls, output }: Evidence): Promise<Job[]> {
  const { program, sign, locks, args, keeps, formOf } = fixer;
  if (!sign.test(output)) return [];
  const own = calls.filter(({ words }) => words.includes(program));
  // `npm run lint` in another package says nothing of that package's lock file.
  const installs = own.filter(({ words }) => words.some((word) => /^(?:ci|install|sync|--locked)$/.test(word)));
  const likeliest = [installs, own, calls].find(({ length }) => length > 0) ?? [];
  const locksIn = (folder: string): string[] => locks.map((lock) => posix.join(folder, lock));
  const jobs: Job[] = [];
  for (const { words, folder: start } of likeliest) {
    const lock = upFrom(start)
      .flatMap(locksIn)
      .find((path) => snapshot.entries.has(path));
    if (!lock) continue;
    const folder = posix.dirname(lock);
    const launcher = words[0] === 'corepack' ? ['corepack'] : [];
    const form = formOf?.((await readText(snapshot, lock)) ?? '') ?? [];
    const command = [...launcher, program, args, ...words.filter((word) => keeps?.test(word)), ...form].join(' ');
    jobs.push({ command, folder, needs: (path) => locksIn(folder).includes(path) });
  }
  return jobs;
}

/** The fixers of the tools that fail. */
export const chooseJobs = async (evidence: Evidence): Promise<Job[]> => [
  ...(await Promise.all(LOCK_FIXERS.map((fixer) => lockJobs(fixer, evidence)))).flat(),
  ...SOURCE_FIXERS.flatMap((fixer) => sourceJobs(fixer, evidence)),
];
