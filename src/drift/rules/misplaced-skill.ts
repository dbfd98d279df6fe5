import { entriesOf } from '../../instructions/frontmatter.ts';
import type { MisplacedSkill } from '../../instructions/misplaced.ts';
import type { Finding } from '../../proposals/finding.ts';
import { folderOf, isWithin, nameOf } from '../../repo/tree.ts';
import type { Rule } from '../rule.ts';
import { settingsOf } from '../settings/files.ts';
import { declaredPaths, pluginsIn } from '../settings/plugins.ts';

function explain({ name, agent, home, fault }: MisplacedSkill): string {
  const fails = `${agent === 'claude' ? 'Claude Code' : 'Codex'} does not load this skill`;
  if (fault === 'case') {
    // Codex compares the names in a folder; Claude Code opens the file, which other systems find in any case.
    const where = agent === 'claude' ? ' where letter case matters, as on Linux' : '';
    return `${fails}${where}: it looks for \`SKILL.md\`. Rename the file.`;
  }
  if (fault === 'depth') {
    return `${fails}: it looks only one folder below \`${home}\`. Move its folder to \`${home}/${nameOf(folderOf(name))}\`.`;
  }
  const stem = nameOf(name).slice(0, -'.md'.length);
  return `${fails}: a skill is a folder that holds a \`SKILL.md\`. Move it to \`${home}/${/^skill$/i.test(stem) ? 'NAME' : stem}/SKILL.md\`.`;
}

export const misplacedSkill: Rule = {
  id: 'misplaced-skill',
  description: 'A skill lies where Claude Code or Codex does not look for it.',
  beyondDocuments: true,
  async check({ setup, config }) {
    const { misplacedSkills } = setup.layout;
    if (misplacedSkills.length === 0) return [];
    const declared = pluginsIn(await settingsOf(setup, config)).flatMap((plugin) =>
      ['skills', 'commands', 'agents'].flatMap((key) => declaredPaths(plugin, key)),
    );
    const documents = [...setup.documents.values()];
    return misplacedSkills.flatMap((skill): Finding[] => {
      const { path, name, home, fault } = skill;
      const file = setup.strays.get(path);
      if (!file) return [];
      // Notes are kept beside skills too.
      const isNote =
        !/^skill\.md$/i.test(nameOf(name)) && !entriesOf(file.markdown).some(({ key }) => key === 'description');
      // A manifest that lists places inside the folder has chosen what loads.
      const isChosen = fault !== 'case' && declared.some((one) => one.path !== home && isWithin(one.path, home));
      if (isNote || isChosen) return [];
      // As `skills/group/name`, however the path to it begins.
      const label = (fault === 'depth' ? folderOf(name) : name).slice(folderOf(home).length).replace(/^\//, '');
      const isNamed = documents.some((other) => other.path !== path && other.text.includes(label));
      const severity = isNamed ? 'info' : 'hard';
      return [
        { rule: 'misplaced-skill', severity, path, line: 1, text: nameOf(name), message: explain(skill), related: [] },
      ];
    });
  },
};
