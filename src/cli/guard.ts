import fs from 'node:fs';
import { dirname, resolve } from 'node:path';
import { configOf } from '../config/load.ts';
import { UserError } from '../errors.ts';
import { guard } from '../heal/guard/guard.ts';
import type { Violation } from '../heal/guard/violation.ts';
import { gitOrUndefined } from '../repo/git.ts';
import { changeSince, mergeBase } from '../repo/working-change.ts';
import { workingTree } from '../repo/working-tree.ts';
import { plural } from '../text/plural.ts';
import { colors, printable, printJson } from './output.ts';

export interface GuardOptions {
  base: string;
  format: 'text' | 'json';
}

async function repositoryAround(dir: string): Promise<string> {
  if (!fs.existsSync(dir)) throw new UserError(`${dir} does not exist. Name a folder of a git repository.`);
  const top = await gitOrUndefined(fs.statSync(dir).isDirectory() ? dir : dirname(dir), [
    'rev-parse',
    '--show-toplevel',
  ]);
  if (!top) throw new UserError(`${dir} is not in a git repository. Run the guard where the patch was made.`);
  return resolve(top);
}

function verdictText(violations: readonly Violation[], files: number): string {
  if (violations.length === 0) return `${colors.green('Allowed')}: no violation in ${plural(files, 'changed file')}.`;
  const rows = violations.map(
    ({ rule, path, line, message }) =>
      `${colors.bold(printable(`${path}:${line}`))} ${colors.dim(rule)}\n  ${printable(message)}`,
  );
  return `${rows.join('\n')}\n\n${colors.red('Refused')}: ${plural(violations.length, 'violation')}.`;
}

export async function guardPatch(dir: string, { base, format }: GuardOptions): Promise<number> {
  const root = await repositoryAround(dir);
  const [tree, commit] = await Promise.all([workingTree(root, []), mergeBase(root, base)]);
  const change = await changeSince(tree, commit);
  // From the base, so that a patch can neither raise its own limits nor stop the guard with a broken file.
  const violations = await guard(tree, change, await configOf(change.before));
  if (format === 'json') printJson({ allowed: violations.length === 0, violations });
  else console.log(verdictText(violations, change.files.length));
  return violations.length === 0 ? 0 : 1;
}
