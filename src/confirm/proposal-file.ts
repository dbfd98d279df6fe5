import { stringify } from 'yaml';
import * as z from 'zod';
import { parseYaml } from '../config/yaml.ts';
import { RULE_IDS } from '../drift/finding.ts';
import { UserError } from '../errors.ts';
import { parseMarkdown } from '../instructions/markdown.ts';
import { fenced, prose } from '../text/markdown.ts';
import { formatFix, parseFix } from './fix-diff.ts';
import { type Proposal, STATUSES } from './proposal.ts';
import { formatVersion } from './version.ts';

const line = z.int().nonnegative();
const time = z.iso.datetime({ offset: true });

const frontmatter = z.object({
  version: formatVersion,
  status: z.string().trim().toLowerCase().pipe(z.enum(STATUSES)),
  id: z.string().regex(/^[\w-]+$/),
  verdict: z.enum(['hard', 'soft']),
  rule: z.enum(RULE_IDS),
  path: z.string(),
  line,
  proposedAt: time,
  decidedAt: time.optional(),
  decidedBy: z.string().optional(),
  reason: z.string().optional(),
  origin: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('pull'), pull: z.int() }),
    z.object({ kind: z.literal('hook'), path: z.string(), before: z.string() }),
    z.object({ kind: z.literal('check') }),
  ]),
  rationale: z.string(),
  text: z.string(),
  related: z.array(z.object({ path: z.string(), line, text: z.string().optional(), gone: z.boolean().optional() })),
  surroundings: z.string().optional(),
  fixes: z.string().optional(),
  section: z.string().optional(),
});

/** A proposal as Markdown that a person may edit: its status, and its diff. */
export function formatProposal({ id, status, finding, site, ...decision }: Proposal): string {
  const { rule, severity: verdict, path, line, text, message: rationale, related, surroundings, fix } = finding;
  const { proposedAt, decidedAt, decidedBy, reason, origin } = decision;
  const head = { version: 1, status, id, verdict, rule, path, line, proposedAt, decidedAt, decidedBy, reason, origin };
  const evidence = { rationale, text, related, surroundings, fixes: fix?.path, section: site?.section };
  // A quoted passage stays on one line, where none of its own can pass for the closing `---`.
  const yaml = stringify(
    { ...head, ...evidence },
    { lineWidth: 0, blockQuote: false, singleQuote: false, doubleQuotedAsJSON: true },
  );
  const proposed = fix ? fenced('diff', formatFix(fix, site).split('\n').slice(0, -1)) : 'There is no fix to apply.';
  return `---\n${yaml}---\n\n${prose(rationale)}\n\n${proposed}\n`;
}

/** Throws a UserError that names `file` and what is wrong with it. */
export function parseProposal(text: string, file: string): Proposal {
  const markdown = parseMarkdown(text);
  if (!markdown.frontmatter) throw new UserError(`${file}: it has no frontmatter between two lines of ---.`);
  const fields = parseYaml(`\n${markdown.frontmatter.text}`, frontmatter, file);
  const { id, status, origin, proposedAt, decidedAt, decidedBy, reason, fixes, section } = fields;
  const { rule, verdict: severity, path, line, rationale: message, related, surroundings } = fields;
  const finding = { rule, severity, path, line, text: fields.text, message, related, surroundings };
  const proposal = { id, status, finding, origin, proposedAt, decidedAt, decidedBy, reason };
  if (fixes === undefined) return proposal;
  try {
    const block = markdown.blocks.find(({ language }) => language === 'diff');
    // A file that was cut short could still hold a diff, though not the one proposed.
    if (!block || markdown.lines[block.endLine] === undefined) throw new UserError('its diff is missing or cut short');
    const { fix, above, below } = parseFix(fixes, markdown.lines.slice(block.line - 1, block.endLine));
    return {
      ...proposal,
      finding: { ...finding, fix },
      site: section === undefined ? undefined : { section, above, below },
    };
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${file}: ${error.message}.`) : error;
  }
}
