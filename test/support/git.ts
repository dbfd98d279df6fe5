import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { cleanEnv, scratch } from './process.ts';

// Forking a process as large as jest's costs several times what git does, so one small shell starts every git.

const quoted = (word) => `'${String(word).replaceAll("'", `'\\''`)}'`;

const END = `\n${randomUUID()} `;
const chunk = Buffer.alloc(1 << 16);
let shell: { orders: number; answers: number; errors: string };

function startShell() {
  const cwd = scratch();
  execFileSync('mkfifo', ['orders', 'answers'], { cwd });
  spawn('sh', ['-c', 'exec sh <orders >answers'], { cwd, env: cleanEnv, stdio: 'ignore' }).unref();
  const open = (name, mode) => fs.openSync(path.join(cwd, name), mode);
  return { orders: open('orders', 'w'), answers: open('answers', 'r'), errors: path.join(cwd, 'errors') };
}

/** Runs git in `dir` and waits for it. `stdout` is a Buffer. */
export function tryGit(dir, args) {
  shell ??= startShell();
  const command = ['git', '-C', dir, '-c', 'gc.auto=0', '-c', 'maintenance.auto=false', ...args].map(quoted).join(' ');
  fs.writeFileSync(shell.orders, `${command} </dev/null 2>errors; printf '%s%03d' ${quoted(END)} $?\n`);
  let output = Buffer.alloc(0);
  while (output.toString('latin1', Math.max(0, output.length - END.length - 3), output.length - 3) !== END) {
    const length = fs.readSync(shell.answers, chunk);
    if (length === 0) throw new Error('The shell that runs git has ended');
    output = Buffer.concat([output, chunk.subarray(0, length)]);
  }
  return { status: Number(output.subarray(-3)), stdout: output.subarray(0, -END.length - 3) };
}

/** The bytes that git prints. Throws if it fails. */
export function gitBytes(dir, args) {
  const { status, stdout } = tryGit(dir, args);
  if (status !== 0) throw new Error(`git ${args.join(' ')} exited ${status}: ${fs.readFileSync(shell.errors)}`);
  return stdout;
}
