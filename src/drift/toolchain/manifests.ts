import { splitLines, withoutBom } from '../../repo/edit.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { nameOf } from '../../repo/tree.ts';
import { readManifests } from '../manifest-text.ts';

/** What one line of a manifest says about a tool's version. */
export interface Declaration {
  tool: string;
  /** A `requirement` bounds the versions that work; a `pin` picks the one to use. */
  kind: 'requirement' | 'pin';
  /** In npm's range syntax, unless the manifest holds something else, such as `lts/*`. */
  range: string;
  path: string;
  line: number;
  text: string;
}

type Reader = (text: string) => Omit<Declaration, 'path'>[];

/** Reads the first line that matches; the pattern's group is the version. */
const firstLine =
  (tool: string, kind: Declaration['kind'], pattern: RegExp, toRange = (version: string): string => version): Reader =>
  (text) => {
    for (const [index, line] of splitLines(text).entries()) {
      const version = pattern.exec(line.trim())?.[1];
      if (version !== undefined) return [{ tool, kind, range: toRange(version), line: index + 1, text: line.trim() }];
    }
    return [];
  };

const atLeast = (version: string): string => `>=${version}`;
/** Version files may list several versions, any of which will do. */
const anyListed = (versions: string): string => versions.trim().split(/\s+/).join(' || ');

/** PEP 440 specifiers, widened where npm's syntax has no equal. */
const fromPython = (specifiers: string): string =>
  specifiers
    .split(',')
    .map((specifier) => specifier.replace(/\s/g, ''))
    .filter((specifier) => !specifier.startsWith('!='))
    .map((specifier) =>
      specifier
        .replace(/^~=(?=\d+\.\d+$)/, '^')
        .replace(/^~=/, '~')
        .replace(/^={2,3}/, '')
        .replace(/^>(?!=)/, '>='),
    )
    .join(' ');

const MAX_PIN_LINES = 50;

const versionFile =
  (tool: string): Reader =>
  (text) =>
    splitLines(text)
      .slice(0, MAX_PIN_LINES)
      .flatMap((line, index) => {
        const range = /^(?:ruby-)?v?(\d[\d.]*)(?:\s|$)/.exec(line.trim())?.[1];
        return range ? [{ tool, kind: 'pin' as const, range, line: index + 1, text: line.trim() }] : [];
      });

const packageJson: Reader = (text) => {
  const { engines, packageManager }: { engines?: { node?: unknown }; packageManager?: unknown } =
    JSON.parse(withoutBom(text)) ?? {};
  const lines = splitLines(text);
  const locate = (key: string, value: string): { line: number; text: string } => {
    const index = Math.max(
      0,
      lines.findIndex((line) => line.includes(`"${key}"`) && line.includes(value)),
    );
    return { line: index + 1, text: lines[index]?.trim() ?? '' };
  };
  const found: ReturnType<Reader> = [];
  if (typeof engines?.node === 'string') {
    found.push({ tool: 'node', kind: 'requirement', range: engines.node, ...locate('node', engines.node) });
  }
  if (typeof packageManager === 'string') {
    const [tool = '', range = ''] = packageManager.split(/[@+]/);
    found.push({ tool, kind: 'pin', range, ...locate('packageManager', packageManager) });
  }
  return found;
};

const rustChannel = firstLine('rust', 'pin', /^(?:channel\s*=\s*["'])?(\d[\d.]*)(?:["']|$)/);

const READERS: Record<string, Reader[]> = {
  'package.json': [packageJson],
  '.nvmrc': [versionFile('node')],
  '.node-version': [versionFile('node')],
  '.python-version': [versionFile('python')],
  '.ruby-version': [versionFile('ruby')],
  'go.mod': [
    firstLine('go', 'requirement', /^go\s+(\d[\d.]*)/, atLeast),
    firstLine('go', 'pin', /^toolchain\s+go(\d[\d.]*)/),
  ],
  'pyproject.toml': [firstLine('python', 'requirement', /^requires-python\s*=\s*["']([^"']*)/, fromPython)],
  'Cargo.toml': [firstLine('rust', 'requirement', /^rust-version\s*=\s*["'](\d[\d.]*)/, atLeast)],
  'rust-toolchain': [rustChannel],
  'rust-toolchain.toml': [rustChannel],
  '.tool-versions': Object.entries({
    node: 'node(?:js)?',
    go: 'go(?:lang)?',
    python: 'python',
    rust: 'rust',
    ruby: 'ruby',
  }).map(([tool, name]) => firstLine(tool, 'pin', new RegExp(`^${name}\\s+(\\d[^#]*)`), anyListed)),
};

/** The files that can declare each tool's version. */
export const VERSION_FILES: Record<string, string[]> = {
  node: ['package.json', '.nvmrc', '.node-version', '.tool-versions'],
  python: ['pyproject.toml', '.python-version', '.tool-versions'],
  go: ['go.mod', '.tool-versions'],
  rust: ['Cargo.toml', 'rust-toolchain', 'rust-toolchain.toml', '.tool-versions'],
  ruby: ['.ruby-version', '.tool-versions'],
  pnpm: ['package.json'],
  yarn: ['package.json'],
};

/** What the manifests declare, read in one batch. */
export async function readDeclarations(snapshot: Snapshot, paths: readonly string[]): Promise<Declaration[]> {
  return [...(await readManifests(snapshot, paths))].flatMap(([path, text]) =>
    typeof text === 'string'
      ? (READERS[nameOf(path)] ?? []).flatMap((read) => read(text).map((declaration) => ({ ...declaration, path })))
      : [],
  );
}
