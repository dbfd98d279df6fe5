// The baseline is plain text with a finding a line: no formatter rewrites it, and git merges it line by line.
import { BASELINE_PATH } from '../../config/config.ts';
import { UserError } from '../../errors.ts';
import { groupedBy } from '../../grouped.ts';
import { splitLines } from '../../repo/edit.ts';
import type { Snapshot } from '../../repo/snapshot.ts';

/** One accepted finding. */
export interface Entry {
  path: string;
  rule: string;
  text: string;
  /** Of a rule's finding: a hash of its line, which tells an accepted copy of a fault from a new one. */
  lineHash?: string;
  /** Of a model's finding: the passage that it conflicts with, or the file of code. */
  other?: { path: string; text: string };
}

const VERSION = 1;

const HEADER = `# Findings that are true, and accepted for now. \`driftmend check\` fails only on others.
# \`driftmend check --write-baseline\` writes this file. Delete a line to have its finding reported again.
version ${VERSION}`;

const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
const PATH = String.raw`${STRING}|[^\s"]+`;
const ROW = new RegExp(
  String.raw`^(${PATH})\s+([a-z-]+)\s+(${STRING})(?:\s+([\da-f]+)|\s+against\s+(${PATH})\s+(${STRING}))?$`,
  's',
);

const pathText = (path: string): string => (/^[\p{L}\p{N}_./@+-]+$/u.test(path) ? path : JSON.stringify(path));

function rowOf({ path, rule, text, lineHash, other }: Entry): string {
  const tail = other ? `against ${pathText(other.path)} ${JSON.stringify(other.text)}` : lineHash;
  return [pathText(path), rule, JSON.stringify(text), tail].filter(Boolean).join('  ');
}

/** A blank line parts the documents, so that branches which mend different ones merge without a conflict. */
export function formatBaseline(entries: readonly Entry[]): string {
  const documents = [...groupedBy(entries, ({ path }) => path).values()];
  return `${[HEADER, ...documents.map((theirs) => theirs.map(rowOf).sort().join('\n')).sort()].join('\n\n')}\n`;
}

function parseRow(row: string): Entry | undefined {
  const [, path, rule, text, lineHash, otherPath, otherText] = ROW.exec(row) ?? [];
  if (!path || !rule || !text) return undefined;
  const unquoted = (field: string): string => (field.startsWith('"') ? JSON.parse(field) : field);
  try {
    const other = otherPath && otherText ? { path: unquoted(otherPath), text: unquoted(otherText) } : undefined;
    return { path: unquoted(path), rule, text: unquoted(text), lineHash, other };
  } catch {
    return undefined;
  }
}

const REWRITE = 'delete the file and run `driftmend check --write-baseline`';

function parseBaseline(text: string): Entry[] {
  const lines = splitLines(text).map((row, index) => ({ row: row.trim(), at: `${BASELINE_PATH}:${index + 1}` }));
  const conflict = lines.find(({ row }) => /^[<=>|]{7}/.test(row));
  if (conflict) {
    throw new UserError(
      `${conflict.at} has a merge conflict. Delete the markers and keep the lines of both sides; \`driftmend check --fix\` then drops those that are spent.`,
    );
  }
  const [first, ...rows] = lines.filter(({ row }) => row !== '' && !row.startsWith('#'));
  const version = Number(/^version (\d+)$/.exec(first?.row ?? '')?.[1]);
  if (version > VERSION)
    throw new UserError(`${BASELINE_PATH} has version ${version}, which a later Driftmend wrote. Upgrade Driftmend.`);
  if (version !== VERSION)
    throw new UserError(
      `${BASELINE_PATH} does not start with \`version ${VERSION}\`. Put that line back, or ${REWRITE}.`,
    );
  return rows.map(({ row, at }) => {
    const entry = parseRow(row);
    if (entry) return entry;
    throw new UserError(`${at} is not a document, a rule and a quoted text. Mend or delete that line, or ${REWRITE}.`);
  });
}

/** A tree's baseline, if it has one. A file that cannot be read never stands for an empty one. */
export async function readBaseline(snapshot: Snapshot): Promise<Entry[] | undefined> {
  const kind = snapshot.entries.get(BASELINE_PATH);
  if (kind === undefined) return undefined;
  if (kind !== 'file') throw new UserError(`${BASELINE_PATH} is a link. Put the file itself in its place.`);
  const content = (await snapshot.read([BASELINE_PATH])).get(BASELINE_PATH);
  if (!content) throw new UserError(`${BASELINE_PATH} is not on disk. Run \`git sparse-checkout add .github\`.`);
  if (content.text === undefined)
    throw new UserError(`${BASELINE_PATH} is larger than 1 MB. Shorten it, or ${REWRITE}.`);
  return parseBaseline(content.text);
}
