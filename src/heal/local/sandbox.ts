import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import { homeFolder } from '../../config/user.ts';
import { holds } from '../../local/paths.ts';
import type { Copy } from './copy.ts';
import { borrowedAt } from './repository.ts';
import { type Command, runCommand } from './run.ts';

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/etc', '/opt', '/nix/store', '/snap', '/sys'];

/** Toolchains and downloaded packages that PATH does not lead to. None of them holds a login. */
const IN_HOME = [
  ...['.rustup', '.cargo/registry', '.cargo/git', 'go/pkg/mod', '.m2/repository', '.m2/wrapper', '.nuget/packages'],
  ...['.local/lib', '.local/pipx', '.cache/node/corepack', '.cache/pypoetry/virtualenvs', '.yarn/berry/cache'],
  ...['uv/python', 'uv/tools', 'pipx', 'mise', 'fnm', 'gem/ruby', 'virtualenvs'].map((name) => `.local/share/${name}`),
];

const TOOLCHAIN_VARIABLES = ['RUSTUP_HOME', 'JAVA_HOME', 'GOROOT', 'GOMODCACHE', 'DOTNET_ROOT', 'COREPACK_HOME'];

/** Folders that hold a `bin`, and logins or other personal files beside it. */
const PERSONAL = [
  '.local',
  '.cargo',
  '.gem',
  '.docker',
  '.fly',
  '.pulumi',
  '.composer',
  '.config/composer',
  '.claude',
  'go',
];

export interface Sandbox {
  root: string;
  copy: Pick<Copy, 'path' | 'objects' | 'outside' | 'adopted'>;
  env: NodeJS.ProcessEnv;
}

const pathFolders = ({ PATH = '' }: NodeJS.ProcessEnv): string[] => PATH.split(delimiter).filter(isAbsolute);

/** Where the links in a folder on PATH lead: a version manager or `npm link` keeps the program itself elsewhere. */
function linkedTools(folder: string): string[] {
  const entries =
    fs.existsSync(folder) && fs.statSync(folder).isDirectory() ? fs.readdirSync(folder, { withFileTypes: true }) : [];
  return entries
    .map((entry) => (entry.isSymbolicLink() ? join(folder, entry.name) : ''))
    .filter((link) => fs.existsSync(link))
    .flatMap((link) => [resolve(folder, fs.readlinkSync(link)), fs.realpathSync.native(link)]);
}

/** The folders on PATH with the installations around them, and what the copy's links lead to. */
function readable({ root, copy, env }: Sandbox): string[] {
  const home = homeFolder(env);
  const isTooWide = (path: string): boolean =>
    [home, root, copy.path].some((hidden) => holds(path, hidden)) || PERSONAL.some((name) => path === join(home, name));
  const installation = (folder: string): string[] =>
    ['bin', 'shims'].includes(basename(folder)) ? [dirname(folder)] : [];
  const tools = [...pathFolders(env), dirname(process.execPath)].flatMap((folder) => [folder, ...installation(folder)]);
  const targets = pathFolders(env).flatMap(linkedTools);
  // A script in a package needs the packages beside it.
  const packages = targets.flatMap((path) => /^.*?\/node_modules(?=\/)/.exec(path)?.[0] ?? []);
  const linked = [...copy.outside, ...targets, ...packages].flatMap((path) => [path, ...installation(dirname(path))]);
  const moved = TOOLCHAIN_VARIABLES.flatMap((name) => env[name] || []);
  const wanted = [...tools, ...linked, ...moved, ...IN_HOME.map((name) => join(home, name))].filter(
    (path) => fs.existsSync(path) && !isTooWide(path) && !isTooWide(fs.realpathSync.native(path)),
  );
  const all = [...new Set([...SYSTEM, ...wanted.filter((path) => !SYSTEM.some((system) => holds(system, path)))])];
  return all.filter((path) => !holds(root, path) && !all.some((other) => other !== path && holds(other, path)));
}

/** `command` under bubblewrap, with the copy at the project's own path. */
function bubblewrap(
  { root, copy, env }: Sandbox,
  around: string[],
  inside: string[],
  command: Command,
  cwd: string,
): string[] {
  return [
    // Not by PATH alone, which may have folders of the project.
    pathFolders(env)
      .filter((folder) => !holds(root, folder))
      .map((folder) => join(folder, 'bwrap'))
      .find((file) => fs.existsSync(file)) ?? 'bwrap',
    ...['--die-with-parent', ...around, '--bind', copy.path, root, ...inside],
    // A build may name such a folder by its real path.
    ...[...copy.adopted].flatMap(([target, name]) => ['--bind', join(copy.path, name), target]),
    ...copy.objects.flatMap((objects, index) => ['--ro-bind', objects, join(root, borrowedAt(index))]),
    ...['--chdir', cwd, '--'],
    ...(typeof command === 'string' ? ['/bin/sh', '-c', command] : command),
  ];
}

/** For the person's own code: the machine as it is, but for the copy in the project's place. */
export const mounted = (sandbox: Sandbox, command: Command, cwd: string): string[] =>
  bubblewrap(sandbox, ['--dev-bind', '/', '/'], [], command, cwd);

/** For a model's code: no network, and only the copy to write to. Spawn it with `env`, which it can read. */
export function sandboxed(sandbox: Sandbox, command: Command, cwd: string): string[] {
  const { root, copy, env } = sandbox;
  const walls = [
    ...['--unshare-all', '--new-session', '--cap-drop', 'ALL'],
    ...['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp', '--dir', '/var/tmp', '--dir', homeFolder(env)],
    ...(env.TMPDIR ? ['--dir', env.TMPDIR] : []),
    ...readable(sandbox).flatMap((path) => ['--ro-bind-try', path, path]),
    // Go builds nothing without a cache to write to, and the person's own may lie in a toolchain's folder.
    ...(env.GOCACHE && !holds(root, env.GOCACHE) ? ['--setenv', 'GOCACHE', '/var/tmp/go-build'] : []),
  ];
  return bubblewrap(sandbox, walls, ['--ro-bind', join(copy.path, '.git'), join(root, '.git')], command, cwd);
}

/** Why bubblewrap cannot be used here, if it cannot. Containers and some distributions forbid what it needs. */
export async function sandboxFaultHere(root: string): Promise<string | undefined> {
  if (process.platform !== 'linux') return 'bubblewrap needs Linux';
  const path = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'driftmend-sandbox-')));
  try {
    const [objects, logFile, { env }] = [join(path, borrowedAt(0)), join(path, 'log'), process];
    fs.mkdirSync(objects, { recursive: true });
    const copy = { path, objects: [objects], outside: new Set<string>(), adopted: new Map<string, string>() };
    const probe = sandboxed({ root, copy, env }, ':', root);
    const ending = await runCommand(probe, { cwd: path, env, logFile, timeoutSeconds: 10 });
    if (ending.kind === 'passed') return undefined;
    if (ending.kind === 'unstarted') return 'bubblewrap is not installed';
    return `bubblewrap does not work here (${fs.readFileSync(logFile, 'utf8').trim().split('\n')[0]})`;
  } finally {
    fs.rmSync(path, { recursive: true, force: true });
  }
}
