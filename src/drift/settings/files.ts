// The JSON files that tell an agent what to run, and where the parts of a plugin are.
import type { Node } from 'jsonc-parser';
import type { Config } from '../../config/config.ts';
import { standingOf } from '../../instructions/kinds.ts';
import type { Setup } from '../../instructions/setup.ts';
import { memoized } from '../../memoized.ts';
import { globMatcher } from '../../repo/glob.ts';

export interface JsonFile {
  path: string;
  root: Node;
  lineOf(node: Node): number;
}

export interface SettingsFile extends JsonFile {
  /** The folder of the project, plugin or marketplace that it belongs to. */
  scope: string;
  /** Its path from there. */
  place: string;
}

const PLACE =
  /(?:^|\/)(\.claude\/settings(?:\.local)?\.json|\.gemini\/settings\.json|\.mcp\.json|\.claude-plugin\/(?:plugin|marketplace)\.json)$/;
/** Settings that tests are run on. */
const TESTS = /(?:^|\/)(?:tests?|__tests__|e2e|evals?)(?:\/|$)/;

export const field = (node: Node | undefined, key: string): Node | undefined =>
  node?.type === 'object'
    ? node.children?.findLast((pair) => pair.children?.[0]?.value === key)?.children?.[1]
    : undefined;

/** The values of an object. */
export const valuesOf = (node: Node | undefined): Node[] =>
  node?.type === 'object' ? (node.children ?? []).flatMap((pair) => pair.children?.[1] ?? []) : [];

/** The items of a list, or a single value as a list of one. */
export function itemsOf(node: Node | undefined): Node[] {
  if (!node) return [];
  return node.type === 'array' ? (node.children ?? []) : [node];
}

export const stringOf = (node: Node | undefined): string | undefined =>
  node?.type === 'string' ? node.value : undefined;

/** The files at `names`, through links and in one batch. What cannot be read is left out. */
export async function readJson({ snapshot, tree }: Setup, names: readonly string[]): Promise<Map<string, JsonFile>> {
  const files = new Map<string, JsonFile>();
  const present = names.filter((name) => tree.kindOf(name) === 'file');
  if (present.length === 0) return files;
  const pathOf = (name: string): string => tree.real(name) ?? name;
  const [contents, { lineAt, nodeAt }] = await Promise.all([
    snapshot.read(present.map(pathOf)),
    import('../../text/json.ts'),
  ]);
  for (const name of present) {
    const text = contents.get(pathOf(name))?.text ?? '';
    try {
      const root = nodeAt(text, []);
      if (root) files.set(name, { path: pathOf(name), root, lineOf: ({ offset }) => lineAt(text, offset) });
    } catch (error) {
      // The parser recurses, so thousands of nested brackets overflow the stack.
      if (!(error instanceof RangeError)) throw error;
    }
  }
  return files;
}

const settingsByConfig = memoized((config: Config) =>
  memoized(async (setup: Setup): Promise<SettingsFile[]> => {
    const excluded = globMatcher(config.documents.exclude);
    const found: { name: string; scope: string; place: string }[] = [];
    for (const name of setup.snapshot.entries.keys()) {
      const match = name.endsWith('.json') && PLACE.exec(name);
      if (!match) continue;
      const scope = name.slice(0, match.index);
      const isLive = standingOf(scope) === 'live' && !TESTS.test(scope) && !excluded(name);
      if (isLive) found.push({ name, scope, place: match[1] ?? '' });
    }
    const files = await readJson(
      setup,
      found.map(({ name }) => name),
    );
    return found.flatMap(({ name, scope, place }) => {
      const file = files.get(name);
      return file ? { ...file, scope, place } : [];
    });
  }),
);

/** The settings and manifests of a tree, without those of fixtures and examples. */
export const settingsOf = (setup: Setup, config: Config): Promise<SettingsFile[]> => settingsByConfig(config)(setup);
