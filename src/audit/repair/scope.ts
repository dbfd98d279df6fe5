import { loadIgnored } from '../../drift/references/ignored.ts';
import { SETTINGS } from '../../instructions/claude.ts';
import type { Document } from '../../instructions/document.ts';
import type { Setup } from '../../instructions/setup.ts';
import type { Patch } from '../../repo/patch.ts';
import { readText } from '../../repo/snapshot.ts';
import { ancestry, folderOf, joinPath } from '../../repo/tree.ts';
import { onlyQuietsStopHooks } from './stop-hooks.ts';

export const AGENT_ARCHIVE = '.claude/agents-archive';

const NEW_DOCUMENT = /^\.(?:claude\/(?:rules|skills|guides|agents-archive)|agents\/guides)\/[^\\\p{Cc}]+\.md$/u;
/** Documents that belong to other programs, although an agent may import them. */
const NOT_OURS = /^\.github\/workflows\/|(?:^|\/)(?:requirements|constraints|CMakeLists)[^/]*\.txt$/;
const FOR_PEOPLE = /(?:^|\/)(?:README|CONTRIBUTING|CHANGELOG|LICEN[CS]E|SECURITY|CODE_OF_CONDUCT)(?:\.[\w.-]+)?$/i;

/** People read it too, and would miss what was taken out for the agent's sake. */
export const isForPeople = ({ path, kind }: Document): boolean => kind === 'import' && FOR_PEOPLE.test(path);

async function faultIn(setup: Setup, path: string, text: string | null): Promise<string | undefined> {
  const { snapshot, tree, documents } = setup;
  if (joinPath('', path) !== path || path.toLowerCase().split('/').includes('.git')) return 'is not a path in the tree';
  if (tree.real(path) !== path || tree.kindOf(path) === 'unknown') return 'lies behind a symlink or in a submodule';
  if (SETTINGS.includes(path)) {
    const isAllowed = text !== null && onlyQuietsStopHooks((await readText(snapshot, path)) ?? '', text);
    return isAllowed ? undefined : 'would change in more than its Stop hooks';
  }
  if (tree.kindOf(path) === 'missing') {
    const isBlocked = ancestry(folderOf(path)).some((folder) => snapshot.entries.has(folder));
    return NEW_DOCUMENT.test(path) && text !== null && !isBlocked ? undefined : 'is no place for a new document';
  }
  const document = documents.get(path);
  if (!document || NOT_OURS.test(path)) return 'is not an instruction document';
  if (document.generated) return 'is generated';
  if (document.text.includes('\uFFFD')) return 'is not clean UTF-8';
  return text === null && [...tree.links.values()].includes(path) ? 'is the target of a symlink' : undefined;
}

/** Why a repair may not make this patch: it touches only instruction documents and agent configuration. */
export async function scopeFault(setup: Setup, patch: Patch): Promise<string | undefined> {
  for (const [path, text] of patch) {
    const fault = await faultIn(setup, path, text);
    if (fault) return `\`${path}\` ${fault}`;
  }
  // Text that moved to an ignored file would be lost to everybody else.
  const created = [...patch.keys()].filter((path) => !setup.snapshot.entries.has(path));
  const ignored = created.length > 0 && created.find(await loadIgnored(setup.snapshot, created));
  return ignored ? `git ignores \`${ignored}\`` : undefined;
}
