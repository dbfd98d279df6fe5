import { CONFIG_PATH } from '../../config/config.ts';
import type { Finding } from '../../proposals/finding.ts';
import type { Rule } from '../rule.ts';
import { underPolicy } from './headings.ts';

export const sectionLength: Rule = {
  id: 'section-length',
  description: 'A section has more lines than `sections[].maxLines` allows.',
  check: ({ documents, config }) =>
    underPolicy(documents, config).flatMap(([{ path, markdown }, policies]) => {
      const limit = Math.min(...policies.map(({ maxLines }) => maxLines ?? Number.POSITIVE_INFINITY));
      const headingEnds = new Map(
        markdown.blocks.filter(({ kind }) => kind === 'heading').map(({ line, endLine }) => [line, endLine]),
      );
      return markdown.sections.flatMap(({ title, level, line, endLine }): Finding[] => {
        const start = (level === 0 ? markdown.frontmatter?.endLine : headingEnds.get(line)) ?? 0;
        const filled = markdown.lines.slice(start, endLine).map((text) => text.trim() !== '');
        const length = filled.includes(true) ? filled.lastIndexOf(true) - filled.indexOf(true) + 1 : 0;
        if (length <= limit) return [];
        const subject = level === 0 ? 'The text before the first heading' : `The section \`${title}\``;
        return [
          {
            rule: 'section-length',
            severity: 'soft',
            path,
            line,
            text: markdown.lines[line - 1] ?? '',
            message: `${subject} has ${length} lines; \`${CONFIG_PATH}\` allows ${limit}.`,
            related: [],
          },
        ];
      });
    }),
};
