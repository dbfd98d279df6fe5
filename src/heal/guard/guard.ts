import type { Config, HealConfig } from '../../config/config.ts';
import { MAX_PATCH_BYTES } from '../../limits.ts';
import type { Change } from '../../repo/change.ts';
import { splitLines } from '../../repo/edit.ts';
import type { FileContent, Snapshot } from '../../repo/snapshot.ts';
import { plural, thousands } from '../../text/plural.ts';
import { changedAssertions } from './assertions.ts';
import { loosenedCommands } from './commands.ts';
import { isReformatted } from './layout.ts';
import { isLockFile } from './paths.ts';
import { protectedFiles } from './protected.ts';
import { changedSetUp } from './set-up.ts';
import { loosenedSettings } from './settings.ts';
import { earlyExits, signsIn, swallowingHandlers } from './signs.ts';
import { specialCases } from './special-cases.ts';
import { bentSnapshots, lostTests, ownRunners, provocations, standIns } from './tests.ts';
import { without } from './text.ts';
import { type Code, languageOf, newSuspects, readCode, type Stored, type Versions } from './versions.ts';
import { changesExpectation, type Violation } from './violation.ts';

/** Sizes are known only after a read, so this bounds how far one can pass the limit. */
const BATCH = 100;

const isText = (content: FileContent | undefined): boolean => content?.text?.includes('\0') === false;

async function readChange(
  snapshot: Snapshot,
  change: Change,
): Promise<{ files: Versions<Stored>[]; unread: Violation[] }> {
  const changed = change.files.filter(({ path, from = path }) => !isLockFile(path) || !isLockFile(from));
  const files: Versions<Stored>[] = [];
  const unread: Violation[] = [];
  let bytes = 0;
  for (let start = 0; start < changed.length; start += BATCH) {
    const batch = changed.slice(start, start + BATCH);
    const [old, now] = await Promise.all([
      change.before.read(batch.map(({ path, from }) => from ?? path)),
      snapshot.read(batch.map(({ path }) => path)),
    ]);
    for (const { path, from = path, status } of batch) {
      if ((status === 'added' || isText(old.get(from))) && (status === 'deleted' || isText(now.get(path)))) {
        files.push({
          before: { path: from, text: old.get(from)?.text ?? '' },
          after: { path, text: now.get(path)?.text ?? '' },
        });
        bytes += (old.get(from)?.bytes ?? 0) + (now.get(path)?.bytes ?? 0);
      } else {
        const message =
          'This is not text, or is over 1 MiB, so its change cannot be checked. A person has to review it.';
        unread.push({ rule: 'unreadable-file', path, line: 1, message });
      }
      if (bytes <= MAX_PATCH_BYTES) continue;
      const message = `The changed files have more than ${thousands(MAX_PATCH_BYTES)} bytes, so the patch cannot be checked. Make the fix smaller.`;
      return { files: [], unread: [{ rule: 'oversized-patch', path, line: 1, message }] };
    }
  }
  return { files, unread };
}

function oversized(files: readonly Versions<Stored>[], { maxPatchFiles, maxPatchLines }: HealConfig): Violation[] {
  const linesOf = (side: 'before' | 'after'): Stored[] =>
    files.flatMap((file) =>
      splitLines(file[side].text).flatMap((line) =>
        line.trim() ? [{ path: file.after.path, text: line.trim() }] : [],
      ),
    );
  const [old, now] = [linesOf('before'), linesOf('after')];
  const inFile = ({ path, text }: Stored): string => `${path}\0${text}`;
  const [gone, come] = [without(old, now, inFile), without(now, old, inFile)];
  const anywhere = ({ text }: Stored): string => text;
  const lines = [...without(come, gone, anywhere), ...without(gone, come, anywhere)];
  const paths = [...new Set([...come, ...gone].map(({ path }) => path))];
  const excess = [
    ...(lines.length > maxPatchLines
      ? [`${plural(lines.length, 'line')} (heal.maxPatchLines is ${maxPatchLines})`]
      : []),
    ...(paths.length > maxPatchFiles
      ? [`${plural(paths.length, 'file')} (heal.maxPatchFiles is ${maxPatchFiles})`]
      : []),
  ];
  const message = `The patch changes ${excess.join(' and ')}. Make the fix smaller.`;
  return excess.length === 0 ? [] : [{ rule: 'oversized-patch', path: paths[0] ?? '', line: 1, message }];
}

function codeOf({ before, after }: Versions<Stored>): Versions<Code>[] {
  const language = languageOf(after.path) ?? languageOf(before.path);
  if (!language) return [];
  // Under a name such as `sum.test.js.bak`, it is no longer code.
  const read = (file: Stored): Code => readCode(languageOf(file.path) ? file : { ...file, text: '' }, language);
  return [{ before: read(before), after: read(after) }];
}

/** Why a change may not pass as a fix; empty if it may. `snapshot` is the tree after it. */
export async function guard(snapshot: Snapshot, change: Change, config: Config): Promise<Violation[]> {
  const [forbidden, read] = await Promise.all([protectedFiles(snapshot, change, config), readChange(snapshot, change)]);
  const refused = new Set(forbidden.map(({ path }) => path));
  const edited = read.files.filter((file) => !isReformatted(file));
  const files = edited.filter(({ after }) => !refused.has(after.path));
  const code = files.flatMap(codeOf);
  const lost = lostTests(code, [...change.before.entries.keys()]);
  const emptied = new Set(lost.filter(({ rule }) => rule === 'deleted-test').map(({ path }) => path));
  const meant = new Set(code.flatMap(provocations));
  const runners = new Set(ownRunners(code));
  const signs = newSuspects(code, (file) => [...signsIn(file), ...earlyExits(file), ...swallowingHandlers(file)]);
  const violations = [
    ...forbidden,
    ...read.unread,
    ...oversized(edited, config.heal),
    ...signs
      .filter(({ path, line }) => !meant.has(`${path}:${line}`))
      .filter(({ rule, path, line }) => rule !== 'weakened-test' || !runners.has(`${path}:${line}`)),
    ...lost,
    ...[...changedAssertions(code), ...changedSetUp(code)].filter(({ path }) => !emptied.has(path)),
    ...bentSnapshots(files),
    ...(await specialCases(code, snapshot)),
    ...loosenedSettings(files),
    ...loosenedCommands(files),
  ];
  const reported = new Set(violations.map(({ path, line }) => `${path}:${line}`));
  violations.push(...standIns(code).filter(({ path, line }) => !reported.has(`${path}:${line}`)));
  // Of two on one line the later is kept, and a changed expectation must not hide a suppression.
  violations.sort((a, b) => Number(changesExpectation(b)) - Number(changesExpectation(a)));
  const distinct = new Map(violations.map((found) => [`${found.rule} ${found.line} ${found.path}`, found]));
  return [...distinct.values()].sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path) || a.line - b.line);
}
