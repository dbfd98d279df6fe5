import { documentsIn, scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { startAnthropic, textOf } from '../anthropic/stand-in.ts';
import { check } from '../support/cli.ts';

export const lines = (...rows) => `${rows.join('\n')}\n`;

export const config = (text) => ({ '.github/driftmend.yml': text });

/** Runs `check` against a stand-in. `script` is a function, or the conflicts for the scripted diagnostician. */
export async function diagnosed(dir, script = [], { args = ['--base', 'HEAD~1'], env = {} } = {}) {
  const anthropic = await startAnthropic(Array.isArray(script) ? scriptedDiagnostician(script) : script);
  try {
    const result = await check(dir, args, { ...anthropic.env, ...env });
    const { requests } = anthropic;
    return { ...result, requests, sent: requests.map(textOf).join('\n') };
  } finally {
    await anthropic.close();
  }
}

export const shownPaths = (request) => Object.keys(documentsIn(request)).sort();

/** Every finding with both its sides, and whether it has a fix. */
export const pairs = ({ findings }) =>
  findings.map(({ severity, rule, path, line, related, fix }) =>
    [
      severity,
      rule,
      `${path}:${line}`,
      ...related.map((side) => `${side.path}:${side.line}`),
      fix ? 'fix' : 'no fix',
    ].join(' '),
  );

export const RULE = '- Never deploy on a Friday.';
export const BREACH = '- Ship the weekly release on Friday afternoon.';
export const MENDED = '- Ship the weekly release on Thursday afternoon.';
export const BEFORE = lines('# Shop', '', '## Safety', '', RULE, '', '## Releases', '', '- Tag each release.');
export const AFTER = `${BEFORE}${BREACH}\n`;
export const FRIDAY = { path: 'CLAUDE.md', quote: BREACH, otherQuote: RULE, replacement: MENDED };

/** About 1,000 characters of prose on no subject. */
export const filler = (title) =>
  lines(`## ${title}`, '', 'Lorem ipsum dolor sit amet, consectetur elit. '.repeat(22), '');
export const fillers = (count, name = 'Part') =>
  Array.from({ length: count }, (_, n) => filler(`${name} ${n}`)).join('');
export const skill = (name, body) => ({
  [`.claude/skills/${name}/SKILL.md`]: lines('---', `name: ${name}`, 'description: A skill.', '---', body),
});
