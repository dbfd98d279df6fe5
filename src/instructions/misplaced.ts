import { groupedBy } from '../grouped.ts';
import { ancestry, folderOf, nameOf, pathIn, type Tree } from '../repo/tree.ts';
import { FOR_PEOPLE, standingOf } from './kinds.ts';

/** A file whose path looks like a skill's, and is none at which `agent` looks. */
export interface MisplacedSkill {
  /** The real file. */
  path: string;
  /** The path under which the agent would meet it. */
  name: string;
  agent: 'claude' | 'codex';
  /** The folder of skills that holds it. */
  home: string;
  fault: 'flat' | 'case' | 'depth';
}

/** A file whose name differs from `expected` only in letter case. */
export interface MisnamedDocument {
  path: string;
  expected: string;
  reader: string;
}

const SKILL_FILE = /(?:^|\/)skill\.md$/i;
const HOME = /^(.*?)(?:^|\/)(?:\.(claude|agents|codex)\/)?skills(?=\/)/;
/** Moving a skill out of reach is the usual way to switch it off. */
const SET_ASIDE = /(?:^|\/)(?:[._]|(?:archived?|backups?|deprecated|disabled|drafts?|old|templates?)(?:\/|\.md$))/i;

function faultOf(inside: string, agent: MisplacedSkill['agent'], isPlugin: boolean): MisplacedSkill['fault'] | 'none' {
  const depth = inside.split('/').length - 1;
  if (!SKILL_FILE.test(inside)) return 'flat';
  // Codex searches every level. Claude Code takes a plugin's whole folder of skills for one, if it has a SKILL.md.
  if (agent === 'claude' && depth > 1) return 'depth';
  if (agent === 'claude' && depth === 0 && !isPlugin) return 'flat';
  return nameOf(inside) === 'SKILL.md' ? 'none' : 'case';
}

/** Whether a skill in `.claude/skills` lies below the one level that Claude Code searches, by mistake or on purpose. */
export function isSkillTooDeep(name: string): boolean {
  const [home, , tool] = HOME.exec(name) ?? [];
  return home !== undefined && tool === 'claude' && faultOf(name.slice(home.length + 1), tool, false) === 'depth';
}

/** `names` are the tree's prose files, with the paths that linked folders add. */
export function misplacedSkills(tree: Tree, names: readonly string[]): MisplacedSkill[] {
  const isPlugin = (folder: string): boolean => tree.kindOf(pathIn(folder, '.claude-plugin/plugin.json')) === 'file';
  const isTaken = (folder: string): boolean => tree.kindOf(`${folder}/SKILL.md`) === 'file' || isPlugin(folder);
  const misplaced: MisplacedSkill[] = [];
  const loaded = new Set<string>();
  for (const name of names) {
    const [home, scope = '', tool] = (name.includes('skills/') && HOME.exec(name)) || [];
    if (!home || !/\.md$/i.test(name)) continue;
    const inside = name.slice(home.length + 1);
    if (inside.includes('/') && !SKILL_FILE.test(inside)) continue;
    const path = tree.real(name);
    if (!path || tree.kindOf(path) !== 'file' || standingOf(scope) !== 'live' || !(tool || isPlugin(scope))) continue;
    const agent = tool === 'agents' || tool === 'codex' ? 'codex' : 'claude';
    const fault = faultOf(inside, agent, !tool);
    if (fault === 'none') loaded.add(`${agent} ${path}`);
    if (fault === 'none' || SET_ASIDE.test(inside) || FOR_PEOPLE.test(inside)) continue;
    // What lies in a skill that loads is its material. A flat file beside a skill of its name is a leftover.
    const owners = [...ancestry(folderOf(inside)), inside.slice(0, -'.md'.length)]
      .filter((folder) => (folder === '' ? inside !== 'SKILL.md' : true))
      .filter((folder) => fault !== 'depth' || folder !== folderOf(inside))
      .map((folder) => (folder === '' ? home : `${home}/${folder}`));
    if (!owners.some(isTaken)) misplaced.push({ path, name, agent, home, fault });
  }
  const unloaded = misplaced.filter(({ agent, path }) => !loaded.has(`${agent} ${path}`));
  return [...groupedBy(unloaded, ({ path }) => path).values()].map(([first]) => first);
}

/** Only at the top: deeper down, a `claude.md` or an `agents.md` is mostly a page about them. */
const READERS = [
  ['CLAUDE.md', 'Claude Code'],
  ['.claude/CLAUDE.md', 'Claude Code'],
  ['CLAUDE.local.md', 'Claude Code'],
  ['AGENTS.md', 'Codex or Claude Code'],
  ['GEMINI.md', 'Gemini CLI'],
] as const;

/** A root with more lower-case pages than this is a manual or a wiki. */
const MAX_PAGES = 3;

export function misnamedDocuments(tree: Tree, prose: readonly string[]): MisnamedDocument[] {
  const top = prose.filter((path) => !path.includes('/') || folderOf(path) === '.claude');
  const isManual = top.filter((path) => /^[a-z][^/]*\.md$/.test(path)).length > MAX_PAGES;
  return READERS.flatMap(([expected, reader]) => {
    if (tree.kindOf(expected) !== 'missing' || tree.links.has(expected)) return [];
    if (isManual && !expected.includes('/')) return [];
    return top
      .filter((path) => path.toLowerCase() === expected.toLowerCase() && !tree.links.has(path))
      .map((path) => ({ path, expected, reader }));
  });
}
