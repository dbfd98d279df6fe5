import type { Config } from '../config/config.ts';
import { globMatcher } from '../repo/glob.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { ancestry, folderOf, loadTree, nameOf, type Tree } from '../repo/tree.ts';
import { discover, linkedNames, type Sighting } from './discover.ts';
import { isProse } from './kinds.ts';
import { type MisnamedDocument, type MisplacedSkill, misnamedDocuments, misplacedSkills } from './misplaced.ts';

/** What a tree's paths alone say of its instruction documents. */
export interface Layout {
  tree: Tree;
  sightings: readonly Sighting[];
  /** The Markdown files inside each skill's folder, by the path of its SKILL.md. */
  resources: ReadonlyMap<string, string[]>;
  misplacedSkills: readonly MisplacedSkill[];
  misnamedDocuments: readonly MisnamedDocument[];
}

function skillFiles(snapshot: Snapshot, prose: readonly string[], sightings: readonly Sighting[]): Layout['resources'] {
  // `SKILL.de.md` shares its folder with the skill itself, whose files these are.
  const mains = sightings.filter(({ kind, name }) => kind === 'skill' && nameOf(name) === 'SKILL.md');
  const skills = new Map(mains.map(({ path }) => [folderOf(path), path]));
  skills.delete('');
  const files = new Map<string, string[]>([...skills.values()].map((path) => [path, []]));
  for (const path of prose) {
    if (!path.endsWith('.md') || snapshot.entries.get(path) !== 'file') continue;
    const folder = ancestry(folderOf(path)).find((above) => skills.has(above));
    files.get(skills.get(folder ?? '') ?? '')?.push(path);
  }
  return files;
}

export async function layoutOf(snapshot: Snapshot, config: Config): Promise<Layout> {
  const tree = await loadTree(snapshot);
  const { include, exclude } = config.documents;
  const paths = [...snapshot.entries.keys()];
  const included = globMatcher(include);
  const prose = paths.filter(include.length > 0 ? (path) => isProse(path) || included(path) : isProse);
  const excluded = globMatcher(exclude);
  const names = [...prose, ...linkedNames(tree, prose, excluded)];
  const sightings = discover(snapshot, tree, names, config.documents);
  return {
    tree,
    sightings,
    resources: skillFiles(snapshot, prose, sightings),
    misplacedSkills: misplacedSkills(tree, names).filter(({ name, path }) => !excluded(name) && !excluded(path)),
    misnamedDocuments: misnamedDocuments(tree, prose).filter(({ path }) => !excluded(path)),
  };
}
