import { splitLines } from '../repo/edit.ts';
import { readText, type Snapshot } from '../repo/snapshot.ts';
import { ancestry } from '../repo/tree.ts';
import type { Document } from './document.ts';
import type { Load } from './loading.ts';

export const CODEX_CONFIG = '.codex/config.toml';
export const DEFAULT_CODEX_BYTES = 32 * 1024;

/** Where Codex stops reading a document, when it starts in that document's folder. */
export interface Cut {
  document: Document;
  scope: string;
  /** The first line that it does not read whole. */
  line: number;
  /** The documents that it reads first, from the root down. */
  ahead: Document[];
  /** The bytes that those leave for this one. */
  left: number;
}

/** The bytes that Codex reads of all AGENTS.md files together, and the line that sets them, if the project does. */
export async function codexLimit(snapshot: Snapshot): Promise<{ bytes: number; line?: number }> {
  for (const [index, text] of splitLines((await readText(snapshot, CODEX_CONFIG)) ?? '').entries()) {
    const bytes = /^project_doc_max_bytes\s*=\s*(\d[\d_]*)/.exec(text.trim())?.[1];
    if (bytes) return { bytes: Number(bytes.replaceAll('_', '')), line: index + 1 };
  }
  return { bytes: DEFAULT_CODEX_BYTES };
}

export function codexCuts(loads: readonly Load[], limit: number): Cut[] {
  const byFolder = new Map(
    loads
      .filter(({ agent, when }) => agent === 'codex' && when === 'always')
      .map(({ scope, document }) => [scope, document]),
  );
  return [...byFolder].flatMap(([scope, document]) => {
    const ahead = ancestry(scope)
      .slice(1)
      .reverse()
      .flatMap((folder) => byFolder.get(folder) ?? []);
    const left = Math.max(0, limit - ahead.reduce((sum, { bytes }) => sum + bytes, 0));
    if (document.bytes <= left) return [];
    const bytes = Buffer.from(document.text);
    const lost = bytes.subarray(left).toString();
    if (lost.trim() === '') return [];
    const read = bytes.subarray(0, left).toString() + lost.slice(0, lost.search(/\S/));
    return [{ document, scope, line: read.split('\n').length, ahead, left }];
  });
}
