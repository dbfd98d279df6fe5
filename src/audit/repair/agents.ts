import type { Document } from '../../instructions/document.ts';
import { fieldsOf } from '../../instructions/fields.ts';
import type { Setup } from '../../instructions/setup.ts';
import { plural } from '../../text/plural.ts';
import { AGENT_ARCHIVE } from './scope.ts';
import { type Repairer, shownPath } from './workbench.ts';

const AGENTS = '.claude/agents';
const RETIRED = '(?:archived?|archives|deprecated|disabled|retired|unused|obsolete|inactive|old|backups?|bak|trash)';
const ARCHIVE_FOLDER = new RegExp(`^.*?/[._]*${RETIRED}(?:[-_ ](?:agents|v?[\\d._-]{1,20}))?_{0,4}(?=/)`, 'i');
const ARCHIVED_NAME = new RegExp(`\\.${RETIRED}\\.md$`, 'i');
const ARCHIVED_STATUS = new RegExp(`^${RETIRED}$`, 'i');

const agentsOf = ({ documents }: Setup): Document[] =>
  [...documents.values()].filter(({ path, kind }) => kind === 'agent' && path.startsWith(`${AGENTS}/`));

const wordIn = (field: unknown): string => (typeof field === 'object' ? '' : String(field ?? ''));

const nameOf = ({ markdown }: Document): string => wordIn(fieldsOf(markdown).name);

const callsOf = (name: string): string[] => [
  ...['`', '"', "'", '**'].map((mark) => mark + name + mark),
  ...['@', '@agent-', 'subagent_type: ', 'subagent_type='].map((lead) => lead + name),
  ...['agent', 'subagent'].map((noun) => `${name} ${noun}`),
];

/** The folder whose agents are archived together with this one, if it is archived. */
function archiveOf({ path, markdown }: Document): string | undefined {
  const { archived, deprecated, status } = fieldsOf(markdown);
  const isMarked = archived === true || deprecated === true || ARCHIVED_STATUS.test(wordIn(status));
  return ARCHIVE_FOLDER.exec(path)?.[0] ?? (isMarked || ARCHIVED_NAME.test(path) ? AGENTS : undefined);
}

/** Claude Code loads every folder under `agents/`, whatever its name says. */
export const moveArchivedAgents: Repairer = async (bench) => {
  if (bench.excess('agentsLoaded') <= 0) return;
  const agents = agentsOf(bench.setup);
  const archives = new Map(agents.map((agent) => [agent, archiveOf(agent)]));
  const liveNames = new Set(agents.filter((agent) => !archives.get(agent)).map(nameOf));
  const live = [...bench.setup.documents.values()].filter((document) => !archives.get(document));
  const callerOf = (name: string): Document | undefined =>
    name === '' || liveNames.has(name)
      ? undefined
      : live.find(({ text }) => callsOf(name).some((call) => text.includes(call)));

  for (const folder of new Set([...archives.values()].filter((archive) => archive !== undefined))) {
    const patch = new Map<string, string | null>();
    for (const agent of agents.filter((one) => archives.get(one) === folder)) {
      const target = AGENT_ARCHIVE + agent.path.slice(AGENTS.length);
      const caller = callerOf(nameOf(agent));
      const obstacle = caller
        ? `\`${shownPath(bench, caller.path)}\` still calls it`
        : bench.setup.snapshot.entries.has(target) && `\`${shownPath(bench, target)}\` exists already`;
      if (obstacle)
        bench.needsHuman(`\`${shownPath(bench, agent.path)}\` is archived and stays loaded, as ${obstacle}.`);
      else patch.set(target, agent.text).set(agent.path, null);
    }
    if (patch.size === 0) continue;
    const [from, to] = [`${folder}/`, `${AGENT_ARCHIVE}${folder.slice(AGENTS.length)}/`].map((path) =>
      shownPath(bench, path),
    );
    await bench.offer({
      target: from ?? folder,
      summary: `Move ${plural(patch.size / 2, 'archived agent')} to \`${to}\``,
      reason: 'Claude Code loads every file under `agents/`, archived or not.',
      revert: `Move ${patch.size > 2 ? 'them' : 'it'} back to \`${from}\`.`,
      measure: 'agentsLoaded',
      patch,
    });
  }
};

export const removeDuplicateAgents: Repairer = async (bench) => {
  if (bench.excess('agentsLoaded') <= 0) return;
  const copies = new Map<string, string[]>();
  // The shortest path is the original more often than `reviewer copy.md` is.
  for (const { path, text } of agentsOf(bench.setup).sort((a, b) => a.path.length - b.path.length))
    copies.set(text, [...(copies.get(text) ?? []), path]);
  for (const [original = '', ...others] of copies.values()) {
    if (others.length === 0) continue;
    const kept = shownPath(bench, original);
    await bench.offer({
      target: kept,
      summary: `Remove ${plural(others.length, 'duplicate')} of \`${kept}\``,
      reason: 'The files are identical.',
      revert: `Copy it to ${others.map((path) => `\`${shownPath(bench, path)}\``).join(', ')}.`,
      measure: 'agentsLoaded',
      patch: new Map(others.map((path) => [path, null])),
    });
  }
};
