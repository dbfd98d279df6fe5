// The proof that a repair loses no instruction. It looks only at the two trees, and trusts nothing that made the patch.
import { posix } from 'node:path';
import type { Agent, Document } from '../../instructions/document.ts';
import { fieldsOf } from '../../instructions/fields.ts';
import { inlinesOf } from '../../instructions/inline.ts';
import type { Load } from '../../instructions/loading.ts';
import { ruleGlobMatcher } from '../../instructions/rule-globs.ts';
import type { Setup } from '../../instructions/setup.ts';
import type { Patch } from '../../repo/patch.ts';
import { folderOf, nameOf } from '../../repo/tree.ts';
import { opening } from '../wording.ts';
import { passageOf } from './passages.ts';
import { reachNeeded, reachOf, reachOfRules, suffices } from './reach.ts';

/** A rule for nearly every file is loaded as soon as any work starts. */
const MAX_MATCHED_SHARE = 0.9;
const SAYS_WHEN = /\b(?:when|whenever|before|after|while|if|for|to) \S+ \S+/i;

interface Home {
  document: Document;
  reach: Load['when'];
}

interface Repaired {
  setup: Setup;
  /** What was measured as loading, so without what the settings exclude. */
  loaded: readonly string[];
}

const standingReaders = (setup: Setup, path: string): Agent[] =>
  setup.loads.flatMap(({ agent, when, scope, document }) =>
    document.path === path && when === 'always' && scope === '' ? [agent] : [],
  );

/** Whether `keeper` loads at every start for all who loaded `path` so, on everybody's machine. */
export function standsInFor(setup: Setup, keeper: string, path: string, before = setup): boolean {
  const readers = standingReaders(setup, keeper);
  const needed = standingReaders(before, path);
  const isShared =
    keeper === path ||
    setup.loads.some(
      ({ document, via }) => document.path === keeper && nameOf((via[0] ?? document).path) !== 'CLAUDE.local.md',
    );
  return isShared && needed.length > 0 && needed.every((agent) => readers.includes(agent));
}

/** How an agent comes to a document that `pointer` leads to, or why it would not. */
function reachThrough(setup: Setup, document: Document, pointer: string): Load['when'] | { fault: string } {
  const occasion = pointer.replace(/\[[^[\]]*\]\([^()]*\)/g, '');
  if (!SAYS_WHEN.test(occasion) || reachOf(occasion) === 'always')
    return { fault: `the link to \`${document.path}\` names no particular occasion to read it` };
  if (document.kind === 'skill' && !fieldsOf(document.markdown).description)
    return { fault: `\`${document.path}\` has no description to trigger it` };
  const globs = setup.loads.find((load) => load.document === document && load.when === 'globs')?.globs;
  if (!globs) return 'demand';
  const files = [...setup.snapshot.entries.keys()].filter((path) => !setup.documents.has(path));
  const matchers = globs.map((glob) => ruleGlobMatcher(glob, ['']));
  const dead = globs[matchers.findIndex((matches) => !files.some(matches))];
  if (dead !== undefined) return { fault: `no file matches \`${dead}\`` };
  const isCatchAll = matchers.some((matches) => matches('any/file.unheard-of'));
  const matched = files.filter((path) => matchers.some((matches) => matches(path)));
  return isCatchAll || (files.length > 20 && matched.length > files.length * MAX_MATCHED_SHARE)
    ? { fault: `the globs of \`${document.path}\` match nearly every file` }
    : 'globs';
}

/** The new documents that `source` links to. */
function linkedHomes(setup: Setup, source: Document, patch: Patch): Home[] | { fault: string } {
  const { markdown } = source;
  const homes: Home[] = [];
  for (const block of markdown.blocks.filter(({ kind }) => kind === 'paragraph')) {
    const pointer = markdown.lines.slice(block.line - 1, block.endLine).join(' ');
    for (const { kind, text } of pointer.includes('](') ? inlinesOf(markdown, block) : []) {
      const path = posix.join(folderOf(source.path), text);
      const document = kind === 'link' && path !== source.path && patch.has(path) && setup.documents.get(path);
      if (!document) continue;
      const reach = reachThrough(setup, document, pointer);
      if (typeof reach !== 'string') return reach;
      homes.push({ document, reach: reach === 'globs' ? reachOfRules(setup, source.path) : reach });
    }
  }
  return homes;
}

function lossFrom(old: Document, before: Setup, { setup: after, loaded }: Repaired, patch: Patch): string | undefined {
  const now = after.documents.get(old.path);
  const linked = now ? linkedHomes(after, now, patch) : [];
  if ('fault' in linked) return linked.fault;
  const standing = [...after.documents.values()].filter(
    (document) =>
      document === now || (loaded.includes(document.path) && standsInFor(after, document.path, old.path, before)),
  );
  const reaches = new Map<string, Load['when']>();
  for (const { document, reach } of [...linked, ...standing.map((document): Home => ({ document, reach: 'always' }))]) {
    for (const block of document.markdown.blocks) reaches.set(passageOf(document, block), reach);
  }
  for (const block of old.markdown.blocks) {
    const passage = passageOf(old, block);
    const reach = reaches.get(passage);
    if (reach === 'always') continue;
    const shown = `"${opening(passage.split('\n')[0] ?? '', 80)}" (\`${old.path}:${block.line}\`)`;
    if (!reach) return `${shown} would be lost`;
    if (!suffices(reach, reachNeeded(old, block))) return `${shown} applies too widely to leave what is always loaded`;
  }
  return undefined;
}

/** What a patch would take from the agents, if anything. An agent's file may leave, as long as a whole copy stays. */
export function lostInstruction(before: Setup, after: Repaired, patch: Patch): string | undefined {
  const copies = new Set([...patch.values(), ...[...after.setup.documents.values()].map(({ text }) => text)]);
  for (const path of patch.keys()) {
    const old = before.documents.get(path);
    const loss = old && !(old.kind === 'agent' && copies.has(old.text)) && lossFrom(old, before, after, patch);
    if (loss) return loss;
  }
  return undefined;
}
