// The set-up's loads, with what each agent's limits and settings leave of them.
import { excludedBySettings, loadedBytes, MAX_LOADED_BYTES } from '../../instructions/claude.ts';
import { codexCuts, codexLimit } from '../../instructions/codex.ts';
import type { Agent, Document, DocumentKind } from '../../instructions/document.ts';
import { followedImports, hiderOf, importHops, type Load, readersOf, triggerOf } from '../../instructions/loading.ts';
import { documentAt, type Setup } from '../../instructions/setup.ts';
import { type FrontmatterFault, frontmatterFault } from '../../instructions/unusable.ts';
import { thousands } from '../../text/plural.ts';
import type { RuleContext } from '../rule.ts';
import { deadGlob } from '../rules/dead-glob.ts';
import { never, type Reading } from './reading.ts';

type Way = Pick<Load, 'agent' | 'name' | 'when' | 'scope' | 'globs'>;

const INVOKED: Partial<Record<DocumentKind, string>> = {
  skill: 'skill',
  agent: 'subagent',
  command: 'command',
  rule: 'rule, when chosen or named',
  memory: "a skill's own material",
};

function occasionOf({ agent, when, scope, globs = [] }: Way, kind: DocumentKind): string {
  const place = scope === '' ? '' : ` in ${scope}/`;
  if (when === 'globs') return `for ${globs.join(', ')}${place}`;
  if (when === 'demand') return `${INVOKED[kind] ?? kind}${place}`;
  if (scope === '') return kind === 'rule' ? 'rule for every file' : 'project instructions';
  // Codex looks once, on the way from the root to where it is started.
  return agent === 'codex' ? `when started${place}` : `for work${place}`;
}

function readingOf(way: Way, kind: DocumentKind, real: string, bytes: number, importer?: Document): Reading {
  const { agent, name, scope, globs } = way;
  if (agent === 'claude' && way.when !== 'demand' && bytes > MAX_LOADED_BYTES)
    return never(
      agent,
      { name, kind, scope },
      `Claude Code skips a file of more than ${thousands(MAX_LOADED_BYTES)} bytes.`,
    );
  return {
    agent,
    path: name,
    when: way.when === 'always' && scope !== '' ? 'folder' : way.when,
    bytes,
    why: importer ? `imported by ${importer.path}` : occasionOf(way, kind),
    kind: importer ? 'import' : kind,
    scope,
    globs,
    target: real === name ? undefined : real,
    importedBy: importer?.path,
  };
}

/** The set-up takes a skill anywhere, and a plugin's parts, for Claude Code's, since they are written for it. */
const needsInstalling = (agent: Agent, name: string, { kind }: Document): boolean =>
  agent === 'claude' && ['skill', 'agent', 'command'].includes(kind) && !/(?:^|\/)\.claude\//.test(name);

/** Documents that Driftmend cannot read, and that an agent may. */
function unreadReadings({ unread, sightings }: Setup): Reading[] {
  return unread.flatMap(({ path, bytes, reason }) =>
    sightings
      .filter((sighting) => sighting.path === path)
      .flatMap((sighting) =>
        readersOf(sighting)
          .filter((agent) => !hiderOf(agent, sighting, sightings))
          .map((agent) => {
            if (reason === 'not-on-disk') return never(agent, sighting, 'It is not in this checkout.');
            const way = { ...sighting, agent, ...triggerOf(agent, sighting) };
            const note = 'Driftmend could not read it, so its frontmatter, imports and cuts are not known.';
            const reading = readingOf(way, sighting.kind, path, bytes);
            return reading.when === 'never' ? reading : { ...reading, note };
          }),
      ),
  );
}

export async function loadedReadings(context: RuleContext): Promise<{ readings: Reading[]; notes: string[] }> {
  const { setup } = context;
  const { isExcluded, notes } = await excludedBySettings(setup.snapshot);
  const limit = (await codexLimit(setup.snapshot)).bytes;
  const cuts = codexCuts(setup.loads, limit);
  const dead = new Map((await deadGlob.check(context)).map(({ path, message }) => [path, message]));
  const faults = new Map<Load, FrontmatterFault | undefined>();
  for (const load of setup.loads)
    if (load.via.length === 0) faults.set(load, await frontmatterFault(load.document, [load]));
  const attachedTo = (load: Load): string[] => followedImports(load).filter((path) => !documentAt(setup, path));
  const attached = await setup.snapshot.read([...new Set(setup.loads.flatMap(attachedTo))]);

  /** Why the agent does not take the document that this load begins with. */
  function obstacleTo(first: Load): string | undefined {
    const { agent, name, document, when } = first;
    if (needsInstalling(agent, name, document))
      return 'Outside `.claude/`, so it loads only once it is installed, as a plugin or otherwise.';
    if (agent === 'claude' && when !== 'demand' && isExcluded(first))
      return '`claudeMdExcludes` in the settings leaves it out.';
    const fault = faults.get(first);
    if (fault?.fatal) return fault.reason;
    return when === 'globs' ? dead.get(document.path) : undefined;
  }

  function whatIsRead(load: Load): Reading {
    const { agent, name, document, scope, when, via } = load;
    const { kind, path } = document;
    const cut = agent === 'codex' && when === 'always' && cuts.find((one) => one.scope === scope);
    const rule = `Codex reads ${thousands(limit)} bytes of instructions in all`;
    if (cut && cut.left === 0) return never(agent, { name, kind, scope }, `${rule}, and none are left for this file.`);
    if (cut) {
      const note = `Cut on line ${cut.line}, and ${thousands(document.bytes - cut.left)} bytes are lost: ${rule}.`;
      return { ...readingOf(load, kind, path, cut.left), note };
    }
    const bytes =
      agent === 'claude' && when !== 'demand' ? loadedBytes(document.bytes, document.markdown) : document.bytes;
    return { ...readingOf(load, kind, path, bytes, via.at(-1)), note: faults.get(load)?.reason };
  }

  // The loads of a document's imports follow its own, and share its fate.
  let obstacle: string | undefined;
  const readings = setup.loads.flatMap((load): Reading[] => {
    const { agent, name, scope, document, via } = load;
    if (via.length === 0) obstacle = obstacleTo(load);
    if (obstacle) return via.length === 0 ? [never(agent, { name, scope, kind: document.kind }, obstacle)] : [];
    if (via.length > importHops(load)) return [];
    const files = attachedTo(load).map((path) =>
      readingOf({ ...load, name: path }, 'import', path, attached.get(path)?.bytes ?? 0, document),
    );
    return [whatIsRead(load), ...files];
  });
  return { readings: [...readings, ...unreadReadings(setup)], notes };
}
