import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// A program that is killed cannot clean up, so a small shell waits beside it to do that.

const MARK = 'DRIFTMEND_SCRATCH';

/** A daemon leaves its process group, but keeps its environment, which Linux shows. `$1` is the folder. */
const KILL_MARKED = `for file in $(printf '%s\\n' /proc/[0-9]*/environ | xargs grep -lszxF "${MARK}=$1"); do
  pid=\${file#/proc/}; kill -9 "\${pid%/environ}"
done`;

/** Each line of input names the process group that is running, if any. The input ends when Driftmend does. */
const WATCH = `while read -r line; do group=$line; done
[ -z "$group" ] || kill -9 "-$group"
${KILL_MARKED}
rm -rf "$1" || { sleep 1; chmod -R u+rwX "$1"; rm -rf "$1"; }`;

/** The folder for the copy and the logs, and the processes that run there. Neither outlives Driftmend. */
export interface Scratch {
  folder: string;
  /** For a check's environment, to know its processes by. */
  mark: NodeJS.ProcessEnv;
  /** A check has started, in this process group. */
  started(group: number): void;
  /** It has ended. Kills the daemons that it left. */
  ended(): void;
  /** Throws if the folder cannot be removed. */
  close(): void;
}

export function openScratch(): Scratch {
  const folder = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'driftmend-heal-')));
  const options = { cwd: '/', env: { PATH: `/usr/bin:/bin:${process.env.PATH}` } };
  const watcher =
    process.platform === 'win32'
      ? undefined
      : spawn('/bin/sh', ['-c', WATCH, 'sh', folder], {
          ...options,
          detached: true,
          stdio: ['pipe', 'ignore', 'ignore'],
        });
  watcher?.unref();
  // If someone has killed the watcher, `close` still cleans up.
  watcher?.stdin.on('error', () => {});
  let isRunning = false;

  const ended = (): void => {
    if (!isRunning) return;
    isRunning = false;
    watcher?.stdin.write('\n');
    if (process.platform === 'linux') spawnSync('/bin/sh', ['-c', KILL_MARKED, 'sh', folder], options);
  };
  return {
    folder,
    mark: { [MARK]: folder },
    started(group) {
      isRunning = true;
      watcher?.stdin.write(`${group}\n`);
    },
    ended,
    close() {
      ended();
      fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
      watcher?.kill();
    },
  };
}
