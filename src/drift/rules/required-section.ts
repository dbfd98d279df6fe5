import { CONFIG_PATH } from '../../config/config.ts';
import type { Finding } from '../../proposals/finding.ts';
import type { Rule } from '../rule.ts';
import { plainTitle, underPolicy } from './headings.ts';

/** `## 2. 🧪 Testing` meets a policy that asks for `Testing`. */
const bareTitle = (title: string): string =>
  plainTitle(title)
    .replace(/^[^\p{L}\d]*(?:\d[\d.]*[.)] [^\p{L}\d]*)?/u, '')
    .replace(/ [^\p{L}\d ]{1,8}$/u, '');

export const requiredSection: Rule = {
  id: 'required-section',
  description: 'A document lacks a heading that `sections[].required` asks for.',
  check: ({ documents, config }) =>
    underPolicy(documents, config).flatMap(([{ path, markdown }, policies]) => {
      const present = new Set(markdown.sections.map(({ title }) => bareTitle(title)));
      const missing = [...new Set(policies.flatMap(({ required }) => required))].filter(
        (title) => !present.has(bareTitle(title)),
      );
      return missing.map(
        (title): Finding => ({
          rule: 'required-section',
          severity: 'soft',
          path,
          line: 1,
          // No line holds what is missing, and the title tells one such finding from another.
          text: title,
          message: `There is no \`${title}\` section, which \`${CONFIG_PATH}\` requires.`,
          related: [],
        }),
      );
    }),
};
