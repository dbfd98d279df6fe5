import { type Hidden, hiddenDocuments } from '../../instructions/hidden.ts';
import type { Finding, Severity } from '../../proposals/finding.ts';
import type { Change } from '../../repo/change.ts';
import type { FileContent } from '../../repo/snapshot.ts';
import { nameOf } from '../../repo/tree.ts';
import type { Rule } from '../rule.ts';

/** Two files for two agents are a team's choice. It is drift when an agent loses instructions that it had. */
function severityOf({ agent, sighting, hider }: Hidden, change: Change | undefined, earlier?: FileContent): Severity {
  const edit = change?.files.find(({ path }) => path === hider.name || path === hider.path);
  if (!edit || !change?.before.entries.has(sighting.name)) return 'info';
  // A symlink's text is its target, so this also sees a link replaced by a file.
  if (edit.status === 'modified' && !earlier?.text?.includes('AGENTS.md')) return 'info';
  // Replacing AGENTS.md is what an override is for; with CLAUDE.md it is a side effect.
  return agent === 'claude' && hider.scope === sighting.scope ? 'hard' : 'soft';
}

export function explainHiding({ agent, sighting, hider }: Hidden): string {
  if (agent === 'codex') return `Codex reads \`${hider.name}\` instead of this file, not in addition to it.`;
  const remedy =
    hider.scope === sighting.scope
      ? `add \`@${hider.name.endsWith('.claude/CLAUDE.md') ? '../' : ''}AGENTS.md\` there`
      : `put a \`CLAUDE.md\` with \`@AGENTS.md\` in \`${sighting.scope}\``;
  return `Claude Code does not read this file, because \`${hider.name}\` exists and does not import it. To have both read, ${remedy}.`;
}

export const hiddenDocument: Rule = {
  id: 'hidden-document',
  description: 'Another file keeps Claude Code or Codex from reading an AGENTS.md.',
  spansDocuments: true,
  beyondDocuments: true,
  async check({ setup, documents, change }) {
    const hidden = hiddenDocuments(setup).filter(({ document }) => documents.includes(document));
    const earlier = await change?.before.read(hidden.map(({ hider }) => hider.name));
    return hidden.map(
      (found): Finding => ({
        rule: 'hidden-document',
        severity: severityOf(found, change, earlier?.get(found.hider.name)),
        path: found.document.path,
        line: 1,
        // No line is at fault, and this stays the same however either file is edited.
        text: nameOf(found.hider.name),
        message: explainHiding(found),
        related: [{ path: found.hider.path, line: 1 }],
      }),
    );
  },
};
