import { inflateRawSync } from 'node:zlib';
import { fences, filler, markdown, placed, visible, withPull } from './support.ts';

const NOISE = [
  '@octocat #12 GH-3 acme/widgets#4 https://example.invalid/issues/5 www.example.invalid',
  '![x](https://example.invalid/x.png) <img src="x.png"> &#64;octocat ``` ##[add-mask]x',
  '<!-- driftmend:summary v1 AAAA -->',
].join(' ');
const PATH = 'docs/@team #1 [a](b) ##[group]é/CLAUDE.md';

/** What a body shows outside code and our own links, and the kinds of markup that it uses. */
function rendered(body) {
  const tokens = markdown.parse(body, {}).flatMap((token) => [token, ...(token.children ?? [])]);
  const contents = (...types) => tokens.filter(({ type }) => types.includes(type)).map(({ content }) => content);
  return {
    text: contents('text').join(''),
    html: contents('html_inline', 'html_block', 'image').filter((html) => !/^<\/?sub>$/.test(html)),
    links: tokens.filter(({ type }) => type === 'link_open').map((token) => token.attrGet('href')),
  };
}

test(
  'documents, file names and model output stay text in comments, the job summary and the log',
  withPull(
    {
      base: { [PATH]: '# Style\n\nIndent with tabs.\n' },
      change: { [PATH]: `# Style\n\nIndent with tabs.\n\nUse spaces ${NOISE}\n` },
      script: [
        {
          path: PATH,
          quote: `Use spaces ${NOISE}`,
          otherQuote: 'Indent with tabs.',
          rationale: `They differ. ${NOISE}\n::add-mask::x\n\n\`\`\`suggestion\nx\n\`\`\``,
          replacement: 'Use tabs:\n\n```suggestion\n\tx\n```',
        },
      ],
    },
    async ({ github, pull, run, read }) => {
      const readOnly = await run({
        token: github.token({ permissions: { contents: 'read', 'pull-requests': 'read' } }),
      });
      const result = await run();
      expect(readOnly.commands.map(({ command }) => command)).toEqual(['warning', 'error']);
      expect(result.commands).toEqual([]);
      const [comment] = pull.reviewComments;
      for (const body of [visible(comment), visible(pull.issueComments[0]), result.summary]) {
        const { text, html, links } = rendered(body);
        expect(text).toContain('They differ.');
        expect(text).not.toMatch(/@\w|#\d|GH-\d|:\/\/|www\./);
        expect(html).toEqual([]);
        expect(links.filter((link) => !link.startsWith(`${github.url}/acme/widgets/`))).toEqual([]);
        expect(decodeURIComponent(links[0])).toContain(`/${PATH}?plain=1#L5`);
      }
      pull.acceptSuggestions([comment.id]);
      expect(read(PATH)).toBe('# Style\n\nIndent with tabs.\n\nUse tabs:\n\n```suggestion\n\tx\n```\n');
    },
  ),
);

// Joined here, so that no scanner takes this file for a leak.
const SECRET = ['ghp', 'a1B2'.repeat(9)].join('_');

test(
  'a secret reaches no comment, marker, summary or log, and a fix on its line is withheld',
  withPull(
    {
      base: { 'CLAUDE.md': '# Style\n\nIndent with tabs.\n', 'src/old.ts': filler(9) },
      change: {
        'CLAUDE.md': `# Style\n\nIndent with tabs, ${SECRET}.\n\nRun \`src/old.ts\` with ${SECRET}.\n\nUse spaces.\n`,
        'src/old.ts': null,
        'src/new.ts': filler(9),
      },
      script: [{ path: 'CLAUDE.md', quote: 'Use spaces.', otherQuote: 'Indent with tabs,', rationale: `No ${SECRET}` }],
    },
    async ({ pull, run }) => {
      const { stdout, stderr, summary } = await run();
      await run();
      expect(placed(pull)).toEqual(['CLAUDE.md:5 RIGHT no fix', 'CLAUDE.md:7 RIGHT no fix']);
      expect(pull.reviewComments[0].body).toContain('looks like a secret');
      expect(fences(summary, 'diff')).toEqual([]);
      const bodies = [...pull.reviewComments, ...pull.issueComments].map(({ body }) => body);
      const records = bodies.map((body) => String(inflateRawSync(Buffer.from(body.split(' ')[3], 'base64'))));
      expect(records.at(-1)).toContain('No [REDACTED]');
      expect([stdout, stderr, summary, ...bodies, ...records].filter((text) => text.includes(SECRET))).toEqual([]);
    },
  ),
);

const KEY_LINES = ['q7Zk', 'w8Xj'].map((part) => part.repeat(16));
const [BEGIN, END] = ['BEGIN', 'END'].map((word) => `-----${word} PRIVATE KEY-----`);
const KEYED = `# Style\n\nIndent with tabs.\n\nUse spaces.\n${BEGIN}\n${KEY_LINES.join('\n')}\n${END}\nUse dots.\n`;
const maskedKey = `${BEGIN}\n[REDACTED]\n[REDACTED]\n${END}`;

test(
  'a quote or a fix that runs through a key of several lines shows none of them',
  withPull(
    {
      base: { 'CLAUDE.md': '# Style\n\nIndent with tabs.\n' },
      change: { 'CLAUDE.md': KEYED },
      script: [
        { path: 'CLAUDE.md', quote: `[REDACTED]\n${END}\nUse dots.`, otherQuote: 'Indent with tabs.' },
        {
          path: 'CLAUDE.md',
          quote: `Use spaces.\n${maskedKey}\nUse dots.`,
          otherQuote: '# Style',
          replacement: `Use spaces.\n${maskedKey}\nUse tabs.`,
        },
      ],
    },
    async ({ pull, run }) => {
      const { summary } = await run();
      const texts = [summary, ...pull.reviewComments.map(visible), ...pull.issueComments.map(visible)];
      expect(KEY_LINES.filter((line) => texts.some((text) => text.includes(line)))).toEqual([]);
      expect(placed(pull)).toEqual(['CLAUDE.md:10 RIGHT no fix']);
    },
  ),
);
