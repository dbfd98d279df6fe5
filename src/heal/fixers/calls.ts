// Follows a check's command through the scripts that it runs, to learn how and where each tool is called.

import { posix } from 'node:path';
import { parse } from 'jsonc-parser/lib/esm/main.js';
import picomatch from 'picomatch';
import { readText, type Snapshot } from '../../repo/snapshot.ts';

/** One simple command. Its words keep their quotes, so that a shell reads them again as it did. */
export interface Call {
  words: string[];
  /** From the root, which is `.`. */
  folder: string;
}

const TOKEN = /#.*|\d?[<>]+&?\s*[^\s;|&)]+|"?\$\(|[;&|()`\n]|(?:"[^"]*"|'[^']*'|\\.|[^\s;&|()`<>"'\\])+/g;
const KEYWORD = /^(?:if|then|else|do|!|\{|exec|time)$/;
const FOLDER_FLAG = /^(?:--prefix|--cwd|--dir|--directory|-C)$/;
const FILTER_FLAG = /^(?:--filter|-F|--workspace|-w|workspace)$/;
const EVERY_PACKAGE = /^(?:turbo|lerna|nx|-r|--recursive|-ws?|(?:--)?workspaces?(?:=.*)?|-F|--filter(?:=.*)?)$/;
const PACKAGE_MANAGER = /^(?:npm|pnpm|yarn|bun)$/;
const SCRIPT_RUNNER = /^(?:run-[sp]|npm-run-all2?|concurrently|turbo|lerna|nx)$/;

export const unquoted = (word: string): string => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2');

/** `find -exec tool {} +` hands files to a tool as `xargs tool` does. */
function asXargs(words: string[]): string[] {
  const at = words[0] === 'find' ? words.indexOf('-exec') : -1;
  return at < 0
    ? words
    : ['xargs', ...words.slice(at + 1).filter((word) => !/^(?:\{\}|\+|\\?;)$/.test(unquoted(word)))];
}

function callsIn(script: string, start: string): Call[] {
  const calls: Call[] = [];
  const outer: string[] = [];
  let folder = start;
  let words: string[] = [];
  for (const token of [...(script.replace(/\\\r?\n/g, ' ').match(TOKEN) ?? []), ';']) {
    if (/^(?:#|\d?[<>])/.test(token) || (words.length === 0 && KEYWORD.test(token))) continue;
    if (!/^(?:"?\$\(|[;&|()`\n])$/.test(token)) {
      words.push(token);
      continue;
    }
    const [program, target = '$'] = words;
    // Some of this call's words are another's output.
    if (/[$`]/.test(token)) words.push('$');
    if (program === 'cd' && !target.includes('$')) folder = posix.join(folder, unquoted(target));
    else if (program) calls.push({ words: asXargs(words), folder });
    words = [];
    if (token.endsWith('(')) outer.push(folder);
    if (token === ')') folder = outer.pop() ?? folder;
  }
  return calls.filter((call) => !call.folder.startsWith('..'));
}

/** The folders that hold a file of this name. */
export const foldersWith = ({ entries }: Snapshot, name: string): string[] =>
  [...entries.keys()].filter((path) => posix.basename(path) === name).map(posix.dirname);

/** A folder, and each one above it up to the root. */
export const upFrom = (folder: string): string[] =>
  folder === '.' ? ['.'] : [folder, ...upFrom(posix.dirname(folder))];

type Script = [text: string, folder: string];

async function packageScripts(snapshot: Snapshot, words: string[], folder: string): Promise<Script[]> {
  const packages = foldersWith(snapshot, 'package.json');
  const nearest = upFrom(folder)
    .filter((above) => packages.includes(above))
    .slice(0, 1);
  const own = words.includes('--') ? words.slice(0, words.indexOf('--')) : words;
  const passedOn = words.slice(own.length + 1).join(' ');
  const names = own
    .filter((word, index) => index > 0 && /^\w/.test(word) && !FILTER_FLAG.test(own[index - 1] ?? ''))
    .map((word) => word.replace(/^npm:/, ''));
  const scripts: Script[] = [];
  for (const place of own.some((word) => EVERY_PACKAGE.test(word)) ? packages : nearest) {
    const manifest = parse((await readText(snapshot, posix.join(place, 'package.json'))) ?? '');
    for (const [name, text] of Object.entries(manifest?.scripts ?? {})) {
      if (picomatch.isMatch(name, names)) scripts.push([`${text} ${passedOn}`, place]);
      else if (picomatch.isMatch(name.replace(/^(?:pre|post)/, ''), names)) scripts.push([`${text}`, place]);
    }
  }
  return scripts;
}

async function recipes(snapshot: Snapshot, targets: string[], folder: string): Promise<Script[]> {
  const text = (await readText(snapshot, posix.join(folder, 'Makefile'))) ?? '';
  const rules = [...text.replace(/\\\r?\n/g, ' ').matchAll(/^(\w[\w./-]*) *:(?!=)([^#\r\n]*).*((?:\r?\n\t.*)*)/gm)];
  const wanted = targets.length > 0 ? rules.filter(([, name = '']) => targets.includes(name)) : rules.slice(0, 1);
  // Each line of a recipe has a shell of its own.
  return wanted
    .flatMap(([, , needs = '', recipe = '']) => [needs.trim() && `make ${needs}`, ...recipe.split('\n')])
    .map((line) => [line.replace(/^\s*[@-]*/, '').replaceAll('$(MAKE)', 'make'), folder]);
}

/** The scripts that a call runs. */
async function scriptsOf(snapshot: Snapshot, call: Call): Promise<Script[]> {
  const all = call.words.map(unquoted);
  const words = all.slice(all.findIndex((word) => !/^(?:\w+=|(?:cross-)?env$|npx$)/.test(word)));
  const [program = '', ...rest] = words;
  if (program === 'make')
    return recipes(
      snapshot,
      rest.filter((word) => /^[\w./][^=]*$/.test(word)),
      call.folder,
    );
  if (PACKAGE_MANAGER.test(program) || SCRIPT_RUNNER.test(program)) return packageScripts(snapshot, words, call.folder);
  const isShell = /(?:^|\/)(?:ba|z|da)?sh$/.test(program);
  const operand = isShell ? (rest.find((word) => !/^(?:-|pipefail$)/.test(word)) ?? '') : program;
  if (isShell && rest.some((word) => /^-\w*c$/.test(word))) return [[operand, call.folder]];
  const text = await readText(snapshot, posix.join(call.folder, operand));
  return text && (isShell || operand.endsWith('.sh') || /^#!.*sh\b/.test(text)) ? [[text, call.folder]] : [];
}

/** `npm --prefix web ci` is `npm ci` in `web`. */
function inItsFolder({ words, folder }: Call): Call {
  if (!PACKAGE_MANAGER.test(words[0] ?? '') && !/^(?:make|uv|poetry|go)$/.test(words[0] ?? ''))
    return { words, folder };
  const split = words.flatMap((word) => (FOLDER_FLAG.test(word.split('=')[0] ?? '') ? word.split('=') : word));
  const at = split.findIndex((word) => FOLDER_FLAG.test(word));
  const moved = posix.join(folder, unquoted(split[at + 1] ?? ''));
  return at < 0 || moved.startsWith('..') ? { words, folder } : { words: split.toSpliced(at, 2), folder: moved };
}

/** Every call that a shell line may lead to, in order. */
export async function callsOf(snapshot: Snapshot, line: string, start: string): Promise<Call[]> {
  const calls = new Map<string, Call>();
  async function follow(...script: Script): Promise<void> {
    for (const { words, folder } of callsIn(...script).map(inItsFolder)) {
      const call = { words, folder: folder.replace(/\/$/, '') };
      const key = JSON.stringify(call);
      // The limit ends a script that calls itself with ever more words.
      if (calls.has(key) || calls.size > 2000) continue;
      calls.set(key, call);
      for (const inner of await scriptsOf(snapshot, call)) await follow(...inner);
    }
  }
  await follow(line, posix.normalize(start));
  return [...calls.values()];
}
