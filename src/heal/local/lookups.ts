import fs from 'node:fs';
import { join } from 'node:path';
import { holds } from '../../local/paths.ts';
import { type Lookup, ROOM, rangeOf, type Searchable } from '../../model/lookups.ts';
import { bounded, type Codebase, isSecretFile, openSource } from '../../model/material.ts';
import { tagged } from '../../model/tagged.ts';
import { folderSnapshot } from '../../repo/folder.ts';
import { gitOrUndefined } from '../../repo/git.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { joinPath, loadTree } from '../../repo/tree.ts';
import { MASK } from '../../text/redact.ts';
import type { Ran } from '../state.ts';
import { logLines } from '../triage/lines.ts';
import type { HostTool } from '../workspace.ts';
import type { Copy } from './copy.ts';
import { remove } from './mirror.ts';
import type { Runner } from './runner.ts';

// What the debugger can look up only on a machine that has the project.

const MAX_INSTALLED_FILES = 5000;
const MAX_COMMITS = 4;
const MAX_HISTORY_LINES = 30;
const MAX_RUNS = 6;
const LAST_LINES = 60;

/** An installed package's folder as files to read and search. Undefined if it is not there, or lies outside the project. */
export async function openInstalled(root: string, folder: string): Promise<Searchable | undefined> {
  const place = join(root, folder);
  if (!fs.statSync(place, { throwIfNoEntry: false })?.isDirectory()) return undefined;
  if (!holds(root, fs.realpathSync.native(place))) return undefined;
  const snapshot = folderSnapshot(root, `${folder}/`);
  return { snapshot, tree: await loadTree(snapshot), searchLimit: MAX_INSTALLED_FILES, leads: [] };
}

/** A few lines from the middle of a private key are not recognised, so the whole file decides. */
async function mayShow(code: Codebase, path: string, from: number, to: number): Promise<boolean> {
  const source = await openSource(code, path);
  return !('fault' in source) && !source.lines.slice(from - 1, to).some((line) => line.includes(MASK));
}

export const historyTool = (root: string, commit: string, snapshot: Snapshot): HostTool => ({
  guide: 'the latest commits that changed lines `from` to `to` of the file `path`, with their messages.',
  async answer(lookup: Lookup) {
    const path = joinPath('', lookup.path);
    const [from, to] = rangeOf(lookup);
    const last = Math.min(lookup.to < from ? from : to, from + MAX_HISTORY_LINES);
    const range = `-L${from},${last}:${path}`;
    const format = ['--format=commit %h%n%B', '--abbrev=12', '--no-show-signature', '--no-color', '--no-ext-diff'];
    const isShown = path && (await mayShow({ snapshot, tree: await loadTree(snapshot) }, path, from, last));
    const log = isShown && (await gitOrUndefined(root, ['log', ...format, `-${MAX_COMMITS}`, range, commit]));
    return tagged('history', log ? await bounded(log, ROOM) : 'Those lines have no history that can be shown.');
  },
});

async function endOf({ log }: Ran): Promise<string> {
  let lines: string[] = [];
  for await (const batch of logLines(log)) lines = [...lines, ...batch].slice(-LAST_LINES);
  return lines.join('\n');
}

/** Only where the sandbox works: the command is a model's. */
export function runTool(run: Runner, copy: Copy, commit: string): HostTool {
  let runs = 0;
  return {
    guide:
      'runs the shell command `text` from the root of a copy of the failing commit, with no network and without files such as .env, and shows the end of its output. Use it to run one test. What it changes is thrown away.',
    async answer({ text }) {
      if (++runs > MAX_RUNS) return tagged('result', 'No more commands can be run.');
      await copy.reset(commit);
      // Even a plain `grep -r` would print them.
      for (const path of folderSnapshot(copy.path).entries.keys()) {
        if (isSecretFile(path)) remove(join(copy.path, path));
      }
      const ran = await run({ command: text, folder: '', name: text, keepsCopy: true }, commit, true);
      const output = ran.run.status === 'red' ? ran.run.failure.excerpt : await endOf(ran);
      const ending =
        ran.run.status === 'not-run' ? ran.run.reason : ran.run.status === 'red' ? 'It failed' : 'It passed';
      return tagged('output', await bounded(`${ending}.\n${output}`, ROOM));
    },
  };
}
