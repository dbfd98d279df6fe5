// What Claude Code loads from this machine that lies in neither the project's tree nor the home folder's:
// files behind links, imports from elsewhere, ignored files, documents above the project, and auto memory.
import fs from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { loadedBytes, MAX_LOADED_BYTES } from '../../instructions/claude.ts';
import { fieldsOf } from '../../instructions/fields.ts';
import { globsOf } from '../../instructions/frontmatter.ts';
import { importsWritten } from '../../instructions/imports.ts';
import { isProse } from '../../instructions/kinds.ts';
import { MAX_IMPORT_HOPS } from '../../instructions/loading.ts';
import { parseMarkdown } from '../../instructions/markdown.ts';
import { relativePath } from '../../repo/folder.ts';
import type { Measurement, Share } from '../metrics.ts';
import type { PersonalFolders } from './home.ts';

const MEMORY_FILES = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'];
const AUTO_MEMORY = { lines: 200, bytes: 25_000 };

const real = (path: string): string => fs.realpathSync.native(path);
const isFile = (path: string): boolean => fs.existsSync(path) && fs.statSync(path).isFile();

/** Through links, each folder once. */
function markdownUnder(path: string, walked = new Set<string>()): string[] {
  if (isFile(path)) return path.endsWith('.md') ? [path] : [];
  if (!fs.existsSync(path) || !fs.statSync(path).isDirectory() || walked.has(real(path))) return [];
  walked.add(real(path));
  return fs.readdirSync(path).flatMap((name) => markdownUnder(join(path, name), walked));
}

const foldersAbove = (folder: string): string[] =>
  dirname(folder) === folder ? [] : [dirname(folder), ...foldersAbove(dirname(folder))];

const isUnscoped = (rule: string): boolean =>
  globsOf(fieldsOf(parseMarkdown(fs.readFileSync(rule, 'utf8'))).paths).length === 0;

/** The loaded bytes of files and of what they import, by real path. */
function withImports(seeds: readonly string[], home: string): Map<string, number> {
  const sizes = new Map<string, number>();
  let level = seeds;
  for (let hop = 0; hop <= MAX_IMPORT_HOPS; hop++) {
    level = level
      .filter(isFile)
      .map(real)
      .flatMap((file) => {
        const { size } = fs.statSync(file);
        if (sizes.has(file) || size > MAX_LOADED_BYTES) return [];
        const markdown = parseMarkdown(isProse(file) ? fs.readFileSync(file, 'utf8') : '');
        sizes.set(file, loadedBytes(size, markdown));
        return importsWritten(markdown).map(({ text }) =>
          resolve(dirname(file), text.replace(/^~(?=\/)/, () => home).replaceAll('\\ ', ' ')),
        );
      });
  }
  return sizes;
}

function autoMemory(root: string, claude: string): [file: string, bytes: number][] {
  const file = join(claude, 'projects', root.replace(/[^a-zA-Z0-9]/g, '-'), 'memory', 'MEMORY.md');
  if (!isFile(file)) return [];
  const lines = fs.readFileSync(file, 'utf8').split(/(?<=\n)/, AUTO_MEMORY.lines);
  return [[file, Math.min(Buffer.byteLength(lines.join('')), AUTO_MEMORY.bytes)]];
}

/** `starting` are the files that the two trees load or count, and `held` tells whether either lists a file: all absolute. */
export function measureBeyond(
  root: string,
  { home, claude }: PersonalFolders,
  starting: readonly string[],
  held: (file: string) => boolean,
): Measurement {
  const counted = new Set(starting.filter(isFile).map(real));
  const inBoth = (folder: string): string[] =>
    [join(root, '.claude'), claude].flatMap((top) => markdownUnder(join(top, folder)));
  const agents = inBoth('agents');
  const realAgents = new Set(agents.map(real));
  const named = [
    ...[root, ...foldersAbove(root)].flatMap((folder) => MEMORY_FILES.map((name) => join(folder, name))),
    join(claude, 'CLAUDE.md'),
  ];
  // What a tree lists and does not load, such as an excluded document, has been judged there.
  const unlisted = [...named.filter(isFile), ...inBoth('rules').filter(isUnscoped)].filter((file) => !held(real(file)));
  const sizes = withImports([...[...counted].filter((file) => !realAgents.has(file)), ...unlisted], home);

  function nameOf(file: string): string {
    const fromHome = relativePath(home, file);
    // No relative path leads to another drive.
    return fromHome.startsWith('../') || isAbsolute(fromHome) ? relativePath(root, file) : `~/${fromHome}`;
  }
  const files: Share[] = [...sizes, ...autoMemory(root, claude)]
    .filter(([file]) => !counted.has(file))
    .map(([file, value]) => ({ name: nameOf(file), value }));
  const agentsLoaded = [...realAgents].filter((file) => !counted.has(file)).length;
  return {
    metrics: { injectBytes: files.reduce((sum, { value }) => sum + value, 0), agentsLoaded },
    shares: {
      injectBytes: files,
      agentsLoaded: agentsLoaded > 0 ? [{ name: 'linked or ignored agent files', value: agentsLoaded }] : [],
    },
    notes: [],
  };
}
