import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { planned } from './planned.ts';

const filler = (id) => `Fact ${id} ${'is long and '.repeat(40)}ends.`;

/** Each `id` is unique, so that a lost line cannot hide behind another. A line with "stays" must remain loaded. */
const BLOCKS = [
  filler,
  (id) => `- Item ${id}\n  - Inner ${id}\n\n    More ${id}\n- ${filler(id)}`,
  (id) => `\`\`\`yaml\n# Comment ${id}\nkey${id}:\n  inner: ${id}\n\`\`\``,
  (id) => `    indented ${id}`,
  (id) => `> Quote ${id}`,
  (id) => `| Rule ${id} | Why |\n| --- | --- |\n| NEVER drop ${id}, it stays | Data |`,
  (id) => `NEVER run this, ${id} stays:\n\n\`\`\`sh\nwipe ${id} stays\n\`\`\``,
  (id) => `1. Step ${id}\n2. For every commit ${id} stays`,
  (id) => `<example>\n\n## Sample ${id}\n\nInside ${id}\n\n</example>`,
  (id) => `<important if="x">\nNEVER skip ${id}, it stays\n</important>`,
  (id) => `<!-- Note ${id} -->`,
  (id) => `See [this][ref${id}].\n\n[ref${id}]: https://example.com/${id}`,
  (id) => `@~/notes/${id}-stays.md`,
  () => '---',
  (id) => `Do this, list${id}:\n\n1. First list${id}\n2. NEVER skip list${id}, it stays\n3. Last list${id}`,
  (id) => `1. Run list${id}\n\n\`\`\`sh\nrun list${id}\n\`\`\`\n\n2. ALWAYS check list${id}, it stays`,
  (id) => `1. Open list${id}\n\n### Aside ${id}\n\n2. Close list${id}`,
  (id) => `## Steps ${id}\n\n### 1. Plan list${id}\n\n${filler(id)}\n\n### 2. Act list${id}\n\n${filler(`${id}b`)}`,
  (id) => `## Group ${id}\n\n### Member ${id}\n\n${`${filler(id)} `.repeat(14).trim()}`,
];
const HEADINGS = [
  ...['#', '##', '##', '###', '####'].map((marks) => (id) => `${marks} Topic ${id}`),
  (id) => `Topic ${id}\n=====`,
  (id) => `Topic ${id}\n-----`,
  (id) => `# Critical rules ${id}\n\nThis ${id} stays.`,
  (id) => `## Before every commit ${id}\n\nThis ${id} stays.`,
  (id) => `### IMPORTANT: ${id}\n\nThis ${id} stays.`,
];

const section = fc.record({
  heading: fc.nat(HEADINGS.length - 1),
  blocks: fc.array(fc.nat(BLOCKS.length - 1), { maxLength: 3 }),
});

function documentOf(sections, isWindows) {
  const parts = sections.flatMap(({ heading, blocks }, at) => [
    HEADINGS[heading](at),
    ...[0, ...blocks].map((block, index) => BLOCKS[block](`${at}x${index}`)),
  ]);
  const text = `# Shop\n\n${parts.join('\n\n')}\n`;
  return isWindows ? `\uFEFF${text.replaceAll('\n', '\r\n')}` : text;
}

/** Sends each part where `choices` says. No rule may hold a "never" of `AGENTS.md`, whose readers load none. */
const organiser = (choices) => () => {
  const moves = ['guide', 'skill', 'rule'].map((to, index) => ({
    ...{ to, name: to, when: 'when changing an invoice', paths: ['src/**'], staysLoaded: [] },
    parts: choices.flatMap((choice, part) => (choice === index ? [part + 1] : [])),
  }));
  return { answer: { moves, repaired: false, remark: '' } };
};

const linesOf = (text) => text.replace('\uFEFF', '').split(/\r?\n/).filter(Boolean);
const occurrences = (text, word) => text.split(word).length - 1;

function emptyHeadings(text) {
  const tokens = new MarkdownIt()
    .parse(text.replace('\uFEFF', '').replace(/^---\r?\n.*?\n---/s, ''), {})
    .filter(({ type }) => type !== 'hr');
  return tokens.flatMap(({ type, tag }, at) => {
    const next = tokens[at + 3];
    const isEmpty = type === 'heading_open' && (!next || (next.type === type && next.tag <= tag));
    return isEmpty ? tokens[at + 1].content : [];
  });
}

test('whatever a model moves, no line is lost, no element or list is cut, no heading is left empty, and what always applies stays', async () => {
  const seen = { moved: 0, refused: [] };
  const property = fc.asyncProperty(
    fc.array(section, { minLength: 5, maxLength: 9 }),
    fc.array(fc.nat(3), { minLength: 12, maxLength: 12 }),
    fc.boolean(),
    async (sections, choices, isWindows) => {
      const text = documentOf(sections, isWindows);
      const { repairs, needsHuman, changed } = await planned(
        { 'CLAUDE.md': '@AGENTS.md\n', 'AGENTS.md': text, 'src/a.js': '' },
        { thresholds: { injectBytes: Math.floor(text.length / 2) }, script: organiser(choices) },
      );
      const files = new Map(Object.entries({ 'AGENTS.md': text, ...changed }));
      const [kept, all] = [linesOf(files.get('AGENTS.md')), [...files.values()].flatMap(linesOf)];

      expect(linesOf(text).filter((line) => !all.includes(line))).toEqual([]);
      expect(linesOf(text).filter((line) => line.includes('stays') && !kept.includes(line))).toEqual([]);
      for (const file of files.values()) {
        expect(occurrences(file, '<example>')).toBe(occurrences(file, '</example>'));
        expect(occurrences(file, '```') % 2).toBe(0);
        for (const list of new Set(file.match(/list\d+x\d+/g)))
          expect([list, occurrences(file, list)]).toEqual([list, occurrences(text, list)]);
        expect(emptyHeadings(file).filter((title) => !emptyHeadings(text).includes(title))).toEqual([]);
      }
      seen.moved += repairs.length;
      seen.refused.push(...needsHuman.filter((need) => /be lost|too widely|drift check|split|empty/.test(need)));
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 60 });

  expect(seen.refused).toEqual([]);
  expect(seen.moved).toBeGreaterThan(20);
}, 60_000);
