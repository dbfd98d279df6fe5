import fs from 'node:fs';
import { resolveUserPath, userConfigPath } from '../config/user.ts';
import { rootAround } from '../local/root.ts';
import { type Fields, sessionFolder } from './event.ts';

const indentOf = (line: string): number => line.length - line.trimStart().length;

/** The folder that the key at `row` stands under, if the lines are as plain as `init` writes them. */
function folderAbove(lines: readonly string[], row: number): string | undefined {
  const indent = indentOf(lines[row] ?? '');
  const parent = lines.findLast((line, at) => at < row && indentOf(line) < indent);
  return /^(["']?)([~/][^"'#]*)\1:(?:$|\s+#)/.exec(parent?.trim() ?? '')?.[2];
}

/**
 * False where the person's file cannot be switching the Stop hook on for the session's project. The parser has the
 * last word, but it takes too long to load at every stop in every project.
 */
export async function mayBeOn(event: Fields, env: NodeJS.ProcessEnv): Promise<boolean> {
  const file = userConfigPath(env);
  if (!fs.existsSync(file)) return false;
  const lines = fs
    .readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => !/^(?:#|$)/.test(line.trim()));
  const folders = lines.flatMap((line, row) =>
    line.includes('stopHook') && line.trim() !== 'stopHook: false' ? [folderAbove(lines, row)] : [],
  );
  if (folders.length === 0) return false;
  const root = await rootAround(sessionFolder(event));
  return folders.some((folder) => folder === undefined || resolveUserPath(folder, root, env) === root);
}
