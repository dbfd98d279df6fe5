import { driftmend } from '../support/cli.ts';
import { repoWith } from '../support/repo.ts';

export const ROOMY = { '.github/driftmend.yml': 'heal:\n  maxPatchLines: 5000\n  maxPatchFiles: 500\n' };

/** Every violation of the last commit, as `path:line rule`, and `replaced` after it if it says so. */
export async function violations(cwd, base = 'HEAD~1') {
  const run = await driftmend(['guard', '--base', base, '--format', 'json'], { cwd });
  if (run.stdout === '') throw new Error(`guard exited ${run.code}: ${run.stderr}`);
  return JSON.parse(run.stdout).violations.map(
    ({ path, line, rule, replaced }) => `${path}:${line} ${rule}${replaced ? ' replaced' : ''}`,
  );
}

const EDIT = /«([^«»]*?)→([^«»]*?)»/g;

/** Makes one patch of rows `[path, text, ...'line rule']`, in whose text `«old→new»` marks each edit. */
export async function judge(rows, save = (text) => text) {
  const side = (pick, write) =>
    Object.fromEntries(rows.map(([path, text]) => [path, write(`${text.replace(EDIT, pick)}\n`)]));
  const found = await violations(repoWith({ ...ROOMY, ...side('$1', String) }, side('$2', save)));
  const expected = rows.flatMap(([path, , ...places]) => places.map((place) => `${path}:${place}`));
  return { found: found.sort(), expected: expected.sort() };
}

export const asWindows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
