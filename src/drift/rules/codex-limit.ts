import { CODEX_CONFIG, codexCuts, codexLimit, DEFAULT_CODEX_BYTES } from '../../instructions/codex.ts';
import type { Finding } from '../../proposals/finding.ts';
import { thousands } from '../../text/plural.ts';
import type { Rule } from '../rule.ts';

export const codexLimitRule: Rule = {
  id: 'codex-limit',
  description: `AGENTS.md files pass the ${thousands(DEFAULT_CODEX_BYTES)} bytes that Codex reads.`,
  spansDocuments: true,
  async check({ setup, documents }) {
    if (!setup.loads.some(({ agent, when }) => agent === 'codex' && when === 'always')) return [];
    const limit = await codexLimit(setup.snapshot);
    const cuts = codexCuts(setup.loads, limit.bytes);
    return documents.flatMap((document): Finding[] => {
      // A limit of 0 is how a project turns these files off.
      const cut = limit.bytes > 0 && cuts.find((candidate) => candidate.document === document);
      if (!cut) return [];
      const { line, ahead, left } = cut;
      const outcome =
        left === 0
          ? 'Codex reads none of this file'
          : `Codex cuts this file on line ${line} of ${document.markdown.lines.length}`;
      const shared =
        ahead.length === 0
          ? ''
          : `, and ${thousands(limit.bytes - left)} go to ${ahead.map(({ path }) => `\`${path}\``).join(' and ')}`;
      return [
        {
          rule: 'codex-limit',
          severity: cuts.some((other) => ahead.includes(other.document)) ? 'info' : 'hard',
          path: document.path,
          line,
          // The cut moves with every edit above it, while the fault stays the same.
          text: '',
          message: `${outcome}: it reads ${thousands(limit.bytes)} bytes of instructions in all${shared}. This file has ${thousands(document.bytes)}.`,
          related: [
            ...ahead.map(({ path }) => ({ path, line: 1 })),
            ...(limit.line ? [{ path: CODEX_CONFIG, line: limit.line }] : []),
          ],
        },
      ];
    });
  },
};
