// Files that were written for an agent, and that it does not find. The rules on failed loading give the reasons.

import { reaches } from '../../instructions/hidden.ts';
import { roleOf } from '../../instructions/kinds.ts';
import { hiderOf, importHops, isPartOfSkill, readersOf, unfollowedImports } from '../../instructions/loading.ts';
import { isSkillTooDeep } from '../../instructions/misplaced.ts';
import { documentAt, type Setup } from '../../instructions/setup.ts';
import { folderOf } from '../../repo/tree.ts';
import type { RuleContext } from '../rule.ts';
import { brokenImport } from '../rules/broken-import.ts';
import { danglingSymlink } from '../rules/dangling-symlink.ts';
import { explainHiding } from '../rules/hidden-document.ts';
import { explainDepth } from '../rules/import-depth.ts';
import { misnamedDocument } from '../rules/misnamed-document.ts';
import { misplacedSkill } from '../rules/misplaced-skill.ts';
import { never, type Reading } from './reading.ts';

function hiddenReadings(setup: Setup): Reading[] {
  return setup.sightings.flatMap((sighting) =>
    (['claude', 'codex'] as const).flatMap((agent) => {
      const document = documentAt(setup, sighting.path);
      const hider = sighting.agents.includes(agent) && hiderOf(agent, sighting, setup.sightings);
      if (!document || !hider || isPartOfSkill(sighting, setup.sightings)) return [];
      const hidden = { agent, document, sighting, hider };
      const harmless = `\`${hider.name}\` loads in its place. What does load repeats this file, or one points to the other.`;
      return never(agent, sighting, reaches(setup, hidden) ? harmless : explainHiding(hidden));
    }),
  );
}

/** Silencing a finding does not make a file load, so the rules are asked directly. */
export async function missedReadings(context: RuleContext): Promise<Reading[]> {
  const { sightings, layout, loads } = context.setup;
  const [misplaced, misnamed, dangling, broken] = await Promise.all([
    misplacedSkill.check(context),
    misnamedDocument.check(context),
    danglingSymlink.check(context),
    brokenImport.check(context),
  ]);
  return [
    ...misplaced.flatMap(({ path, message }) =>
      layout.misplacedSkills
        .filter((skill) => skill.path === path)
        .map(({ agent, name, home }) => {
          const scope = folderOf(home.replace(/\.\w+\/skills$/, 'skills'));
          return never(agent, { name, kind: 'skill', scope }, message);
        }),
    ),
    // The rule is silent where a skill seems to be set aside, or to be part of another.
    ...sightings
      .filter(({ name, agents }) => agents.includes('claude') && isSkillTooDeep(name))
      .map((skill) => never('claude', skill, 'Claude Code looks only one folder below `.claude/skills`.')),
    ...misnamed.flatMap(({ path, message }) =>
      layout.misnamedDocuments
        .filter((document) => document.path === path)
        .flatMap(({ expected }) => roleOf(expected, () => false)?.agents ?? [])
        .map((agent) => never(agent, { name: path, kind: 'memory', scope: '' }, message)),
    ),
    ...dangling.flatMap(({ path, message }) =>
      sightings
        .filter(({ name }) => name === path)
        .flatMap((link) => readersOf(link).map((agent) => never(agent, link, message))),
    ),
    ...hiddenReadings(context.setup),
    ...broken.flatMap(({ path, line, text, message }) =>
      loads
        .filter((load) => load.document.path === path && load.via.length < importHops(load))
        .map(({ agent, scope, document }) => {
          const written = text.replace(/^@/, '');
          const name = document.imports.find((one) => one.text === written)?.path ?? written;
          return never(agent, { name, kind: 'import', scope }, `Imported at ${path}:${line}. ${message}`);
        }),
    ),
    ...unfollowedImports(loads).map(({ load, unfollowed }) => {
      const name = unfollowed.target ?? unfollowed.text;
      return never(load.agent, { name, kind: 'import', scope: load.scope }, explainDepth(load, unfollowed));
    }),
  ];
}
