import { BASELINE_PATH } from '../config/config.ts';
import { splitLines } from '../repo/edit.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { joinPath, type Tree } from '../repo/tree.ts';
import { clip } from '../text/markdown.ts';
import { redact } from '../text/redact.ts';
import { tagged } from './tagged.ts';

const MAX_LINE_CHARS = 1000;

const SECRET_FILES = [
  /(?:^|\/)\.env(?:rc)?(?:[._-](?!example$|sample$|template$)[^/]{0,40})?(?:\/|$)/i,
  /\.(?:env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|gpg|tfvars|tfstate)$/i,
  /(?:^|\/)(?:id_(?:rsa|dsa|ecdsa|ed25519)[^/.]{0,40}|\.(?:npmrc|netrc|pypirc|pgpass|htpasswd|git-credentials|dev\.vars))$/i,
  /(?:^|\/)\.?(?:credentials|secrets?|service[-_]account)(?:\.(?:json|ya?ml|toml|ini))?$/i,
  /(?:^|\/)\.(?:ssh|aws|gnupg)\//i,
];

export const isSecretFile = (path: string): boolean => SECRET_FILES.some((pattern) => pattern.test(path));

/** Masked before it is cut, since half a secret is not recognised. */
export const bounded = async (text: string, room: number): Promise<string> => clip(await redact(text), room);

/** As many rows as fit, and how many did not. */
export function fitted(rows: readonly string[], room: number): string {
  let used = 0;
  const end = rows.findIndex((row) => {
    used += row.length + 1;
    return used > room;
  });
  return (end < 0 ? rows : [...rows.slice(0, end), `(${rows.length - end} more not shown)`]).join('\n');
}

export const gutter = (number: number, text: string): string => `${number}| ${clip(text, MAX_LINE_CHARS)}`;

/** A file as the model sees it, and so as it quotes it: masked, under its real path. */
export interface Source {
  path: string;
  lines: string[];
}

export interface Codebase {
  snapshot: Snapshot;
  tree: Tree;
}

/** Follows links inside the tree only, and reads nothing that is known to hold keys. */
export async function openSource({ snapshot, tree }: Codebase, name: string): Promise<Source | { fault: string }> {
  const refuse = (why: string): { fault: string } => ({ fault: `${JSON.stringify(name)} ${why}` });
  const asked = joinPath('', name);
  const path = asked === undefined ? undefined : tree.real(asked);
  if (asked === undefined || path === undefined) return refuse('is outside the repository');
  if (isSecretFile(asked) || isSecretFile(path)) return refuse('may hold secrets, and is never shown');
  // It quotes stale names, which a model would take for a sign that they are still in use.
  if (path === BASELINE_PATH) return refuse('lists known findings, and is never shown');
  const content = (await snapshot.read([path])).get(path);
  if (!content) return refuse('is not a file in the repository');
  if (content.text === undefined || content.text.includes('\0')) return refuse('is too large, or is not text');
  return { path, lines: splitLines(await redact(content.text)) };
}

export function showLines({ path, lines }: Source, from: number, to: number, room: number): string {
  const rows = lines.slice(from - 1, to).map((text, index) => gutter(from + index, text));
  return tagged('file', `${fitted(rows, room)}\n(the file has ${lines.length} lines)`, path);
}

/** The room that each line of a file takes. */
export const sizesOf = ({ lines }: Source): number[] => lines.map((text, at) => gutter(at + 1, text).length + 1);

/** The whole file if it fits, and otherwise the lines that are nearest to any of `places`, or to its top. */
export function showAround(source: Source, places: readonly number[], room: number): string {
  const sizes = sizesOf(source);
  const centres = (places.length > 0 ? places : [1]).map((line) => Math.max(1, Math.min(line, sizes.length)));
  const shown = new Set<number>();
  let left = room;
  for (let reach = 0; left >= 0 && shown.size < sizes.length; reach++) {
    for (const line of centres.flatMap((centre) => [centre - reach, centre + reach])) {
      const size = shown.has(line) ? undefined : sizes[line - 1];
      left -= size ?? 0;
      if (size !== undefined && left >= 0) shown.add(line);
    }
  }
  const rows = [...shown]
    .sort((a, b) => a - b)
    .flatMap((line, at) => [
      ...(at > 0 && !shown.has(line - 1) ? ['…'] : []),
      gutter(line, source.lines[line - 1] ?? ''),
    ]);
  return tagged('file', `${rows.join('\n')}\n(the file has ${sizes.length} lines)`, source.path);
}
