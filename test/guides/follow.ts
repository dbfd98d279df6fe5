import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { promisify, stripVTControlCharacters } from 'node:util';
import { bundle, cleanEnv, node, scratch } from '../support/process.ts';
import { pictureOf } from './picture.ts';

/** A `console` block, and the name of the README's picture that is made from it. */
const SESSION = /(?:<!-- picture: (\w+) -->\n\n)?```console\n(.*?)```/gs;

/** Ids and dates differ from run to run. */
const steady = (text) => text.replace(/\b[\da-f]{6,}\b|\b\d{4}-\d\d-\d\d\b/g, '…');

/** Holds a file to `text`. With DRIFTMEND_TEST_REWRITE, it writes the file instead. */
export function expectFile(file, text) {
  const old = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
  if (!process.env.DRIFTMEND_TEST_REWRITE) expect(steady(old)).toBe(steady(text));
  else if (steady(old) !== steady(text)) fs.writeFileSync(file, text);
}

/** A person's shell in `cwd`, with Driftmend installed. It gives what a command prints, and its exit code. */
export function shellIn(cwd) {
  const HOME = scratch();
  fs.writeFileSync(`${HOME}/driftmend`, `#!/bin/sh\nexec '${node}' '${bundle('cli')}' "$@"\n`, { mode: 0o755 });
  const env = { ...cleanEnv, HOME, PATH: `${HOME}:${cleanEnv.PATH}`, FORCE_COLOR: '1' };
  return async (command) => {
    const run = promisify(execFile)('sh', ['-c', `exec 2>&1\n${command}`], { cwd, env });
    const { stdout, code = 0 } = await run.catch((error) => error);
    return { code, output: stdout.replaceAll(cwd, '~/shop').replaceAll(HOME, '~') };
  };
}

/** Runs a guide's commands in order, and holds the guide and its pictures to what they print. Gives their exit codes. */
export async function follow(guide, shell) {
  const file = `docs/guides/${guide}.md`;
  let page = fs.readFileSync(file, 'utf8');
  const codes = [];
  for (const [block, picture, shown] of page.matchAll(SESSION)) {
    let session = '';
    for (const [line, command] of shown.matchAll(/^\$ (.*)\n/gm)) {
      const { code, output } = await shell(command);
      codes.push([command, code]);
      session += line + output;
    }
    page = page.replace(block, () => block.replace(shown, () => stripVTControlCharacters(session)));
    if (picture) expectFile(`docs/pictures/${picture}.svg`, pictureOf(session));
  }
  expectFile(file, page);
  return codes;
}
