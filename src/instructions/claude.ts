// What Claude Code leaves out of the files that it loads.
import { withoutBom } from '../repo/edit.ts';
import { globMatcher } from '../repo/glob.ts';
import { readText, type Snapshot } from '../repo/snapshot.ts';
import type { Load } from './loading.ts';
import type { Markdown } from './markdown.ts';

/** Claude Code skips a larger file. */
export const MAX_LOADED_BYTES = 4 * 1024 * 1024;
export const SETTINGS = ['.claude/settings.json', '.claude/settings.local.json'];

/** Claude Code strips comments that stand as blocks. */
export function loadedBytes(bytes: number, { blocks, lines }: Markdown): number {
  const html = blocks
    .filter(({ kind }) => kind === 'html')
    .map(({ line, endLine }) =>
      lines
        .slice(line - 1, endLine)
        .join('\n')
        .trim(),
    );
  const comments = html.filter((text) => text.startsWith('<!--') && text.indexOf('-->') === text.length - 3);
  return bytes - Buffer.byteLength(comments.join(''));
}

/** `claudeMdExcludes` holds globs of absolute paths; those that hold on every machine start with `**`. */
export async function excludedBySettings(
  snapshot: Snapshot,
): Promise<{ isExcluded: (load: Load) => boolean; notes: string[] }> {
  const globs: string[] = [];
  const notes: string[] = [];
  for (const path of SETTINGS) {
    try {
      const excludes: unknown = JSON.parse(withoutBom((await readText(snapshot, path)) || '{}'))?.claudeMdExcludes;
      if (Array.isArray(excludes)) globs.push(...excludes.filter((glob) => typeof glob === 'string'));
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      notes.push(`\`${path}\` is not JSON, so its \`claudeMdExcludes\` were not applied.`);
    }
  }
  const matches = globMatcher(globs);
  return { isExcluded: ({ name, via }) => matches(via[0]?.path ?? name), notes };
}
