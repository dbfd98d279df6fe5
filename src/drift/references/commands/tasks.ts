// The tasks of Gradle, Task and mise. Plugins, includes and personal settings add more than a repository shows,
// so a name is never reported for being undeclared, only for having been removed.
import { splitLines, withoutBom } from '../../../repo/edit.ts';
import type { UnreadManifest } from '../../manifest-text.ts';

/** The part of a manifest that these readers fill in. */
interface TaskFile {
  path: string;
  tasks: Map<string, { body: string }>;
  unread?: UnreadManifest;
}

export const TASK_FILES = {
  gradle: /\.gradle(?:\.kts)?$|(?:^|\/)(?:buildSrc|build-logic)\/.{0,400}\.(?:kt|groovy)$/,
  task: /(?:^|\/)taskfile[\w.-]*\.ya?ml$|(?:^|\/)\.?task(?:file)?s\/[^/]+\.ya?ml$/i,
  mise: /(?:^|\/)\.?mise(?:[\w.]*\.toml$|\/config\.toml$|[-/]tasks\/)/,
};

export type TaskRunner = keyof typeof TASK_FILES;

export const isTaskRunner = (runner: string): runner is TaskRunner => runner in TASK_FILES;

/** A module is listed as `:core:data`, beside the tasks. */
export function readGradle({ tasks }: TaskFile, text: string): void {
  const code = splitLines(text)
    .filter((line) => !/^\s*\/\//.test(line))
    .join('\n');
  const registered =
    /\b(?:(?:register|create|task)(?:<[\w.]+>)?\(\s*["']|^\s*task |\bval (?=\w+ by tasks))(\w[\w-]*)/gm;
  for (const [, name = ''] of code.matchAll(registered)) tasks.set(name, { body: '' });
  for (const [, list = ''] of code.matchAll(/^[ \t]*include[\s(]+((?:["'][\w:.-]+["'][\s,]*)+)/gm)) {
    for (const name of list.match(/\w[\w:.-]*/g) ?? []) tasks.set(`:${name}`, { body: '' });
  }
}

async function readTasksTable(manifest: TaskFile, parse: () => Promise<{ tasks?: unknown } | null>): Promise<void> {
  try {
    for (const [name, task] of Object.entries((await parse())?.tasks ?? {})) {
      manifest.tasks.set(name, { body: JSON.stringify(task?.cmds ?? task?.run ?? task) });
      for (const alias of [task?.aliases ?? task?.alias ?? []].flat()) manifest.tasks.set(String(alias), { body: '' });
    }
  } catch {
    manifest.unread = { path: manifest.path, reason: 'malformed' };
  }
}

export const readTaskfile = (manifest: TaskFile, text: string): Promise<void> =>
  readTasksTable(manifest, async () => (await import('./yaml.ts')).parseYaml(text));

export async function readMise(manifest: TaskFile, text: string): Promise<void> {
  const script = /mise[-/]tasks\/(.{1,200}?)(?:\.\w+)?$/.exec(manifest.path)?.[1];
  if (script) manifest.tasks.set(script.replaceAll('/', ':'), { body: text });
  else await readTasksTable(manifest, async () => (await import('smol-toml')).parse(withoutBom(text)));
}
