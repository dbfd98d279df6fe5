import { MAX_FILE_BYTES } from '../../../limits.ts';
import { splitLines, withoutBom } from '../../../repo/edit.ts';
import { nameOf } from '../../../repo/tree.ts';
import type { UnreadManifest } from '../../manifest-text.ts';
import type { Runner } from './invocation.ts';
import { isTaskRunner, readGradle, readMise, readTaskfile, TASK_FILES } from './tasks.ts';

export interface Task {
  /** What it runs. A new name with the same body is a rename. */
  body: string;
}

/** A file that declares tasks, such as a package.json or a Makefile. */
export interface Manifest {
  path: string;
  tasks: Map<string, Task>;
  /** The line on which its tasks start. */
  line: number;
  /** Make's pattern rules, as the text before and after the stem. */
  patterns: [string, string][];
  /** Files whose tasks it takes in, as globs. */
  includes: Set<string>;
  /** It may declare tasks that cannot be read from its text. */
  open: boolean;
  /** Why its text could not be read. It is then open. */
  unread?: UnreadManifest;
  packageName?: string;
  /** Its dependencies and the programs that it installs. */
  programs: string[];
}

export const MANIFEST_NAMES: Record<Runner, string[]> = {
  package: ['package.json'],
  make: ['GNUmakefile', 'makefile', 'Makefile'],
  just: ['justfile', 'Justfile', '.justfile', 'JUSTFILE'],
  gradle: ['settings.gradle.kts', 'settings.gradle'],
  task: ['Taskfile.yml', 'Taskfile.yaml'],
  mise: ['mise.toml', '.mise.toml'],
};

/** The tool that reads a file, whether as its manifest or as a part that one includes. */
export function runnerOf(path: string): Runner | undefined {
  const name = nameOf(path);
  if (name === 'package.json') return 'package';
  if (/^(?:gnu)?makefile(?:\.|$)|\.(?:mk|make)$/i.test(name)) return 'make';
  if (/^\.?justfile$|\.just$/i.test(name)) return 'just';
  return Object.keys(TASK_FILES)
    .filter(isTaskRunner)
    .find((runner) => TASK_FILES[runner].test(path));
}

const fieldsOf = (value: unknown): Record<string, unknown> => (value && typeof value === 'object' ? { ...value } : {});

function readPackage(manifest: Manifest, text: string): void {
  const json = fieldsOf(JSON.parse(withoutBom(text)));
  for (const [name, body] of Object.entries(fieldsOf(json.scripts)))
    manifest.tasks.set(name, { body: typeof body === 'string' ? body : '' });
  manifest.line = text.slice(0, Math.max(0, text.indexOf('"scripts"'))).split('\n').length;
  manifest.packageName = typeof json.name === 'string' ? json.name : undefined;
  manifest.programs = [json.dependencies, json.devDependencies, json.bin].flatMap((map) => Object.keys(fieldsOf(map)));
}

/** Each line that is not indented, with the indented lines below it. */
function stanzas(text: string, indent: RegExp): { head: string; body: string }[] {
  const found: { head: string; body: string }[] = [];
  for (const line of splitLines(text.replace(/\\\r?\n/g, ' '))) {
    const last = found.at(-1);
    if (!indent.test(line)) found.push({ head: line.trim(), body: '' });
    else if (last) last.body += `${line.trim()}\n`;
  }
  return found;
}

function readMakefile(manifest: Manifest, text: string): void {
  const variables = new Map<string, string>();
  // Variables that are built from each other grow exponentially.
  let room = MAX_FILE_BYTES;
  const expand = (words: string): string =>
    words.replace(/\$[({](\w+)[)}]/g, (whole, name: string) => {
      const value = variables.get(name) ?? whole;
      room -= value.length;
      manifest.open ||= room < 0;
      return room < 0 ? whole : value;
    });
  const VARIABLE = /\$[({][^$]*[)}]|\$./g;
  for (const { head, body } of stanzas(text, /^\t/)) {
    const line = head.replace(/#.*/, '');
    const assignment = /^(?:export |override )?(\w+)\s*([:?+!]{0,2})=(.*)/.exec(line);
    const included = /^[-s]?include\s(.*)/.exec(line)?.[1];
    const colon = line.indexOf(':');
    if (assignment) {
      const [, name = '', operator, value = ''] = assignment;
      variables.set(
        name,
        `${operator === '+' ? (variables.get(name) ?? '') : ''} ${expand(value)}`.trim().slice(0, 2000),
      );
    } else if (included) {
      const files = expand(included)
        .replace(/\$\(wildcard ([^()]{1,200})\)/g, '$1')
        .replace(VARIABLE, '**');
      for (const file of files.split(/\s+/))
        if (file !== '' && !/(?:^|[./])env\b/.test(file)) manifest.includes.add(file);
    } else if (/\$\(eval\s|^\$\(call\s|^\.DEFAULT\s*:/.test(line)) manifest.open = true;
    else if (line.startsWith('.PHONY')) manifest.open ||= expand(line).includes('$');
    else if (colon > 0 && !line.slice(0, colon + 2).includes('=')) {
      for (const target of expand(line.slice(0, colon)).replace(VARIABLE, '%').trim().split(/\s+/)) {
        const parts = target.split('%');
        if (parts.length === 1) manifest.tasks.set(target, { body: body || (manifest.tasks.get(target)?.body ?? '') });
        // A variable alone names a file, unless `.PHONY` lists it.
        else if (/^%+$/.test(target)) manifest.open ||= line.startsWith('%');
        else manifest.patterns.push([parts[0] ?? '', parts.at(-1) ?? '']);
      }
    }
  }
}

function readJustfile(manifest: Manifest, text: string): void {
  for (const { head, body } of stanzas(text, /^\s/)) {
    const imported = /^import\??\s+["']([^"']+)/.exec(head)?.[1];
    const name = /^(?:alias|mod\??)\s+([\w-]+)/.exec(head)?.[1] ?? /^@?([\w-]+)(?:\s[^:]*)?:(?!=)/.exec(head)?.[1];
    if (imported) manifest.includes.add(imported);
    else if (name) manifest.tasks.set(name, { body });
    else if (/^set\s+fallback/.test(head)) manifest.open = true;
  }
}

const READERS = {
  package: readPackage,
  make: readMakefile,
  just: readJustfile,
  gradle: readGradle,
  task: readTaskfile,
  mise: readMise,
};

export async function parseManifest(path: string, text: string | UnreadManifest): Promise<Manifest> {
  const runner = runnerOf(path);
  const open = typeof text !== 'string';
  const manifest: Manifest = { path, tasks: new Map(), line: 1, patterns: [], includes: new Set(), open, programs: [] };
  if (typeof text !== 'string') manifest.unread = text;
  else if (runner) await READERS[runner](manifest, text);
  return manifest;
}
