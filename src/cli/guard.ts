import fs from 'node:fs';
import { dirname } from 'node:path';
import { configOf } from '../config/load.ts';
import { UserError } from '../errors.ts';
import { guard } from '../heal/guard/guard.ts';
import { unjudgedAmong } from '../heal/guard/unjudged.ts';
import type { Violation } from '../heal/guard/violation.ts';
import type { Io } from '../io.ts';
import { isIncident } from '../proposals/incident.ts';
import { topLevel } from '../repo/top-level.ts';
import { changeSince } from '../repo/working-change.ts';
import { workingTree } from '../repo/working-tree.ts';
import { plural } from '../text/plural.ts';
import { colors, jsonText, printable } from '../text/terminal.ts';

export interface GuardOptions {
  base: string;
  format: 'text' | 'json';
}

async function repositoryAround(dir: string): Promise<string> {
  if (!fs.existsSync(dir)) throw new UserError(`${dir} does not exist. Name a folder of a git repository.`);
  const top = await topLevel(fs.statSync(dir).isDirectory() ? dir : dirname(dir));
  if (!top) throw new UserError(`${dir} is not in a git repository. Run the guard where the patch was made.`);
  return top;
}

function allowedText(files: number, unjudged: number): string {
  const changed = plural(files, 'changed file');
  if (unjudged === 0) return `${colors.green('Allowed')}: no violation in ${changed}.`;
  return `No violation found, but only ${files - unjudged} of ${changed} could be judged.`;
}

const unjudgedText = (paths: readonly string[]): string =>
  [
    colors.yellow('Not judged, since the guard cannot read their language. Review them yourself:'),
    ...paths.map((path) => `  ${printable(path)}`),
  ].join('\n');

function refusedText(violations: readonly Violation[]): string {
  const rows = violations.map(
    ({ rule, path, line, message }) =>
      `${colors.bold(printable(`${path}:${line}`))} ${colors.dim(rule)}\n  ${printable(message)}`,
  );
  return `${rows.join('\n')}\n\n${colors.red('Refused')}: ${plural(violations.length, 'violation')}.`;
}

export async function guardPatch(dir: string, { base, format }: GuardOptions, io: Io): Promise<number> {
  const root = await repositoryAround(dir);
  const listing = workingTree(root, []);
  const [tree, whole] = await Promise.all([listing, changeSince(root, base, listing)]);
  // What `heal` has recorded is no part of the patch.
  const change = { ...whole, files: whole.files.filter(({ path, from }) => !isIncident(path) || from !== undefined) };
  // From the base, so that a patch can neither raise its own limits nor stop the guard with a broken file.
  const violations = await guard(tree, change, await configOf(change.before));
  const allowed = violations.length === 0;
  const refused = new Set(violations.filter(({ rule }) => rule !== 'oversized-patch').map(({ path }) => path));
  const unjudged = unjudgedAmong(change.files.map(({ path }) => path)).filter((path) => !refused.has(path));
  if (format === 'json') io.print(jsonText({ allowed, violations, unjudged }));
  else {
    io.print(allowed ? allowedText(change.files.length, unjudged.length) : refusedText(violations));
    if (unjudged.length > 0) io.print(unjudgedText(unjudged));
  }
  return allowed ? 0 : 1;
}
