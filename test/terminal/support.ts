import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cleanEnv, node, nodeArgs } from '../support/process.ts';

const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/**
 * Runs the CLI, or `program`, under a real pseudo-terminal, and gives all that reached it. `keys` is `[[pattern, typed]]`:
 * each is typed once new output matches. `redirect` is for the shell, such as `> file`.
 */
export async function onTerminal(
  args,
  { cwd, env = {}, keys = [], redirect = '', program = [node, ...nodeArgs('cli')] },
) {
  const line = `exec ${[...program, ...args].map(quoted).join(' ')} ${redirect}`;
  const command = `stty cols 120 rows 40; ${line}`;
  const usage =
    process.platform === 'darwin' ? ['-q', '/dev/null', 'sh', '-c', command] : ['-qec', command, '/dev/null'];
  const child = spawn('script', usage, { cwd, env: { ...cleanEnv, TERM: 'xterm-256color', SHELL: '/bin/sh', ...env } });
  const waiting = [...keys];
  let [screen, read] = ['', 0];
  child.stdout.setEncoding('utf8').on('data', (text) => {
    screen += text;
    if (waiting.length === 0 || !waiting[0][0].test(screen.slice(read))) return;
    read = screen.length;
    child.stdin.write(waiting.shift()[1]);
  });
  const [code] = await once(child, 'close');
  return { code, screen };
}

/** The codes that colour or style text. */
export const stylesIn = (screen) => screen.split('\u001B[').flatMap((rest, at) => (at && /^[\d;]*m/.exec(rest)) || []);
