import fs from 'node:fs';
import { join } from 'node:path';
import { diskSnapshot, folderSnapshot, relativePath } from '../../repo/folder.ts';
import { NO_HISTORY } from '../../repo/history.ts';
import type { EntryKind } from '../../repo/snapshot.ts';
import type { Place } from '../result.ts';

const FOLDERS = ['rules', 'agents', 'skills', 'commands', 'guides'];

export interface PersonalFolders {
  /** A real path. */
  home: string;
  /** Claude Code's own folder: `.claude` in the home folder, unless `CLAUDE_CONFIG_DIR` moves it. */
  claude: string;
}

const realOrAsIs = (path: string): string => (fs.existsSync(path) ? fs.realpathSync.native(path) : path);

/** A folder elsewhere is measured, but no repair is made there or in the `~/.claude` that it stands in for. */
export const isMoved = ({ home, claude }: PersonalFolders): boolean =>
  realOrAsIs(claude) !== realOrAsIs(join(home, '.claude'));

/**
 * The instruction files of a home folder, but for the real paths in `without`. The rest of `.claude` holds transcripts
 * and credentials, and stays unlisted.
 */
export function homePlace(home: string, without: readonly string[] = []): Place {
  const claude = join(home, '.claude');
  const entries = new Map<string, EntryKind>();
  for (const entry of fs.existsSync(claude) ? fs.readdirSync(claude, { withFileTypes: true }) : []) {
    const path = `.claude/${entry.name}`;
    const isWanted = FOLDERS.includes(entry.name) || entry.name.endsWith('.md') || entry.name === 'settings.json';
    if (!isWanted) continue;
    if (!entry.isDirectory()) entries.set(path, entry.isSymbolicLink() ? 'symlink' : 'file');
    else for (const [inner, kind] of folderSnapshot(home, `${path}/`).entries) entries.set(inner, kind);
  }
  const real = realOrAsIs(claude);
  for (const file of without) entries.delete(`.claude/${relativePath(real, file)}`);
  return { name: 'home', snapshot: diskSnapshot(home, entries), history: NO_HISTORY };
}
