import fs from 'node:fs';
import path from 'node:path';
import { scriptedOrganiser } from '../anthropic/organiser.ts';
import { agentFile } from './support.ts';

const AREAS = ['billing', 'search', 'mail', 'reports', 'accounts', 'imports', 'exports', 'webhooks'];
const PROCEDURES = ['Releasing', 'Restoring a backup'];

export const CRITICAL = '- Never push to `main`.\n- Ask before you delete data.';

const notes = (subject, count) =>
  Array.from(
    { length: count },
    (_, n) => `- Note ${n + 1} on ${subject}: a record of kind ${n + 1} is checked twice and kept for ${n + 30} days.`,
  ).join('\n');

const section = (title, topics, lead) =>
  [`## ${title}`, lead, ...topics.map((n) => `### ${title} topic ${n}\n\n${notes(`${title} topic ${n}`, 54)}`)].join(
    '\n\n',
  );

/** A repository whose CLAUDE.md has 228 KB, and that has 99 agents, 57 of them archived. */
export function bloatedFiles() {
  const sections = [
    `# Shop\n\nAn online shop.\n\n## Critical rules\n\n${CRITICAL}`,
    ...AREAS.map((area) =>
      section(
        `The ${area} module`,
        [1, 2, 3, 4],
        `It lies in \`src/${area}/\`. See [its entry](src/${area}/index.js).`,
      ),
    ),
    ...PROCEDURES.map((title) => section(title, [1, 2, 3], 'Write a changelog entry for every change.')),
    section('History', [1, 2, 3, 4, 5], 'How it came to be.'),
  ];
  const agents = Array.from({ length: 99 }, (_, n) => [
    `.claude/agents/${n < 57 ? '.archive/' : ''}helper-${n}.md`,
    agentFile(`helper-${n}`),
  ]);
  return {
    'CLAUDE.md': `${sections.join('\n\n')}\n`,
    ...Object.fromEntries(AREAS.map((area) => [`src/${area}/index.js`, `export const ${area}Ready = true;\n`])),
    ...Object.fromEntries(agents),
  };
}

const plainLines = (text) => text.split(/\r?\n/).map((line) => line.replace(/\]\((?:\.\.\/)+/g, ']('));

/** The lines of the Markdown in `before` that no Markdown file in `dir` has. */
export function linesLost(before, dir) {
  const isMarkdown = (name) => name.endsWith('.md') && !name.startsWith('.claude/drift/');
  const files = fs.readdirSync(dir, { recursive: true }).filter(isMarkdown);
  const kept = new Set(files.flatMap((name) => plainLines(fs.readFileSync(path.join(dir, name), 'utf8'))));
  const lines = Object.entries(before).flatMap(([name, text]) => (isMarkdown(name) ? plainLines(text) : []));
  return lines.filter((line) => !kept.has(line));
}

export const filler = (subject) =>
  Array.from({ length: 40 }, (_, n) => `- Fact ${n} about ${subject} is written here.`).join('\n');
const BILLING = `## Billing\n\n${filler('billing')}\n`;
/** Just over its threshold, with two sections that could move. */
export const shop = (thresholds = '', billing = BILLING) => ({
  '.github/driftmend.yml': `audit:\n  thresholds: { injectBytes: 3000, ${thresholds} }\n`,
  'CLAUDE.md': `# Shop\n\nAn online shop.\n\n${billing}\n## Search\n\n${filler('search')}\n`,
  'src/billing/index.js': '',
});
export const movingBilling = (move) =>
  scriptedOrganiser((subject) => subject === 'Billing' && { to: 'guide', when: 'when changing an invoice', ...move });
